package dev.wayload.internal.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.apache.parquet.format.Statistics;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// A wrong bound makes readers skip rows that a query wants.
class ParquetBoundsTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bool           | true false               | 00               | 01
            int8           | 1 -2 0                   | feffffff         | 01000000
            uint32         | 4294967295 1 2           | 01000000         | ffffffff
            uint64         | 1 9223372036854775808    | 0100000000000000 | 0000000000000080
            float32        | -1 -2 1                  | 000000c0         | 0000803f
            float32        | 0 1                      | 00000080         | 0000803f
            float64        | -1 -0.0                  | 000000000000f0bf | 0000000000000000
            "decimal(9,2)" | 2.56 -0.01               | ffffffff         | 00010000
            date           | 1970-01-02 1969-12-31    | ffffffff         | 01000000
            string         | 🚋 a ﬁ Z                 | 5a               | f09f9a8b
            """)
    void boundsFollowTheOrderOfTheType(String type, String values, String min, String max) throws IOException {
        Statistics statistics = statistics(type, values.split(" ", -1));

        assertThat(HexFormat.of().formatHex(statistics.getMin_value())).isEqualTo(min);
        assertThat(HexFormat.of().formatHex(statistics.getMax_value())).isEqualTo(max);
    }

    /// Among these are the last characters of one byte, before the surrogates, and of all.
    @ParameterizedTest
    @ValueSource(ints = {'z', 0x7F, 'ü', 0xD7FF, 0xFFFF, 0x1F68B, 0x10FFFF})
    void aLongTextHasShortValidBoundsAroundIt(int codePoint) throws IOException {
        String text = "a" + Character.toString(codePoint).repeat(200);
        byte[] bytes = text.getBytes(UTF_8);

        Statistics statistics = statistics("string", text);

        assertThat(Arrays.compareUnsigned(statistics.getMin_value(), bytes)).isNegative();
        assertThat(Arrays.compareUnsigned(statistics.getMax_value(), bytes)).isPositive();
        assertThat(List.of(statistics.isIs_min_value_exact(), statistics.isIs_max_value_exact()))
                .containsOnly(false);
        for (byte[] bound : List.of(statistics.getMin_value(), statistics.getMax_value())) {
            assertThat(bound).hasSizeLessThan(100).isEqualTo(new String(bound, UTF_8).getBytes(UTF_8));
        }
    }

    private Statistics statistics(String type, String... values) throws IOException {
        WrittenFile file = WrittenFile.of(
                temp, List.of(type), "", Arrays.stream(values).map(List::of).toList());
        return file.footer()
                .getRow_groups()
                .getFirst()
                .getColumns()
                .getFirst()
                .getMeta_data()
                .getStatistics();
    }
}
