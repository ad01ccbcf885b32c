package dev.wayload.internal.page;

import static dev.wayload.internal.page.Figures.figure;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.page.Figure.Heading;
import dev.wayload.internal.page.Figure.Scale;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UsersTextTest extends PageFixture {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "</script><b>x",
                "<!--<script>",
                "<img src=x>",
                "{b}",
                "{a|x}",
                "{{script}} $1",
                "__proto__",
                "constructor",
                "a\u2028b"
            })
    void staysTextEverywhere(String text) throws IOException {
        List<Figure> figures = List.of(
                saying(text, ChartKind.LINE, List.of(Scale.TEXT, Scale.TEXT, Scale.NUMBER), text, text, "1"),
                saying(text, ChartKind.BAR, List.of(Scale.TEXT, Scale.NUMBER, Scale.NUMBER), text, "1", "2"),
                saying(text, ChartKind.HEATMAP, List.of(Scale.TEXT, Scale.TEXT, Scale.NUMBER), text, text, "1"),
                saying(text, ChartKind.MAP, List.of(Scale.NUMBER, Scale.NUMBER, Scale.TEXT), "11", "48", text));
        browser.open(write(new Page(text, List.of(text), List.of(new Page.Section(text, text, figures)))));

        for (Figure figure : figures) {
            String id = figure.id();
            browser.press(id, "SQL").press(id, "Data");
            assertThat(browser.run(
                            "return [...figure(args[0]).querySelectorAll('h3, .note, pre, th, td:not(.number), .legend button')].map(each => each.textContent)",
                            id))
                    .hasSizeGreaterThan(6)
                    .allMatch(shown -> shown.asString().equals(text));
            assertThat(browser.hover(id, 0)).startsWith(text);
            if (figure.kind() == ChartKind.MAP) continue;
            // The names of both axes, and a category.
            assertThat(browser.labels(id))
                    .filteredOn(label -> label.replace("\u200b", "").equals(text.replace('\u2028', ' ')))
                    .hasSizeGreaterThanOrEqualTo(3);
        }
        assertThat(
                        browser.run(
                                "return [document.title, ...['h1', 'h2', '.facts'].map(tag => document.querySelector(tag).textContent)]"))
                .allMatch(shown -> shown.asString().equals(text));
        assertThat(browser.run(
                                "return [...document.querySelectorAll('img, :not(.tip div) > b'), ...Object.keys(Object.prototype), ...Object.keys(Object)].length")
                        .asInt())
                .isZero();
    }

    private static Figure saying(String text, ChartKind kind, List<Scale> scales, String... row) {
        List<Heading> columns =
                scales.stream().map(scale -> new Heading(text, scale)).toList();
        return new Figure(
                kind + text, text, text, kind, text, text, columns, List.of(List.of(row)), null, List.of(), "");
    }

    @Test
    void aDownloadHasNoFormulasAndKeepsNumbers() throws IOException {
        open(figure(
                "f",
                ChartKind.TABLE,
                "@name text, n number",
                "=1+1|-1",
                " +A1\nx|-inf",
                "-1.5|NULL",
                "-|1e21",
                "|0",
                "</script><b>x,\"ü\"|12345678901234567890"));

        assertThat(browser.csv("f")).isEqualTo("""
                '@name,n
                '=1+1,-1
                "' +A1
                x",-inf
                -1.5,
                -,1e21
                "",0
                "</script><b>x,""ü""\",12345678901234567890
                """);
        assertThat(browser.text("f"))
                .contains("=1+1", "12,345,678,901,234,567,890")
                .doesNotContain("'=1+1");
    }
}
