package dev.wayload.bench;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.batch.PageStyle;
import dev.wayload.samples.TransitDay;
import dev.wayload.testing.Dump;
import dev.wayload.testing.EveryType;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/// A table's folder is the table, to other programs too.
class OutsideReadersTest {
    private static TestLake lake;

    @TempDir
    Path temp;

    @BeforeAll
    static void load(@TempDir Path folder) throws IOException {
        lake = new TestLake(folder);
        for (int day = 15; day <= 16; day++) {
            Path archive = folder.resolve(day + ".tar.zst");
            new TransitDay(LocalDate.of(2024, 6, day), 20, 1).writeArchive(archive);
            lake.run("mvg", archive);
        }
        lake.run(EveryType.RECIPE, Dump.write(folder.resolve("things.json"), EveryType.RECORDS));
    }

    @ParameterizedTest
    @EnumSource
    void readsTheMvgTables(OutsideReader reader) throws SQLException {
        for (String table : List.of("responses", "requests", "rejects")) assertReadsPlainly(reader, table);
    }

    @ParameterizedTest
    @EnumSource
    void readsEveryType(OutsideReader reader) throws SQLException {
        assertReadsPlainly(reader, "things");
    }

    @ParameterizedTest
    @EnumSource
    void readsANullPartition(OutsideReader reader) throws SQLException {
        assertSameThings(reader, EveryType.RECORDS + EveryType.RECORD_OF_NOWHERE);
    }

    @ParameterizedTest
    @EnumSource
    void readsPartitionValuesThatAreEscapedInTheFoldersName(OutsideReader reader) throws SQLException {
        assertSameThings(
                reader, EveryType.RECORDS.replace("Oslo", "München Ost/de:1").replace("Bergen", "NULL"));
    }

    /// One table has a column for each encoding and type, and the codecs go round.
    @ParameterizedTest
    @EnumSource
    void readsEveryPortableEncodingAndCodec(OutsideReader reader) throws SQLException {
        assertReadsEncodings(
                reader,
                Stream.of(PageStyle.Encoding.values())
                        .filter(PageStyle.Encoding::isPortable)
                        .toList());
    }

    @ParameterizedTest
    @EnumSource(names = {"PYARROW", "POLARS", "CLICKHOUSE"})
    void readsSplitIntegers(OutsideReader reader) throws SQLException {
        assertReadsEncodings(reader, List.of(PageStyle.Encoding.SPLIT));
    }

    private void assertReadsEncodings(OutsideReader reader, List<PageStyle.Encoding> encodings) throws SQLException {
        Random random = new Random(1);
        StringBuilder csv = new StringBuilder("int32,int64\n");
        for (int row = 0, step = 0; row < 20_000; row++) {
            step += random.nextInt() >> (row % 1000 == 999 ? 0 : 31 - row / 700);
            csv.append(row % 17 == 0 ? "" : step)
                    .append(',')
                    .append(random.nextLong() >> (row / 300 % 64))
                    .append('\n');
        }
        Path input = Dump.write(temp.resolve("steps.csv"), csv.toString());
        List<String> columns = new ArrayList<>();
        List<PageStyle.Codec> codecs = List.of(PageStyle.Codec.values());
        List<String> styles = new ArrayList<>();
        for (PageStyle.Encoding encoding : encodings) {
            for (String type : List.of("int32", "int64")) {
                PageStyle.Codec codec = codecs.get(styles.size() % codecs.size());
                columns.add("%1$s_%2$s: {type: %2$s, from: %2$s}".formatted(encoding.word(), type));
                styles.add("%1$s_%2$s: {encoding: %1$s, codec: %3$s}".formatted(encoding.word(), type, codec.word()));
            }
        }
        String recipe = "name: steps\ntables: {t: {files: '*.csv', columns: {" + String.join(", ", columns) + "}, %s}}";
        TestLake usual = new TestLake(temp, "usual");
        usual.run(recipe.formatted(""), input);
        TestLake styled = new TestLake(temp, "styled");
        styled.run(recipe.formatted("parquet: {portable: false, columns: {" + String.join(", ", styles) + "}}"), input);
        Path copy = temp.resolve("copy.parquet");
        reader.copy(styled.folder().resolve("t"), copy);
        assertSameValues(copy, usual, "t");
    }

    private void assertSameThings(OutsideReader reader, String records) throws SQLException {
        TestLake things = new TestLake(temp);
        things.run(EveryType.RECIPE, Dump.write(temp.resolve("things.json"), records));
        Path copy = temp.resolve("copy.parquet");
        reader.copyDecoding(List.of("day", "city"), things.folder().resolve("things"), copy);
        assertSameValues(copy, things, "things");
    }

    private void assertReadsPlainly(OutsideReader reader, String table) throws SQLException {
        Path copy = temp.resolve(table + ".parquet");
        reader.copy(lake.folder().resolve(table), copy);
        assertSameValues(copy, lake, table);
    }

    /// Readers choose their own types for partition columns, so their values are cast to the table's.
    private static void assertSameValues(Path copy, TestLake source, String table) {
        String casts = source.rows("DESCRIBE " + table).stream()
                .map(column -> '"' + column.get(0) + "\"::" + column.get(1))
                .collect(joining(", "));
        String theirs = "(SELECT " + casts + " FROM '" + copy + "')";

        assertThat(source.lines("FROM " + theirs + " EXCEPT ALL FROM " + table + " LIMIT 5"))
                .as("rows that %s does not have", table)
                .isEmpty();
        assertThat(source.digest(theirs)).isEqualTo(source.digest(table)).doesNotStartWith("0|");
    }
}
