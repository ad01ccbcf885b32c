package dev.wayload.internal.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.internal.batch.Draws;
import dev.wayload.internal.batch.PageStyle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.Encoding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class EncodingsTest {
    @TempDir
    Path temp;

    /// Lengths around the ends of miniblocks and blocks; in each, columns of every type and of steps of every width.
    @ParameterizedTest
    @EnumSource(names = "SPLIT", mode = EnumSource.Mode.EXCLUDE)
    void duckDbReadsBackRandomValues(PageStyle.Encoding encoding) throws IOException, SQLException {
        Random random = new Random(encoding.word().hashCode());
        List<String> types =
                new ArrayList<>(Draws.TYPES.stream().map(Draws.Type::yaml).toList());
        types.addAll(Collections.nCopies(Long.SIZE, "int64"));
        for (int count : List.of(1, 2, 33, 129, 130, 2100)) {
            List<List<Object>> columns = new ArrayList<>();
            for (Draws.Type type : Draws.TYPES) {
                List<Object> pool = Draws.listOf(
                        1 + random.nextInt(count), () -> type.values().apply(random));
                int nullPercent = Draws.pick(random, List.of(0, 0, 20, 100));
                columns.add(
                        Draws.listOf(count, () -> random.nextInt(100) < nullPercent ? null : Draws.pick(random, pool)));
            }
            for (int bits = 1; bits <= Long.SIZE; bits++) columns.add(walk(random, count, bits));
            List<List<Object>> rows = IntStream.range(0, count)
                    .mapToObj(row ->
                            columns.stream().map(column -> column.get(row)).toList())
                    .toList();
            WrittenFile.of(
                            temp.resolve("rows" + count),
                            types,
                            "parquet: {level: 1, encoding: " + encoding.word() + "}",
                            rows)
                    .assertDuckDbReads(rows);
        }
    }

    private static List<Object> walk(Random random, int count, int bits) {
        long[] place = {random.nextLong()};
        return Draws.listOf(count, () -> place[0] += random.nextLong() >> (Long.SIZE - bits));
    }

    @ParameterizedTest
    @CsvSource({"zstd, ZSTD", "gzip, GZIP", "brotli, BROTLI", "snappy, SNAPPY", "none, UNCOMPRESSED"})
    void aColumnOverridesItsTable(String codec, CompressionCodec declared) throws IOException, SQLException {
        Random random = new Random(1);
        List<List<Object>> rows = Draws.listOf(5000, () -> List.of(random.nextLong(9), random.nextDouble(), "a"));
        WrittenFile file = WrittenFile.of(
                temp,
                List.of("int64", "float64", "string"),
                "parquet: {encoding: delta, level: 19, portable: false, columns: {c1: {encoding: split, codec: " + codec
                        + "}}}",
                rows);

        file.assertDuckDbReads(rows);
        assertThat(IntStream.range(0, 3)
                        .mapToObj(column -> chunk(file, column).getEncodings().getLast()))
                .containsExactly(Encoding.DELTA_BINARY_PACKED, Encoding.BYTE_STREAM_SPLIT, Encoding.RLE_DICTIONARY);
        assertThat(chunk(file, 0).getCodec()).isEqualTo(CompressionCodec.ZSTD);
        assertThat(chunk(file, 1).getCodec()).isEqualTo(declared);
    }

    /// Once this fails, [PageStyle#hidesFromQueries] can go.
    @Test
    void duckDbRefusesSplitIntegers() throws IOException {
        List<List<Object>> rows = List.of(List.of(1L), List.of(2L));
        WrittenFile file = WrittenFile.of(temp, List.of("int64"), "parquet: {portable: false, encoding: split}", rows);

        assertThatThrownBy(() -> file.assertDuckDbReads(rows))
                .isInstanceOf(SQLException.class)
                .hasMessageContaining("BYTE_STREAM_SPLIT");
    }

    /// Each row group repeats its dictionary, so one that pays in a large group does not in small ones.
    @ParameterizedTest
    @CsvSource({"2097152, RLE_DICTIONARY", "8192, DELTA_BINARY_PACKED"})
    void theTrialKnowsTheSizeOfRowGroups(int groupRows, Encoding expected) throws IOException {
        Random random = new Random(1);
        List<Integer> pool = Draws.listOf(30_000, () -> random.nextInt(1 << 23));
        List<List<Integer>> rows = Draws.listOf(400_000, () -> List.of(Draws.pick(random, pool)));

        WrittenFile file = WrittenFile.of(temp, List.of("int64"), "row_groups: {rows: " + groupRows + "}", rows);

        assertThat(chunk(file, 0).getEncodings()).endsWith(expected);
    }

    @Test
    void withALevelTheTrialFindsTheSmallestPortableEncoding() throws IOException {
        Random random = new Random(1);
        List<Object> steps = walk(random, 20_000, 5);
        List<Long> pool = Draws.listOf(300, random::nextLong);
        List<List<Object>> rows = steps.stream()
                .map(step -> List.of(step, Draws.pick(random, pool)))
                .toList();
        List<WrittenFile> files = new ArrayList<>();
        for (PageStyle.Encoding encoding : PageStyle.Encoding.values()) {
            String options = "parquet: {level: 5, encoding: " + encoding.word() + "}";
            if (encoding.isPortable())
                files.add(WrittenFile.of(temp.resolve(encoding.word()), List.of("int64", "int64"), options, rows));
        }

        for (int column : List.of(0, 1)) {
            List<Long> sizes = files.stream()
                    .map(file -> chunk(file, column).getTotal_compressed_size())
                    .toList();
            assertThat(sizes.getFirst()).isEqualTo(Collections.min(sizes)).isLessThan(Collections.max(sizes));
        }
    }

    private static ColumnMetaData chunk(WrittenFile file, int column) {
        try {
            return file.footer()
                    .getRow_groups()
                    .getFirst()
                    .getColumns()
                    .get(column)
                    .getMeta_data();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
