package dev.wayload.internal.orc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.Counts;
import dev.wayload.LoadSummary;
import dev.wayload.Preview;
import dev.wayload.Wayload;
import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrcInputTest extends OrcFixture {
    private static final String IDS = "name: ids\ntables:\n  t: {files: '*.orc', columns: {id: int16}}\n";

    /// Each of the columns has a value that a recipe refuses, or a type that only a conversion fits.
    private static final String TABLE = """
            table = pa.table({
                'ID': pa.array([1, 2, 70000, 4, None], pa.int64()),
                'fare': [8.9, 2.675, 1.0, float('nan'), 3.0],
                'position': [{'lat': 48.1, 'lon': 11.5}, None, None, {'lat': None, 'lon': 1.0}, None],
                'tags': [['a', None], [], None, ['ü'], None],
                'raw': [b'S\\xc3\\xbcd', b'', None, b'\\xff', None],
                'born': [dt.date(1500, 2, 28), None, None, dt.date(9999, 12, 31), None],
                'at': pa.array([1718440200123456, None, 0, -86400000001, None], pa.timestamp('us', 'UTC')),
                'clock': pa.array([1718440200000000, None, 0, 1711852200000000, None], pa.timestamp('us')),
                'unused': [1, 2, 3, 4, 5]})
            """;

    private static final String RECIPE = """
            name: both
            tables:
              t:
                files: "*"
                columns:
                  id: int16
                  fare: "decimal(9,2)"
                  lat: {type: float64, from: position/lat}
                  tags: json
                  raw: string
                  born: date
                  at: timestamp
                  clock: {type: timestamp, wall_clock: true}
            """;

    @ParameterizedTest
    @ValueSource(strings = {"uncompressed", "zlib", "snappy", "lz4", "zstd"})
    void pyarrowsOrcLoadsAsItsParquetDoes(String codec) {
        python(TABLE + "orc.write_table(table, 'a.orc', compression='" + codec
                + "'); pq.write_table(table, 'a.parquet')");
        TestLake fromOrc = new TestLake(temp, "orc");
        TestLake fromParquet = new TestLake(temp, "parquet");

        LoadSummary summary = fromOrc.run(RECIPE, temp.resolve("a.orc"));
        fromParquet.run(RECIPE, temp.resolve("a.parquet"));

        assertThat(summary.tables().get("t")).isEqualTo(new Counts(3, 0, 0, 2));
        assertThat(summary.unnamedFields().get("t")).containsExactly("position/lon", "unused");
        for (String sql : List.of("FROM t", "SELECT line, reason, raw FROM rejects"))
            assertThat(fromOrc.lines(sql)).isEqualTo(fromParquet.lines(sql));
        fromOrc.assertSound();
    }

    @Test
    void aTimeWithNanosecondsIsRejectedAlone() {
        Path file = export(
                "SELECT make_timestamp_ns(1718440200000000000 + (range = 9000)::INT) AS t FROM range(9002)", "a.orc");

        lake.run(
                "name: times\ntables:\n  t: {files: '*.orc', columns: {t: {type: timestamp, wall_clock: true}}}\n",
                file);

        assertThat(lake.lines("SELECT t, count(*) FROM t GROUP BY t")).containsExactly("2024-06-15 08:30:00|9001");
        assertThat(lake.lines("SELECT line, reason LIKE '%more digits%' FROM rejects"))
                .containsExactly("9001|true");
    }

    @Test
    void pyarrowsUnionIsAStructWithOneValue() throws IOException, SQLException {
        python("u = pa.UnionArray.from_sparse(pa.array([0, 1], pa.int8()), [pa.array([7, 0]), pa.array(['', 'x'])])\n"
                + "orc.write_table(pa.table({'u': u}), 'a.orc')");

        assertThat(lake.lines("SELECT u.field0, u.field1 FROM " + readBack(temp.resolve("a.orc"))))
                .containsExactly("7|NULL", "NULL|x");
    }

    @ParameterizedTest
    @ValueSource(strings = {"in/a.orc", "in/a.data", "in.tar.gz"})
    void initGuessesARecipeThatPreviewAndRunTake(String input) throws IOException {
        byte[] bytes = Files.readAllBytes(
                export("SELECT id, price, {lat: 48.1::DOUBLE} AS position, seconds FROM things", "a.orc"));
        Path file = input.endsWith(".gz")
                ? Dump.EMPTY.with("a.orc", bytes).writeArchive(temp.resolve(input))
                : Dump.write(temp.resolve(input), bytes);

        String recipe = Wayload.guessRecipe(List.of(file.toString())).yaml();
        Preview.Table shown = lake.load(recipe, file).preview(2).tables().getFirst();

        assertThat(shown.types()).contains("int64", "decimal(18,2)", "float64", "timestamp");
        assertThat(shown.rows()).hasSize(2);
        assertThat(lake.run(recipe, file).tables().get(shown.name()).loaded()).isEqualTo(4);
    }

    @Test
    void aDamagedFileFailsAloneAndCommitsNothing() throws IOException {
        byte[] whole = Files.readAllBytes(
                export("SELECT (hash(range) % 30000)::SMALLINT AS id FROM range(20000)", "whole.zlib.orc"));
        byte[] torn = whole.clone();
        Arrays.fill(torn, 3, whole.length / 2, (byte) 0xFF);
        Path in = Dump.EMPTY
                .with("cut.orc", Arrays.copyOf(whole, whole.length - 9))
                .with("empty.orc", "")
                .with("html.orc", "<html>Not found</html>")
                .with("torn.orc", torn)
                .with("whole.orc", whole)
                .writeLoose(temp.resolve("in"));

        LoadSummary summary = lake.run(IDS, in);

        assertThat(summary.inputs().subList(0, 4))
                .allSatisfy(input -> assertThat(input.note())
                        .contains(".orc is cut off, damaged or not ORC: ")
                        .doesNotContain("\n"));
        assertThat(lake.lines("SELECT count(*) FROM t")).containsExactly("20000");
        lake.assertSound();
    }
}
