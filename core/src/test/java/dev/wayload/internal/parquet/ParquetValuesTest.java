package dev.wayload.internal.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.batch.Draws;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// DuckDB, given nothing but the file, reads back what went in.
class ParquetValuesTest {
    private static final List<String> TYPES =
            Draws.TYPES.stream().map(Draws.Type::yaml).toList();

    @TempDir
    Path temp;

    /// One row; constants; only NULLs; small and large dictionaries; no dictionary.
    @ParameterizedTest
    @CsvSource({"1, 1, 0", "100, 1, 0", "100, 1, 100", "3000, 5, 10", "3000, 700, 0", "3001, 9000, 0", "3001, 9000, 30"
    })
    void readsEveryTypeExactly(int count, int distinct, int nullPercent) throws IOException, SQLException {
        Random random = new Random(1);
        List<List<Object>> pools = Draws.TYPES.stream()
                .map(type -> Draws.listOf(distinct, () -> type.values().apply(random)))
                .toList();
        Function<List<Object>, Object> draw =
                pool -> random.nextInt(100) < nullPercent ? null : Draws.pick(random, pool);

        assertReadBack(TYPES, Draws.listOf(count, () -> pools.stream().map(draw).toList()));
    }

    @Test
    void declaresEveryType() throws IOException {
        List<String> types = new ArrayList<>(TYPES);
        types.addAll(List.of("json", "timestamp, wall_clock: true", "timestamp, precision: seconds"));
        List<Object> row = Arrays.asList(new Object[types.size()]);
        row.set(types.size() - 2, "1969-12-31 23:59:59.999999");
        row.set(types.size() - 1, "2024-06-15T08:30:01+02:00");

        WrittenFile file = WrittenFile.of(temp, types, "", List.of(row));

        String scan = "FROM read_parquet('" + file.path() + "')";
        assertThat(file.lake().lines("SELECT column_type FROM (DESCRIBE " + scan + ")"))
                .containsExactly(
                        ("BOOLEAN;TINYINT;SMALLINT;INTEGER;BIGINT;UTINYINT;USMALLINT;UINTEGER;UBIGINT;FLOAT;DOUBLE;"
                                        + "DECIMAL(9,2);DECIMAL(18,6);VARCHAR;DATE;TIMESTAMP WITH TIME ZONE;VARCHAR;TIMESTAMP;"
                                        + "TIMESTAMP WITH TIME ZONE;INTEGER")
                                .split(";", -1));
        assertThat(file.lake().lines("SELECT c17, c18 " + scan))
                .containsExactly("1969-12-31 23:59:59.999999|2024-06-15 06:30:01+00");
    }

    @Test
    void readsTextsThatAreLongerThanAPage() throws IOException, SQLException {
        assertReadBack(
                List.of("string"),
                IntStream.range(0, 2000)
                        .mapToObj(row -> List.<Object>of(row + "ü".repeat(row / 5 == 100 ? 700_000 : row % 70)))
                        .toList());
    }

    private void assertReadBack(List<String> types, List<List<Object>> rows) throws IOException, SQLException {
        WrittenFile.of(temp, types, "", rows).assertDuckDbReads(rows);
    }
}
