package dev.wayload.bench;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import dev.wayload.testing.EveryType;
import dev.wayload.testing.Installed;
import dev.wayload.testing.Program;
import dev.wayload.testing.TestLake;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Other programs read from an export what the lake has.
class OutsideExportReadersTest {
    /// The first record's times lie in the last second of 1969, which ORC cannot hold.
    private static final String THINGS =
            "SELECT * REPLACE (millis - INTERVAL 1 DAY AS millis, micros - INTERVAL 1 DAY AS micros,"
                    + " clock - INTERVAL 1 DAY AS clock, nested::VARCHAR AS nested), [id, NULL] AS list, {a: text} AS pair FROM things";

    private static final String LINES = "SELECT id, city, price FROM things";

    private static TestLake lake;

    @TempDir
    Path temp;

    @BeforeAll
    static void load(@TempDir Path folder) {
        lake = new TestLake(folder);
        lake.run(EveryType.RECIPE, Dump.write(folder.resolve("things.json"), EveryType.RECORDS));
    }

    @ParameterizedTest
    @CsvSource({
        "a.orc, orc",
        "a.zlib.orc, orc",
        "a.snappy.orc, orc",
        "a.arrow, feather",
        "a.zstd.feather, feather",
        "a.br.parquet, parquet",
        "a.gz.parquet, parquet"
    })
    void pyarrowReadsEveryType(String name, String module) {
        lake.open().export(THINGS, temp.resolve(name));

        String script =
                "import pyarrow.%s as f, pyarrow.parquet as pq; pq.write_table(f.read_table('%s'), 'copy.parquet')"
                        .formatted(module, name);
        Program.run(temp, Installed.by("install-readers", temp), "-c", script).expect(0);

        assertCopyEquals(THINGS);
    }

    @Test
    void nothingLiesUnderANullInArrow() {

        lake.open()
                .export(
                        "SELECT try_cast(CASE WHEN i % 2 = 0 THEN '7' END AS INTEGER) + i AS n, [CASE WHEN i < 0 THEN i END] AS list FROM range(5000) AS _(i)",
                        temp.resolve("a.arrow"));

        String script = """
        import pyarrow.feather as f
        table = f.read_table('a.arrow')
        for values in table['n'].chunks + [chunk.values for chunk in table['list'].chunks]:
            raw = memoryview(values.buffers()[1]).cast('B').cast('q')
            print(values.null_count, sum(raw[i] != 0 for i in range(len(values)) if not values[i].is_valid))""";
        assertThat(Program.run(temp, Installed.by("install-readers", temp), "-c", script)
                        .expect(0)
                        .out())
                .isEqualTo("2500 0\n5000 0\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.orc", "a.zstd.arrow"})
    void clickHouseReadsEveryType(String name) {
        assertClickHouseReads(THINGS, name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.csv.xz", "a.jsonl.br"})
    void clickHouseReadsCompressedText(String name) {
        assertClickHouseReads(LINES, name);
    }

    private void assertClickHouseReads(String sql, String name) {
        lake.open().export(sql, temp.resolve(name));

        List<String> command =
                ClickHouseContender.command(Installed.by("install-clickhouse", temp), temp.resolve("clickhouse"));
        String copy = "INSERT INTO FUNCTION file('" + temp.resolve("copy.parquet") + "') SELECT * FROM file('"
                + temp.resolve(name) + "')";
        // An insert that fails may still end with status 0.
        assertThat(Program.startWithInput(temp, copy, command).await().expect(0).err())
                .isEmpty();

        assertCopyEquals(sql);
    }

    /// Readers choose their own types, so their values are cast to the lake's.
    private void assertCopyEquals(String sql) {
        String casts = lake.rows("DESCRIBE " + sql).stream()
                .map(column -> '"' + column.get(0) + "\"::" + column.get(1))
                .collect(joining(", "));
        assertThat(lake.lines("SELECT " + casts + " FROM '" + temp.resolve("copy.parquet") + "'"))
                .hasSize(4)
                .isEqualTo(lake.lines(sql));
    }
}
