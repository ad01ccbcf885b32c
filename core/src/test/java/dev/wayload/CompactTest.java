package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Dump;
import dev.wayload.testing.Fleet;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;

class CompactTest extends LakeFixture {
    private List<Path> loadOneByOne() throws IOException {
        List<Path> files = Fleet.generate(in, 5, 200, 10_000, 1);
        for (Path file : files) lake.run("hanel", file);
        return files;
    }

    @Test
    void mergesEachMonthIntoOneSortedFileWithSmallRowGroups() throws IOException {
        loadOneByOne();
        List<String> before = Fleet.contents(lake);
        String byInput = "SELECT _input, count(*) FROM pings GROUP BY ALL ORDER BY ALL";
        List<String> rowsByInput = lake.lines(byInput);

        assertThat(lake.open().rewrite().compact())
                .extracting(Compaction::partition)
                .containsExactly("month=2020-03-01", "month=2020-04-01");

        assertThat(lake.files("pings")).hasSize(2);
        assertThat(Fleet.contents(lake)).isEqualTo(before);
        assertThat(lake.lines(byInput)).isEqualTo(rowsByInput);
        String keys = "SELECT month, vehicle_id, time FROM " + lake.folderScan("pings");
        assertThat(lake.lines(keys)).isEqualTo(lake.lines(keys + " ORDER BY ALL"));
        assertThat(lake.lines("SELECT max(row_group_num_rows) <= 8192 FROM parquet_metadata('" + lake.folder()
                        + "/pings/*/*')"))
                .containsExactly("true");
        assertThat(lake.open().rewrite().compact()).isEmpty();
        lake.assertSound();
    }

    @Test
    void aChangedInputStillReplacesOnlyItsOwnRows() throws IOException {
        List<Path> files = loadOneByOne();
        lake.open().rewrite().compact();
        Files.write(files.get(3), Files.readAllLines(files.get(3)).subList(0, 5_000));
        Files.delete(files.get(0));

        assertOutcomes(lake.run("hanel", files.get(3)), InputReport.Outcome.REPLACED);
        lake.unload(files.get(0));

        TestLake clean = new TestLake(temp, "clean");
        clean.run("hanel", in);
        assertThat(Fleet.contents(lake)).isEqualTo(Fleet.contents(clean));
        lake.assertSound();
    }

    @Test
    void sortsMoreThanFitsIntoMemory() throws IOException {
        Fleet.generate(in, 2, 500, 400_000, 2);
        lake.run("hanel", in);
        List<String> before = Fleet.contents(lake);

        lake.open().rewrite().memory(192 << 20).compact();

        assertThat(Fleet.contents(lake)).isEqualTo(before);
        lake.assertSound();
    }

    @Test
    void keepsEveryTypeAndGivesEarlierRowsALaterColumn() {
        String recipe = """
                name: kinds
                tables:
                  kinds:
                    files: "*.json"
                    columns:
                      text: string
                      nested: json
                      flag: bool
                      big: uint64
                      single: float32
                      price: "decimal(18,3)"
                      day: date
                      clock: {type: timestamp, wall_clock: true}
                """;
        LoadSummary first = lake.run(recipe, Dump.write(in.resolve("a.json"), """
                {"text": "", "nested": "x", "flag": false, "big": 18446744073709551615, "single": 1e-45, "day": "0001-01-01"}
                {"text": " NULL ", "nested": {"a": 1.50}, "single": -0.0, "price": -999999999999999.999, "clock": "9999-12-31 23:59:59"}
                not json
                {"text": null}"""));
        assertOutcomes(first, InputReport.Outcome.LOADED);
        LoadSummary second = lake.run(
                recipe + "      later: int8\n",
                Dump.write(in.resolve("b.json"), "{\"later\": -128}\n{\"later\": 128}\n{\"later\": null}"));
        assertOutcomes(second, InputReport.Outcome.LOADED);
        List<String> rows = lake.lines("FROM kinds ORDER BY ALL");
        String rejects = lake.digest("rejects");

        assertThat(lake.open().rewrite().compact())
                .extracting(Compaction::table)
                .containsExactly("kinds", "rejects");

        assertThat(lake.lines("FROM kinds ORDER BY ALL")).hasSize(5).isEqualTo(rows);
        assertThat(lake.digest("rejects")).isEqualTo(rejects);
        lake.assertSound();
    }

    @Test
    void leavesADamagedFileAsItIs() throws IOException {
        loadOneByOne();
        List<Path> files = lake.files("pings");
        byte[] bytes = Files.readAllBytes(files.getFirst());
        bytes[bytes.length / 2] ^= 1;
        Files.write(files.getFirst(), bytes);

        assertThatThrownBy(() -> lake.open().rewrite().compact()).hasMessageContaining("its checksum is wrong");
        assertThat(lake.files("pings")).isEqualTo(files);
    }

    @Test
    void verifyFindsDisorderAndAStaleSummary() throws SQLException, IOException {
        loadOneByOne();
        try (Connection catalog = DriverManager.getConnection(
                        "jdbc:sqlite:" + lake.folder().resolve("_wayload/catalog.sqlite"));
                Statement statement = catalog.createStatement()) {
            statement.execute(
                    "UPDATE recipe SET yaml = replace(replace(yaml, 'sort: [vehicle_id, time]', 'sort: [time]'), 'max(lat)', 'min(lat)')");
        }

        assertThat(lake.open().verify().problems())
                .anyMatch(problem -> problem.contains("is not sorted by time at row"))
                .anyMatch(problem -> problem.startsWith("vehicle_days differs from pings in"));
    }

    @Test
    void followsAChangedSortAndForgetsAColumnThatNoInputHad() {
        String recipe =
                "name: n\ntables:\n  t:\n    files: '*.csv'\n    sort: [a]\n    columns: {a: int32, b: int32}\n";
        lake.run(recipe, Dump.write(in.resolve("1.csv"), "a,b\n1,2\n2,1\n"));
        lake.run(recipe.replace("[a]", "[b]").replace("}", ", extra: string}"), in);
        assertThat(lake.open().rewrite().compact()).hasSize(1);
        assertThat(lake.lines("FROM t")).containsExactly("2|1|NULL|1", "1|2|NULL|1");

        lake.run(recipe.replace("}", ", extra: int32}"), in);
        assertThat(lake.lines("SELECT DISTINCT typeof(extra) FROM t")).containsExactly("INTEGER");
        lake.run(recipe, in);
        assertThat(lake.lines("FROM t ORDER BY a")).containsExactly("1|2|1", "2|1|1");

        lake.open().rewrite().compact();
        assertThat(lake.lines("FROM " + lake.folderScan("t"))).containsExactly("1|2|1", "2|1|1");
        lake.assertSound();
    }

    @Test
    void halvesAFileThatOneRunKeepsRewriting() throws IOException {
        List<Path> files = Fleet.generate(in, 1, 500, 600_000, 6);
        lake.run("hanel", in);
        lake.open().rewrite().compact();
        List<String> before = Fleet.contents(lake);

        lake.load("hanel", files.get(0), files.get(1))
                .memory(192 << 20)
                .reload(true)
                .run();

        assertThat(lake.lines("SELECT list(DISTINCT _input ORDER BY _input) FROM read_parquet('" + lake.folder()
                        + "/pings/*/*', filename = true) GROUP BY filename"))
                .containsExactlyInAnyOrder("[1]", "[2]", "[3, 4]", "[5, 6]");
        assertThat(Fleet.contents(lake)).isEqualTo(before);
        lake.assertSound();
    }
}
