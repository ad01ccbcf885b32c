package dev.wayload.internal.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.wayload.Report;
import dev.wayload.internal.lake.LakeConnection;
import dev.wayload.internal.load.LookupLoader;
import dev.wayload.internal.page.Figure;
import dev.wayload.internal.page.Figure.Days;
import dev.wayload.internal.page.Page;
import dev.wayload.internal.recipe.RecipeParser;
import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReporterTest {
    private static final String TABLE = """
            name: rides
            settings: {extra: ""}
            tables:
              rides:
                files: "*.csv"
                columns:
                  at: {type: timestamp, zone: Asia/Kathmandu}
                  stop: string
                  fare: decimal(6,2)
                  seats: int8
            """;
    private static final String CHARTED = TABLE + """
            charts:
              by_stop:
                kind: bar
                unit: rides
                sql: |
                  WITH counted AS (SELECT stop, count(*) AS rides FROM rides GROUP BY 1)
                  FROM counted ORDER BY rides DESC, stop;
              by_month: {kind: line, sql: "SELECT date_trunc('month', \\"at\\")::DATE AS month, sum(fare) FROM rides GROUP BY 1 ORDER BY 1"}
              optional: {kind: table, sql: "SELECT ${extra}", when: "${extra}"}
            """;

    @TempDir
    Path temp;

    private TestLake lake;

    /// Ten rides a day from 10 to 20 June, but for the 14th and 15th, and two strays.
    private void load(String recipe) {
        StringBuilder csv = new StringBuilder("at,stop,fare,seats\n2001-01-01 00:00,a,1,1\n2088-01-01 00:00,a,1,1\n");
        for (int day = 10; day <= 20; day++) {
            for (int ride = 0; ride < 10 && day != 14 && day != 15; ride++)
                csv.append(
                        "2024-06-%d 00:0%d,%s,0.%d0,%d\n".formatted(day, ride, ride < 7 ? "b" : "a", ride, ride % 3));
        }
        csv.append("2024-06-10 00:00,a,it's free,1\n2024-06-10 00:00,a,2 or 3,1\n");
        lake = new TestLake(temp);
        lake.run(recipe, Dump.write(temp.resolve("in.csv"), csv.toString()));
    }

    private Reporter.Outcome report(String from, String until, String charts) throws IOException {
        return Reporter.report(
                new LakeConnection(lake.folder(), LookupLoader::load),
                new Reporter.Request(from, until, charts == null ? null : new RecipeParser("new.yaml", charts)));
    }

    private static Map<String, Figure> figures(Reporter.Outcome outcome) {
        Map<String, Figure> figures = new LinkedHashMap<>();
        for (Page.Section section : outcome.page().sections())
            for (Figure figure : section.figures()) figures.put(figure.id(), figure);
        return figures;
    }

    private static List<String> lines(Figure figure) {
        return figure.rows().stream().map(TestLake::line).toList();
    }

    private static Days june(int first, int last) {
        return new Days(LocalDate.of(2024, 6, first), LocalDate.of(2024, 6, last));
    }

    @Test
    void drawsTheChartsAndThenTheHealthOfTheLoad() throws IOException {
        load(CHARTED);

        Map<String, Figure> figures = figures(report(null, null, null));

        assertThat(figures.keySet())
                .containsExactly("by_stop", "by_month", "days-rides", "records", "rejects", "bytes-rides");
        assertThat(lines(figures.get("by_stop"))).containsExactly("b|63", "a|29");
        assertThat(lines(figures.get("records"))).containsExactly("rides|94|92|0|0|2");
        assertThat(lines(figures.get("rejects"))).singleElement().asString().endsWith("|2");
        assertThat(lines(figures.get("bytes-rides")))
                .containsExactlyInAnyOrderElementsOf(lake.lines(
                        "SELECT path_in_schema, sum(total_compressed_size) FROM parquet_metadata('%s') GROUP BY 1"
                                .formatted(lake.files("rides").getFirst())));
    }

    @Test
    void marksGapsAndLooksPastStrays() throws IOException {
        load(CHARTED);

        Map<String, Figure> figures = figures(report(null, null, null));

        Figure days = figures.get("days-rides");
        assertThat(lines(days)).hasSize(11).contains("2001-01-01|1", "2024-06-10|10", "2024-06-20|10");
        assertThat(days.gaps()).containsExactly(june(14, 15));
        assertThat(days.focus()).isEqualTo(june(10, 20));
        assertThat(days.note()).endsWith("Far from the others: 2 rows.");
        assertThat(figures.get("by_month").focus()).isEqualTo(june(1, 1));
    }

    @Test
    void aPeriodIsInTheRecipesZoneAndItsSqlGivesTheSameRows() throws IOException {
        load(CHARTED);

        Map<String, Figure> figures = figures(report("2024-06-11", "2024-06-12", null));

        assertThat(lines(figures.get("by_stop"))).containsExactly("b|14", "a|6");
        assertThat(lines(figures.get("days-rides"))).containsExactly("2024-06-11|10", "2024-06-12|10");
        assertThat(figures.values())
                .filteredOn(figure -> !figure.sql().isEmpty())
                .hasSize(4)
                .allSatisfy(figure -> assertThat(lake.rows(figure.sql())).isEqualTo(figure.rows()));
    }

    @Test
    void subqueriesSeeThePeriodAndEachOther() throws IOException {
        load(TABLE + """
        subqueries:
          paid: FROM rides WHERE fare > 0  -- a comment
          seated: FROM paid WHERE seats > 0;
          unused: no SQL at all
        charts:
          count: {kind: table, sql: SELECT count(*) FROM Seated}
        """);

        assertThat(lines(figures(report("2024-06-11", "2024-06-12", null)).get("count")))
                .containsExactly("12");
    }

    /// The only chart of a recipe, over 11 and 12 June.
    private Figure narrowedChart(String kind, String sql) throws IOException {
        String chart = "charts:\n  only:\n    kind: " + kind + "\n    sql: |\n" + sql.indent(6);
        return figures(report("2024-06-11", "2024-06-12", TABLE + chart)).get("only");
    }

    @Test
    void aStatementMayEndInSemicolonsAndComments() throws IOException {
        load(TABLE);

        for (String end : List.of("; -- it's all", ";;\n/* a; */ -- b\n", " -- a;", " AND stop <> e'\\' -- a'")) {
            assertThat(lines(narrowedChart("table", "SELECT count(*), $$'$$ FROM rides WHERE stop <> '; --'" + end)))
                    .containsExactly("20|'");
        }
    }

    @Test
    void aChartCannotSlipOutOfThePeriod() throws IOException {
        load(TABLE);

        assertThat(narrowedChart("table", "SELECT count(*) FROM Main.\"rides\"").problem())
                .contains("without its schema");
    }

    @Test
    void aChartByAnotherTimeLosesOnlyWhatIsFarAway() throws IOException {
        load(TABLE);
        String due = "SELECT DATE '2024-06-01' + range::INT, 1 FROM range(30)";

        assertThat(narrowedChart("line", due).focus()).isNull();
        assertThat(narrowedChart("line", due + " UNION SELECT DATE '9999-12-31', 1")
                        .focus())
                .isEqualTo(june(1, 30));
    }

    @Test
    void aHeatmapMayHaveItsTimeUpright() throws IOException {
        load(TABLE);
        String charts = """
                charts:
                  upright:
                    kind: heatmap
                    sql: SELECT stop, timezone('Asia/Kathmandu', "at")::DATE, count(*) FROM rides GROUP BY ALL
                """;

        Figure upright = figures(report(null, null, TABLE + charts)).get("upright");

        assertThat(upright.focus()).isEqualTo(june(10, 20));
        assertThat(upright.gaps()).containsExactly(june(14, 15));
    }

    @Test
    void fewRowsHaveStraysTooAndNoMoreDifferentValuesThanRows() throws IOException {
        String days = IntStream.rangeClosed(1, 10)
                .mapToObj("2024-06-%02d\n"::formatted)
                .collect(joining());
        lake = new TestLake(temp);
        lake.run(
                "{name: n, tables: {t: {files: '*.csv', columns: {d: date}}}}",
                Dump.write(temp.resolve("in.csv"), "d\n2001-01-01\n2088-01-01\n" + days));

        Map<String, Figure> figures = figures(report(null, null, null));

        assertThat(figures.get("days-t").focus()).isEqualTo(june(1, 10));
        assertThat(lines(figures.get("profile-t"))).containsExactly("d|date|12|0|12|2001-01-01|2088-01-01");
    }

    @Test
    void thePageDoesNotSayWhereALookupWas() throws IOException {
        Path stops = Dump.write(temp.resolve("stops.csv"), "stop\na\n");
        load(TABLE + """
        lookups:
          stops: {source: '%s', key: [stop], columns: {stop: string}}
        charts:
          all: {kind: table, sql: FROM stops}
        """.formatted(stops));
        Files.delete(stops);

        Reporter.Outcome outcome = report(null, null, null);

        assertThat(outcome.problems()).singleElement().asString().contains(stops.toString());
        assertThat(figures(outcome).get("all").problem()).isNotEmpty().doesNotContain(temp.toString());
    }

    @Test
    void aPeriodWithoutRowsGivesEmptyFigures() throws IOException {
        load(TABLE);

        Reporter.Outcome outcome = report("1990-01", "1990-01", null);

        assertThat(outcome.problems()).isEmpty();
        assertThat(figures(outcome).get("days-rides").rows()).isEmpty();
    }

    @Test
    void aRecipeWithoutChartsGetsAProfile() throws IOException {
        load(TABLE);

        Map<String, Figure> figures = figures(report("2024-06", "2024-06", null));

        assertThat(lines(figures.get("profile-rides"))).contains("stop|string|90|0|2|a|b", "seats|int8|90|0|3|0|2");
        assertThat(lines(figures.get("profile-rides-1"))).containsExactly("b|63", "a|27");
        assertThat(figures.get("profile-rides-2").rows())
                .extracting(row -> Double.parseDouble(row.getFirst()) + " " + row.getLast())
                .containsExactlyElementsOf(IntStream.range(0, 10)
                        .mapToObj(tenth -> "0." + tenth + " 9")
                        .toList());
        assertThat(figures.get("profile-rides-3").rows())
                .extracting(List::getLast)
                .containsExactly("36", "27", "27");
    }

    @ParameterizedTest
    @CsvSource({
        "float64, e-1, 0.5",
        "float64, e-300, 5e-300",
        "float32, e30, 5e30",
        "uint64, 00000000000000000, 5e17",
        "int8, '', 5"
    })
    void aProfileSpreadsNumbersOfAnySizeOverEvenBins(String type, String suffix, double step) throws IOException {
        String values = IntStream.rangeClosed(1, 120)
                .filter(value -> value < 50 || value >= 60)
                .mapToObj(value -> value + suffix + "\n")
                .collect(joining());
        lake = new TestLake(temp);
        lake.run(
                "{name: n, tables: {t: {files: '*.csv', columns: {rows: %s}}}}".formatted(type),
                Dump.write(temp.resolve("in.csv"), "rows\n" + values));

        Reporter.Outcome outcome = report(null, null, null);

        List<List<String>> bins = figures(outcome).get("profile-t-0").rows();
        assertThat(outcome.problems()).isEmpty();
        assertThat(Double.parseDouble(bins.get(3).getFirst()) / step).isCloseTo(3, withinPercentage(0.01));
        assertThat(bins).extracting(List::getLast).contains("0");
        assertThat(bins.stream()
                        .mapToInt(bin -> Integer.parseInt(bin.getLast()))
                        .sum())
                .isBetween(108, 110);
    }

    @Test
    void aProfileMapsPositions() throws IOException {
        lake = new TestLake(temp);
        lake.run(
                "{name: n, tables: {t: {files: '*.csv', columns: {x: float64, y: 'decimal(9,6)'}, roles: {lon: x, lat: y}}}}",
                Dump.write(temp.resolve("in.csv"), "x,y\n-74.0,40.7\n-73.9,40.8\n-73.9,40.8\n"));

        assertThat(lines(figures(report(null, null, null)).get("profile-t-map")))
                .containsExactly("-74.000|40.700|1", "-73.900|40.800|2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            line    | SELECT stops FROM rides          | stops
            line    | SELECT 1, stop FROM rides        | stop (text)
            heatmap | SELECT 1, 2                      | x, y and a number
            map     | SELECT stop, 1 FROM rides        | longitude
            line    | SELECT 1, stop::INT FROM rides   | Could not convert
            line    | SELECT range, 1 FROM range(1e10::BIGINT) | more than 50,000 rows
            table   | FROM read_csv('missing.csv')     | No files found
            table   | DROP VIEW rides                  | SELECT
            """)
    void aChartAtFaultSaysWhyAndTheOthersAreDrawn(String kind, String sql, String message) throws IOException {
        load(TABLE);

        Reporter.Outcome outcome = report(
                null,
                null,
                CHARTED.replace("charts:", "charts:\n  wrong: {kind: %s, sql: \"%s\"}".formatted(kind, sql)));

        assertThat(outcome.problems()).singleElement().asString().contains("new.yaml, line 12, chart wrong", message);
        assertThat(figures(outcome).get("wrong").problem()).contains(message);
        assertThat(figures(outcome).get("by_stop").rows()).hasSize(2);
    }

    @Test
    void newChartsNeedNoReloadAndASettingStaysText() throws IOException {
        load(TABLE);

        lake.load(CHARTED, temp.resolve("in.csv")).set("extra", "1 + 1'").run();

        assertThat(lines(figures(report(null, null, null)).get("optional"))).containsExactly("1 + 1'");
    }

    @Test
    void refusesAPlaceOrPeriodThatWillNotDo() {
        load(TABLE);
        Report report = lake.open().report();

        assertThatThrownBy(() -> report.writeTo(temp.resolve("in.csv"))).hasMessageContaining(".html");
        assertThatThrownBy(() -> report.writeTo(temp.resolve("none/a.html"))).hasMessageContaining("no folder");
        assertThatThrownBy(() -> report.writeTo(lake.folder().resolve("rides/a.html")))
                .hasMessageContaining("belongs to the lake");
        assertThatThrownBy(() -> report.from("June").writeTo(temp.resolve("a.html")))
                .hasMessageContaining("Cannot read --from 'June'");
        assertThatThrownBy(() -> lake.open().report().chartsOf("mvg").writeTo(temp.resolve("a.html")))
                .hasMessageContaining("only from rides");
        assertThat(temp.resolve("a.html")).doesNotExist();
    }
}
