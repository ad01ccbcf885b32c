package dev.wayload.internal.page;

import static dev.wayload.internal.page.Figures.figure;
import static dev.wayload.internal.page.Figures.page;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Browser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageLayoutTest extends PageFixture {
    private static Page everyKind() {
        return page(Arrays.stream(ChartKind.values())
                .map(kind -> figure(
                        kind.word(), kind, "x number, y number, " + "long".repeat(40) + " number", "1|2|3", "2|3|4"))
                .toArray(Figure[]::new));
    }

    @ParameterizedTest
    @CsvSource({"1366, LIGHT, 'rgb(91, 101, 117)'", "390, DARK, 'rgb(155, 165, 181)'"})
    void fitsTheScreenAndFollowsTheSystemsThemeUntilItIsSwitched(int width, Browser.Theme theme, String ink)
            throws IOException {
        browser.open(write(everyKind()), width, theme).press("bar", "Data");
        String inks = "return ['line', 'heatmap', 'map'].map(id => chart(id).getOption().xAxis[0].axisLabel.color)";

        assertThat(browser.scrollsSideways()).isFalse();
        assertThat(browser.run(inks)).allMatch(colour -> colour.asString().equals(ink));
        assertThat(browser.run("document.querySelector('header button').click();" + inks))
                .noneMatch(colour -> colour.asString().equals(ink));
    }

    @Test
    void chartsFarBelowWaitForTheReader() throws IOException {
        browser.openAtTop(write(everyKind()), Browser.PHONE, Browser.Theme.LIGHT);

        assertThat(browser.run("return ['line', 'map'].map(id => figure(id).querySelectorAll('canvas').length).join()")
                        .asString())
                .isEqualTo("1,0");
    }

    @Test
    void theLargestFigureShowsSomeRowsAndDownloadsAllAndTakesTheKeyboard() throws IOException {
        open(figure(
                "f",
                ChartKind.LINE,
                "x number, y number",
                IntStream.range(0, 50_000).mapToObj(at -> at + "|" + at).toArray(String[]::new)));

        assertThat(browser.press("f", "Data").text("f")).contains("The first 500 of 50,000 rows");
        assertThat(browser.csv("f")).hasLineCount(50_001);
        assertThat(browser.run("""
                for (const key of ['+', 'ArrowRight']) chart('f').getDom().dispatchEvent(new KeyboardEvent('keydown', {key}));
                document.querySelector('header button').click();
                const [{start, end}] = chart('f').getOption().dataZoom;
                return `${start} to ${end}`;
                """).asString()).isEqualTo("37.5 to 87.5");
    }

    @Test
    void thePolicyRefusesWhatThePageDidNotBring() throws IOException {
        Path file = write(everyKind());
        browser.open(file).run("""
                document.body.append(Object.assign(document.createElement('script'), {textContent: 'document.title = "ran"'}));
                await new Promise(done => Object.assign(new Image(), {onerror: done, src: 'beside.png'}));
                """);

        assertThat(browser.run("return document.title").asString()).isEqualTo("Trips");
        assertThat(browser.errors()).hasSize(2).allMatch(error -> error.contains("Content Security Policy"));
        assertThat(browser.requests()).singleElement().asString().endsWith("/beside.png");
        browser.open(file);
    }
}
