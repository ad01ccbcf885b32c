package dev.wayload.internal.page;

import static dev.wayload.internal.page.Figures.days;
import static dev.wayload.internal.page.Figures.figure;
import static dev.wayload.internal.page.Figures.page;
import static dev.wayload.internal.page.Figures.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Browser;
import java.io.IOException;
import java.time.LocalDate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AxisLabelsTest extends PageFixture {
    /// Neighbouring dates, in any chart, that are less than two spaces apart.
    private static final String CROWDED_DATES = """
            return args.flatMap(id => {
              const dates = chart(id).getZr().storage.getDisplayList(true)
                .filter(each => /^\\d+ [A-Z][a-z]+$/.test(each.style.text))
                .map(each => {
                  const box = each.getBoundingRect().clone();
                  box.applyTransform(each.getComputedTransform());
                  return {text: each.style.text, left: box.x, right: box.x + box.width};
                })
                .sort((a, b) => a.left - b.left);
              if (dates.length < 2) return [`${id}: too few`];
              return dates.slice(1).flatMap((date, at) =>
                date.left - dates[at].right < 8 ? [`${id}: ${dates[at].text}|${date.text} ${date.left - dates[at].right}`] : []);
            }).join()""";

    @ParameterizedTest
    @ValueSource(ints = {Browser.LAPTOP, Browser.PHONE})
    void datesKeepApartAtTheEndOfAMonth(int width) throws IOException {
        LocalDate first = LocalDate.of(2024, 5, 20);
        Figure[] figures = IntStream.of(14, 18, 24, 30, 36, 45, 60, 75, 91, 120)
                .mapToObj(days -> figure(
                        "days" + days,
                        ChartKind.BAR,
                        "day date, n number",
                        IntStream.range(0, days)
                                .mapToObj(day -> first.plusDays(day) + "|1")
                                .toArray(String[]::new)))
                .toArray(Figure[]::new);

        browser.open(write(page(figures)), width, Browser.Theme.LIGHT);

        assertThat(browser.run(CROWDED_DATES, browser.figures().toArray()).asString())
                .isEmpty();
    }

    @Test
    void largeNumbersThatLieCloseHaveDifferentTicks() throws IOException {
        open(figure("f", ChartKind.LINE, "x number, y number", "1|1000010", "2|1000050"));

        assertThat(browser.labels("f")).contains("1.00001M", "1.00005M");
    }

    @Test
    void aHeatmapHasCellsForDaysWithoutRowsThoughTheyAlternate() throws IOException {
        open(with(
                figure("f", ChartKind.HEATMAP, "stop text, day date, n number", "a|2024-06-01|1", "a|2024-06-03|2"),
                "",
                null,
                days("2024-06-02", "2024-06-02")));

        assertThat(browser.labels("f")).contains("2024-06-02");
    }
}
