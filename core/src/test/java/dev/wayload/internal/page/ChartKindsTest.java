package dev.wayload.internal.page;

import static dev.wayload.internal.page.ChartKind.AREA;
import static dev.wayload.internal.page.ChartKind.BAR;
import static dev.wayload.internal.page.ChartKind.HEATMAP;
import static dev.wayload.internal.page.ChartKind.LINE;
import static dev.wayload.internal.page.ChartKind.MAP;
import static dev.wayload.internal.page.ChartKind.SHARE;
import static dev.wayload.internal.page.Figures.days;
import static dev.wayload.internal.page.Figures.figure;
import static dev.wayload.internal.page.Figures.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayload.testing.Browser.Mark;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ChartKindsTest extends PageFixture {
    private static final String[] FARES = {"0.5|cash|100", "0.5|card|300", "2|card|150", "2|cash|50", "3|card|20"};

    private static Mark mark(String series, String x, double value) {
        return new Mark(series, x, "", value);
    }

    @Test
    void linesAreInUtcBreakAtNullsAndShowAPointThatStandsAlone() throws IOException {
        open(with(
                figure(
                        "f",
                        LINE,
                        "at time, wait number",
                        "2015-01-01 03:00:00+00|1234.5",
                        "2015-01-01 01:00:00+00|1",
                        "2015-01-01 02:00:00+00|NULL",
                        "2015-01-01 00:30:00+00|2",
                        "infinity|9"),
                "s",
                null));

        assertThat(browser.plotted("f"))
                .containsExactly(
                        mark("wait", "2015-01-01 00:30:00", 2),
                        mark("wait", "2015-01-01 01:00:00", 1),
                        mark("wait", "2015-01-01 03:00:00", 1234.5));
        assertThat(browser.run(
                                "const [{data, symbolSize}] = chart('f').getOption().series; return data.map(symbolSize).join()")
                        .asString())
                .isEqualTo("0,0,0,7");
        assertThat(browser.labels("f")).contains("s", "at (2015)", "02:00");
        assertThat(browser.hover("f", 2)).contains("Thu 2015-01-01 03:00", "1,234.5 s");
        assertThat(browser.text("f")).contains("1 row cannot be placed");
    }

    @Test
    void areasAreStacked() throws IOException {
        open(figure("f", AREA, "hour number, paid text, fare number", FARES));

        assertThat(browser.plotted("f"))
                .containsExactly(
                        mark("cash", "0.5", 100),
                        mark("cash", "2", 50),
                        mark("card", "0.5", 300),
                        mark("card", "2", 150),
                        mark("card", "3", 20));
        assertThat(browser.labels("f")).contains("400").doesNotContain("500");
    }

    @Test
    void sharesAreOfTheSeriesThatAreShown() throws IOException {
        open(figure("f", SHARE, "hour number, paid text, fare number", FARES));

        assertThat(browser.plotted("f")).extracting(Mark::value).containsExactly(25.0, 25.0, 75.0, 75.0, 100.0);
        assertThat(browser.hover("f", 1)).contains("hour 2", "25% (50)", "75% (150)");
        assertThat(browser.press("f", "card").plotted("f"))
                .containsExactly(mark("cash", "0.5", 100), mark("cash", "2", 100));
    }

    @ParameterizedTest
    @CsvSource({"U1, value", "Hauptbahnhof (Nord) and beyond, category"})
    void barsKeepTheirOrderAndLieDownForLongNames(String name, String yAxis) throws IOException {
        open(with(
                figure("f", BAR, "line text, now number, tuned number", "Z|2500000|NULL", name + "|3|1", "Z|1|NULL"),
                "bytes",
                null));

        assertThat(browser.plotted("f"))
                .containsExactly(mark("now", "Z", 2_500_001), mark("now", name, 3), mark("tuned", name, 1));
        assertThat(browser.run("return chart('f').getOption().yAxis[0].type").asString())
                .isEqualTo(yAxis);
        assertThat(browser.hover("f", 0)).contains("Z", "2.5 MB");
        assertThat(browser.text("f")).contains("1 row added to others");
    }

    @ParameterizedTest
    @EnumSource(names = {"LINE", "AREA", "BAR"})
    void aStrayDaySquashesNeitherAxis(ChartKind kind) throws IOException {
        open(with(
                figure(
                        "f",
                        kind,
                        "day date, rows number",
                        "2001-06-01|9000000",
                        "2015-01-01|10",
                        "2015-01-02|50",
                        "2015-01-05|30"),
                "",
                days("2015-01-01", "2015-01-05"),
                days("2015-01-03", "2015-01-04")));

        assertThat(browser.labels("f")).contains("3 Jan", "50").noneMatch(label -> label.endsWith("M"));
        assertThat(browser.text("f"))
                .contains("1 row outside 2015-01-01 to 2015-01-05", "2 days without rows (2015-01-03 to 2015-01-04)");
        assertThat(browser.run("return chart('f').getOption().series[0].markArea.data.length")
                        .asInt())
                .isOne();
        assertThat(browser.press("f", "Show all").labels("f")).contains("2010", "8M");
    }

    @Test
    void aHeatmapHasACellForEachDayAndTakesItsColoursFromTheFocus() throws IOException {
        open(with(
                figure(
                        "f",
                        HEATMAP,
                        "day date, hour number, rides number",
                        "2015-01-04|10|7",
                        "2015-01-01|9|5",
                        "2015-01-02|9|6",
                        "2001-06-01|9|900"),
                "",
                days("2015-01-01", "2015-01-04"),
                days("2015-01-03", "2015-01-03")));

        assertThat(browser.plotted("f"))
                .startsWith(new Mark("", "2015-01-04", "10", 7.0))
                .hasSize(4);
        assertThat(browser.labels("f")).contains("2015-01-03").doesNotContain("2001-06-01");
        assertThat(browser.hover("f", 0)).containsSubsequence("Sun 2015-01-04", "hour", "10", "rides", "7");
        assertThat(browser.text("f")).doesNotContain("900");
        assertThat(browser.press("f", "Show all").text("f")).contains("900");
    }

    @Test
    void aMapKeepsItsShapeAndItsSizeDespiteAStray() throws IOException {
        Stream<String> city = IntStream.range(0, 30_000)
                .mapToObj(at -> (10_000 + at % 200) / 1000.0 + "|" + (59_925 + at / 200) / 1000.0 + "|" + (1 + at));
        open(figure(
                "f",
                MAP,
                "lon number, lat number, pickups number",
                Stream.concat(city, Stream.of("0|0|5000")).toArray(String[]::new)));

        List<Mark> marks = browser.plotted("f");
        assertThat(marks).hasSize(30_001);
        assertThat(browser.hover("f", marks.indexOf(new Mark("", "10.199", "60.074", 30_000.0))))
                .contains("60.07", "°N 10.19", "pickups");
        assertThat(browser.text("f")).contains("log scale", "1 point far from the rest");
        double up = pixelsPerDegree(1);
        assertThat(up * 0.15).isBetween(450.0, 620.0);
        assertThat(pixelsPerDegree(0) / up).isCloseTo(0.5, within(0.01));
        browser.press("f", "+");
        assertThat(pixelsPerDegree(1) / up).isCloseTo(2, within(0.01));
        browser.press("f", "Show all");
        assertThat(pixelsPerDegree(1)).isLessThan(10);
    }

    private static double pixelsPerDegree(int axis) {
        return browser.run(
                        "const at = d => chart('f').convertToPixel('grid', [d, d])[args[0]]; return Math.abs(at(1) - at(0))",
                        axis)
                .asDouble();
    }

    @Test
    void aTraceTakesTheShortWayAcrossTheAntimeridian() throws IOException {
        open(figure(
                "f",
                MAP,
                "lon number, lat number, ship text",
                "179.5|-17|a",
                "179|-16|b",
                "-179.75|-17.5|a",
                "NULL|1|a"));

        assertThat(browser.plotted("f"))
                .containsExactly(
                        new Mark("a", "179.5", "-17", null),
                        new Mark("a", "180.25", "-17.5", null),
                        new Mark("b", "179", "-16", null));
        assertThat(browser.labels("f")).contains("180°");
        assertThat(browser.hover("f", 2)).containsSubsequence("b", "1 point");
    }

    @Test
    void whatCannotBeDrawnSaysWhy() throws IOException {
        open(
                figure("empty", LINE, "x number, y number"),
                figure("nulls", BAR, "x text, y number", "a|NULL"),
                new Figure(
                        "broken",
                        "Broken",
                        "",
                        MAP,
                        "",
                        "FROM x",
                        List.of(),
                        List.of(),
                        null,
                        List.of(),
                        "There is no x."));

        assertThat(browser.text("empty")).contains("No rows");
        assertThat(browser.text("nulls")).contains("No values");
        assertThat(browser.press("broken", "SQL").text("broken")).contains("There is no x.", "FROM x");
    }
}
