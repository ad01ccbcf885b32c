package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SplitExportTest {
    private static final String RECIPE = """
            name: pings
            tables:
              pings:
                files: "*.csv"
                columns: {vehicle: int32, second: int32, month: string}
                partition: [month]
                sort: [vehicle, second]
            """;

    private TestLake lake;
    private Path out;

    /// The later pings are loaded first.
    @BeforeEach
    void load(@TempDir Path temp) {
        lake = new TestLake(temp);
        out = temp.resolve("exports/out");
        lake.run(RECIPE, Dump.write(temp.resolve("b.csv"), "vehicle,second,month\n1,30,may\n2,40,may\n1,50,june\n"));
        lake.run(RECIPE, Dump.write(temp.resolve("a.csv"), "vehicle,second,month\n1,20,may\n1,10,may\n"));
    }

    @Test
    void aTablesRowsComeInItsOrderAcrossInputs() throws IOException {
        SplitExport.Summary summary = export("pings", "vehicle", "month").to(out.toString());

        assertThat(files()).containsExactly("1/june.csv", "1/may.csv", "2/may.csv");
        assertThat(out.resolve("1/may.csv"))
                .hasContent("vehicle,second,month,_input\n1,10,may,2\n1,20,may,2\n1,30,may,1\n");
        assertThat(summary.files()).isEqualTo(3);
        assertThat(summary.rows()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "tsv.gz", "jsonl.zst", "parquet"})
    void theStatementsOrderHoldsInEveryFormat(String suffix) {
        export("SELECT vehicle, second AS rowid FROM pings ORDER BY second DESC", "vehicle")
                .to(out + "/v{vehicle}." + suffix);
        assertThat(lake.lines("FROM '" + out + "/v1." + suffix + "'")).containsExactly("1|50", "1|30", "1|20", "1|10");
    }

    @Test
    void largeResultsKeepEachRowInItsFileAndPlace() {
        export("SELECT i % 7 AS k, i FROM range(400000) AS r(i) ORDER BY i DESC", "k")
                .to(out + "/{k}.parquet");
        assertThat(lake.lines(
                        "SELECT count(*), count_if(parse_filename(filename, true) = k::VARCHAR AND (399999 - i) // 7 = file_row_number)"
                                + " FROM read_parquet('" + out + "/*.parquet')"))
                .containsExactly("400000|400000");
    }

    @Test
    void valuesAreSafeAsNamesAndGuardedAsCells() throws IOException {
        SplitExport.Summary summary = export("SELECT unnest(['..', '../a', '', NULL, '=1+1', '$1']) AS k", "k")
                .to(out + "/{k}/rows.csv");

        assertThat(files().stream().map(file -> file.replace("/rows.csv", "")))
                .containsExactlyInAnyOrder(
                        "%2E.", "%2E.%2Fa", "__EMPTY__", "__HIVE_DEFAULT_PARTITION__", "%3D1%2B1", "%241");
        assertThat(out.resolve("%3D1%2B1/rows.csv")).hasContent("k\n'=1+1\n");
        assertThat(summary.alteredCells()).isEqualTo(1);
    }

    @Test
    void aFailureLeavesNothing() {
        SplitExport export = export("FROM (VALUES ('a', 'b_c'), ('a_b', 'c')) AS pairs(x, y)", "x", "y");
        assertThatThrownBy(() -> export.to(out + "/{x}_{y}.csv"))
                .hasMessageContaining("would both be written to a_b_c.csv");
        assertThat(out.getParent()).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({
        "vehicel, out, vehicle",
        "vehicle, out.parquet, pattern",
        "vehicle, out/{month}.csv, each column",
        "vehicle, out/{vehicle}/../../a.csv, no ..",
        "vehicle, out/{vehicle}.xlsx, .parquet",
        "vehicle, ../lake/pings/new, belongs to the lake",
        "vehicle, ../recipes, not an empty folder"
    })
    void wrongUsageIsExplained(String column, String place, String explanation) {
        assertThatThrownBy(() ->
                        export("pings", column).to(out.resolveSibling(place).toString()))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(explanation);
        assertThat(out).doesNotExist();
    }

    private SplitExport export(String sql, String... columns) {
        return lake.open().split(sql).per(List.of(columns));
    }

    private List<String> files() throws IOException {
        try (Stream<Path> paths = Files.walk(out)) {
            return paths.filter(Files::isRegularFile)
                    .map(file -> out.relativize(file).toString())
                    .sorted()
                    .toList();
        }
    }
}
