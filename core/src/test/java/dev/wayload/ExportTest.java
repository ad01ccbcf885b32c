package dev.wayload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.ZstdInputStream;
import dev.wayload.testing.Dump;
import dev.wayload.testing.EveryType;
import dev.wayload.testing.Trips;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

class ExportTest extends LakeFixture {
    private static final String IDS = "SELECT id FROM trips ORDER BY id DESC";

    private Path out;

    @BeforeEach
    void load() throws IOException {
        lake.run(Trips.RECIPE, deliver("a.json", 1, 2, 3));
        out = Files.createDirectory(temp.resolve("out"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.csv|id 3 2 1",
                "a.CSV.GZ|id 3 2 1",
                "a.tsv.zst|id 3 2 1",
                "a.jsonl.gz|{\"id\":3} {\"id\":2} {\"id\":1}",
                "a.parquet.NdJson|{\"id\":3} {\"id\":2} {\"id\":1}"
            })
    void theNameChoosesFormatAndCompression(String name, String lines) throws IOException {
        assertThat(export(IDS, name)).isEqualTo(new ExportSummary(3, Files.size(out.resolve(name)), 0));
        assertThat(read(name)).isEqualTo(lines.replace(' ', '\n') + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.xlsx", "a.parquet.gz", "a.gz", "csv", ""})
    void anUnknownSuffixListsTheKnownOnes(String name) {
        assertThatThrownBy(() -> export(IDS, name))
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll(".csv, .tsv, .jsonl, .ndjson, .parquet", ".gz or .zst");
        assertThat(out).isEmptyDirectory();
    }

    @Test
    void csvTellsNullFromEmptyText() throws IOException {
        String sql = "SELECT NULL::VARCHAR AS a, '' AS b, 'x,\"y\"' AS c, 'ü' || chr(10) AS \"d,e\", chr(9) AS f";
        export(sql, "a.csv");
        export(sql, "a.tsv");
        assertThat(read("a.csv")).isEqualTo("a,b,c,\"d,e\",f\n,\"\",\"x,\"\"y\"\"\",\"ü\n\",\t\n");
        assertThat(read("a.tsv")).isEqualTo("a\tb\tc\td,e\tf\n\t\"\"\t\"x,\"\"y\"\"\"\t\"ü\n\"\t\"\t\"\n");
    }

    @Test
    void formulasAreGuardedAndCountedButNumbersAreNot() throws IOException {
        String sql =
                "SELECT unnest(['=1+1', '@a', '-1+a', ' +a', '-5', '+1.5e3', '-', 'a=b', NULL]) AS \"=h\", -5 AS n";
        assertThat(export(sql, "a.csv").alteredCells()).isEqualTo(5);
        assertThat(read("a.csv").replace(",-5\n", "|")).isEqualTo("'=h,n\n'=1+1|'@a|'-1+a|' +a|-5|+1.5e3|-|a=b||");

        assertThat(lake.open().export(sql, out.resolve("a.csv"), CsvText.EXACT).alteredCells())
                .isZero();
        assertThat(read("a.csv").replace(",-5\n", "|")).isEqualTo("=h,n\n=1+1|@a|-1+a| +a|-5|+1.5e3|-|a=b||");
        assertThat(export(sql, "a.jsonl").alteredCells()).isZero();
    }

    @Test
    void aFormulaCountsInEveryRowThatRepeatsIt() {
        assertThat(export("SELECT '=a' AS a, '=b'::ENUM('=b') AS b FROM range(5000)", "a.csv")
                        .alteredCells())
                .isEqualTo(10_000);
    }

    @Test
    void jsonLinesAreValidJson() throws IOException {
        export("""
                SELECT 'nan'::DOUBLE AS "a""'", -0.5::DECIMAL(2,2) AS b, ['-inf'::FLOAT, 1] AS c,
                  {s: 'NaN \\" [.5', n: 'nan'::DOUBLE, d: [-0.5::DECIMAL(16,16)]} AS d,
                  ('{"k":' || chr(10) || 'inf}')::JSON AS e, chr(1) || chr(10) AS f, NULL AS g""", "a.jsonl");
        JsonMapper json = new JsonMapper();
        assertThat(read("a.jsonl")).hasLineCount(1);
        assertThat(json.readTree(read("a.jsonl"))).isEqualTo(json.readTree("""
                {"a\\"'": null, "b": -0.5, "c": [null, 1.0], "d": {"s": "NaN \\\\\\" [.5", "n": null, "d": [-0.5]},
                 "e": {"k": null}, "f": "\\u0001\\n", "g": null}"""));
    }

    @Test
    void everyTypeSurvivesParquetAndIsValidInJsonLines() throws IOException {
        lake.run(EveryType.RECIPE, Dump.write(temp.resolve("every/a.json"), EveryType.RECORDS));
        export("FROM things ORDER BY id", "a.parquet");
        export("FROM things ORDER BY id", "a.jsonl");
        String file = "'" + out.resolve("a.parquet") + "'";
        assertThat(lake.lines("FROM " + file)).isEqualTo(lake.lines("FROM things ORDER BY id"));
        assertThat(lake.lines("SELECT DISTINCT compression FROM parquet_metadata(" + file + ")"))
                .containsExactly("ZSTD");
        assertThat(read("a.jsonl")
                        .lines()
                        .map(line -> new JsonMapper().readTree(line).get("id").asInt()))
                .containsExactly(1, 2, 3, 4);
    }

    @Test
    void parquetRoundsNothing() {
        export("SELECT sum(id) + 9007199254740993 AS n, [n] AS list, INTERVAL 1 SECOND FROM trips", "a.parquet");
        assertThat(lake.lines("FROM '" + out.resolve("a.parquet") + "'"))
                .containsExactly("9007199254740999|[9007199254740999]|00:00:01");
        assertThatThrownBy(() -> export("SELECT INTERVAL 1 MICROSECOND", "a.parquet"))
                .hasMessageContaining("whole milliseconds");
    }

    @Test
    void whatParquetWouldRoundIsWrittenAsText() {
        String digits = "1234567890".repeat(5);

        export("SELECT '" + digits + "'::BIGNUM AS n, [INTERVAL 1 MICROSECOND] AS gaps", "a.parquet");

        assertThat(lake.lines("SELECT n, gaps[1] FROM '" + out.resolve("a.parquet") + "'"))
                .containsExactly(digits + "|00:00:00.000001");
    }

    @Test
    void theOrderOfALongResultIsKept() throws IOException {
        export("SELECT range::VARCHAR AS n FROM range(400000) ORDER BY range DESC", "a.csv");
        List<String> expected =
                IntStream.range(0, 400_000).mapToObj(i -> "" + (399_999 - i)).toList();
        assertThat(read("a.csv").lines().skip(1).toList()).isEqualTo(expected);
    }

    @Test
    void anEmptyResultIsAWellFormedFile() throws IOException {
        assertThat(export(IDS + " LIMIT 0", "a.csv").rows()).isZero();
        export(IDS + " LIMIT 0", "a.jsonl.zst");
        assertThat(read("a.csv")).isEqualTo("id\n");
        assertThat(read("a.jsonl.zst")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT CASE WHEN range < 500000 THEN 1 ELSE error('too far') END FROM range(500001)",
                "DROP VIEW trips",
                "SELECT 1; SELECT 2",
                "FROM trisp"
            })
    void aFailureLeavesTheEarlierFileAndNothingElse(String sql) {
        Path file = Dump.write(out.resolve("a.csv"), "earlier");
        assertThatThrownBy(() -> export(sql, "a.csv")).isInstanceOf(WayloadException.class);
        assertThat(file).hasContent("earlier");
        assertThat(out.toFile().list()).containsExactly("a.csv");
    }

    @Test
    void aReplacedFileKeepsItsPermissionsAndTheLinkToIt() throws IOException {
        Path file = Dump.write(out.resolve("private"), "earlier");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Files.createSymbolicLink(out.resolve("a.csv"), file);
        export(IDS, "a.csv");
        assertThat(file).hasContent("id\n3\n2\n1\n");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"it's \"a\" b", "~", "*[a]?{b,c}", "a=b\\c"})
    void oddNamesStayText(String name) throws IOException {
        Path folder = Files.createDirectory(out.resolve(name));
        export(IDS, name + "/" + name + ".csv");
        assertThat(folder.toFile().list()).containsExactly(name + ".csv");
        assertThat(folder.resolve(name + ".csv")).hasContent("id\n3\n2\n1\n");
    }

    @Test
    void theLakesOwnFoldersAreRefused() throws IOException {
        Files.createSymbolicLink(out.resolve("folder"), lake.folder().resolve("trips"));
        Files.createSymbolicLink(
                out.resolve("file.parquet"), lake.files("trips").getFirst());
        for (String name :
                List.of("../lake/trips/a.parquet", "../lake/_wayload/a.csv", "folder/a.csv", "file.parquet")) {
            assertThatThrownBy(() -> export(IDS, name))
                    .isInstanceOf(UsageException.class)
                    .hasMessageContaining("belongs to the lake");
        }
        assertThat(export(IDS, "../lake/trips.parquet").rows()).isEqualTo(3);
        assertIds(1, 2, 3);
    }

    @Test
    void filesThatWereNotCommittedAreLeftOut() throws IOException {
        Path committed = lake.files("trips").getFirst();
        Files.copy(committed, committed.resolveSibling("stray.parquet"));
        assertThat(export(IDS, "a.csv").rows()).isEqualTo(3);
    }

    private ExportSummary export(String sql, String name) {
        return lake.open().export(sql, out.resolve(name));
    }

    private String read(String name) throws IOException {
        try (InputStream file = Files.newInputStream(out.resolve(name));
                InputStream text = name.matches("(?i).*gz")
                        ? new GZIPInputStream(file)
                        : name.endsWith(".zst") ? new ZstdInputStream(file) : file) {
            return new String(text.readAllBytes(), UTF_8);
        }
    }
}
