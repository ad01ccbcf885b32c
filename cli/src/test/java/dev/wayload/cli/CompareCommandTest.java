package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Browser;
import dev.wayload.testing.Dump;
import dev.wayload.testing.EveryType;
import dev.wayload.testing.Program;
import dev.wayload.testing.Program.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class CompareCommandTest extends CommandFixture {
    @Test
    void theSampleAgreesInEveryFormatAndCodec() {
        JsonNode report = json(wayload("compare", "--sample", 1200, "--json").expect(0));

        assertThat(report.get("results").values())
                .hasSize(8 + 8 + 5 + 5 + 2)
                .allMatch(result -> result.get("agrees").asBoolean());
        assertThat(report.get("results").findValuesAsString("reader"))
                .contains("DuckDB", "XZ for Java + DuckDB", "Apache ORC + DuckDB", "Arrow Java + DuckDB");
        assertThat(report.at("/twelfth/rows").asInt()).isBetween(90, 110);
        assertThat(report.get("limited").asBoolean()).isFalse();
    }

    @Test
    void thePageRanksTheSizesThatWereMeasured() throws IOException {
        Path page = temp.resolve("formats.html");
        JsonNode results = json(wayload(
                                "compare",
                                "--sample",
                                1200,
                                "--formats",
                                "csv",
                                "--codecs",
                                "none,gzip",
                                "--json",
                                "--out",
                                page)
                        .expect(0))
                .get("results");

        try (Browser browser = Browser.start(temp)) {
            assertThat(browser.open(page).plotted("size"))
                    .containsExactly(
                            new Browser.Mark(
                                    "size",
                                    "csv, gzip",
                                    "",
                                    results.at("/1/bytes").asDouble()),
                            new Browser.Mark(
                                    "size", "csv", "", results.at("/0/bytes").asDouble()));
            assertThat(browser.plotted("time")).hasSize(4);
            assertThat(browser.errors()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"nowhere/formats.html, a folder that exists", "formats.csv, in .html"})
    void aWrongPlaceForThePageIsRefusedBeforeAnythingIsMeasured(String name, String words) {
        assertThat(wayload("compare", "--sample", 10, "--out", temp.resolve(name))
                        .expect(2)
                        .err())
                .contains(words)
                .doesNotContain("measuring");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void textIsReadWholeAndColumnsOnlyInPart() {
        JsonNode report = json(
                wayload("compare", "--sample", 40_000, "--formats", "csv,parquet,orc", "--codecs", "none", "--json")
                        .expect(0));

        for (JsonNode result : report.get("results")) {
            double share = result.at("/full/bytes_read").asDouble()
                    / result.get("bytes").asDouble();
            if (result.get("format").asString().equals("csv")) assertThat(share).isBetween(1.0, 1.1);
            else assertThat(share).isBetween(0.02, 0.5);
        }
    }

    @Test
    void aFormatThatCannotHoldTheValuesFailsAloneAndTheRestAgreeOnEveryType() {
        Path things = Dump.write(temp.resolve("things.json"), EveryType.RECORDS);

        Result result = wayload(
                        "compare",
                        things,
                        "--recipe",
                        lake.recipeArgument(EveryType.RECIPE),
                        "--formats",
                        "csv,parquet,orc,arrow",
                        "--codecs",
                        "zstd")
                .expect(1);

        assertThat(result.out())
                .contains("things: 4 rows of 24 columns, sorted by day, city, id.")
                .doesNotContain("DIFFER");
        assertThat(result.out().lines().filter(line -> line.contains(" agree ")))
                .hasSize(3);
        assertThat(result.err()).contains("orc with zstd failed: ", "last second of 1969");
    }

    @Test
    void textAloneIsNumberedAndStaysAsItIs() {
        Path notes = Dump.write(
                temp.resolve("notes.csv"), "note,other\n" + "=1+1,\"a\r\nb\"\n\"\",007\n,\"x,\"\"y\"\"\"\n".repeat(20));

        assertThat(wayload("compare", notes, "--codecs", "none").expect(0).out())
                .contains("\"_row\" <= 4");
    }

    @Test
    void columnsMayBeNamedAsTheRowNumbersAre() {
        Path rows = Dump.write(temp.resolve("rows.csv"), "rowid,_row\n" + "b,7\na,7\n".repeat(60));

        JsonNode report =
                json(wayload("compare", rows, "--codecs", "none", "--json").expect(0));

        assertThat(report.at("/twelfth/rows").asInt()).isEqualTo(10);
    }

    @Test
    void readingStopsAtTheLimit() {
        Path in = Dump.of("a.csv", "id\n" + "1\n".repeat(50))
                .with("b.csv.gz", "\u001f")
                .writeLoose(temp.resolve("many"));
        String recipe = lake.recipeArgument("name: ids\ntables:\n  t: {files: '*.csv', columns: {id: int32}}\n");

        assertThat(wayload("compare", in, "--recipe", recipe, "--rows", 24, "--formats", "tsv", "--codecs", "none")
                        .expect(0)
                        .out())
                .contains("the first 24 rows");
    }

    @ParameterizedTest
    @CsvSource({
        "--json, inputs or --sample",
        "--sample 0, at least one row",
        "--sample 9 --formats arrow --codecs xz, None of these",
        "--sample 9 --table lineorders, lineorder"
    })
    void wrongUsageIsExplained(String options, String explanation) {
        assertThat(wayload("compare", List.of(options.split(" ", -1))).expect(2).err())
                .contains(explanation);
    }

    @Test
    void theLauncherFindsEveryLibraryAndLeavesNothingBehind() throws IOException {
        Path scratch = Files.createDirectory(temp.resolve("scratch"));
        Launcher.build(temp);

        Result result = Program.run(
                        temp, Launcher.withTemp(scratch), "compare", "--sample", 100, "--formats", "orc,arrow")
                .expect(0);

        assertThat(result.err().lines().filter(line -> !line.startsWith("measuring")))
                .containsExactly("All answers agree.");
        assertThat(scratch).isEmptyDirectory();
    }
}
