package dev.wayload.internal.clickhouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.Adjustment;
import dev.wayload.LoadSummary;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Values on their way into columns of other types than the recipe's.
class ConversionsTest extends ClickHouseFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            int32                               | Int8                        | -128                    | -128                    | exact
            int32                               | Int8                        | 128                     |                         | rejected
            int8                                | UInt64                      | -1                      |                         | rejected
            uint64                              | Int64                       | 9223372036854775808     |                         | rejected
            uint8                               | Int16                       | 255                     | 255                     | exact
            int32                               | Int32                       |                         | 0                       | defaulted
            int32                               | Int32 DEFAULT n + 6         |                         | 7                       | defaulted
            int32                               | Nullable(Int32) DEFAULT 7   |                         | \\N                     | exact
            bool                                | UInt8                       | true                    | 1                       | exact
            int64                               | Float32                     | 16777217                | 16777216                | rounded
            float64                             | Float32                     | 0.1                     | 0.1                     | exact
            float64                             | Float32                     | 0.123456789             | 0.12345679              | rounded
            float32                             | Float64                     | 0.1                     | 0.1                     | exact
            'decimal(6,3)'                      | Decimal(4, 1)               | -1.25                   | -1.3                    | rounded
            'decimal(8,3)'                      | Decimal(4, 1)               | 999.96                  |                         | rejected
            'decimal(6,3)'                      | Decimal(38, 10)             | -1.255                  | -1.255                  | exact
            'decimal(6,2)'                      | Float64                     | 17.05                   | 17.05                   | exact
            int16                               | Decimal(9, 4)               | -300                    | -300                    | exact
            date                                | Date                        | 1969-12-31              |                         | rejected
            date                                | Date                        | 2149-06-06              | 2149-06-06              | exact
            timestamp                           | DateTime('UTC')             | 2024-06-15T08:30:00.9Z  | 2024-06-15 08:30:00     | rounded
            timestamp                           | DateTime('UTC')             | 1969-12-31T23:59:59Z    |                         | rejected
            timestamp                           | DateTime64(6, 'Asia/Tokyo') | 2024-06-15T08:30:00.25Z | 2024-06-15 17:30:00.250000 | exact
            {type: timestamp, wall_clock: true} | DateTime('Europe/Berlin')   | 2024-06-15 08:30:00     | 2024-06-15 08:30:00     | exact
            {type: timestamp, wall_clock: true} | DateTime('Europe/Berlin')   | 2024-03-31 02:30:00     | 2024-03-31 03:30:00     | skipped_time
            string                              | Enum8('x' = 1, 'y' = 2)     | y                       | y                       | exact
            string                              | Enum8('x' = 1, 'y' = 2)     |                         | x                       | defaulted
            string                              | UUID                        |                         | 00000000-0000-0000-0000-000000000000 | defaulted
            string                              | Nullable(IPv4)              | 10.0.0.2                | 10.0.0.2                | exact
            string                              | Nullable(IPv4)              |                         | \\N                     | exact
            string                              | JSON                        |                         | {}                      | defaulted
            string                              | LowCardinality(String)      |                         | ""                      | defaulted
            string                              | String DEFAULT 'none'       |                         | none                    | defaulted
            """)
    void aValueArrivesExactlyOrIsAccountedFor(String type, String column, String written, String stored, String fate) {
        sql("CREATE TABLE $.t (n Int8, v " + column + ") ENGINE = MergeTree ORDER BY n");
        deliver("a.csv", "n,v\n1," + Objects.toString(written, "") + "\n");

        LoadSummary summary = load(recipe("columns: {n: int8, v: " + type + "}"))
                .maxRejected(100)
                .run();

        if (fate.equals("rejected")) {
            assertThat(sql("SELECT line, raw, reason FROM $.rejects"))
                    .singleElement()
                    .asString()
                    .startsWith("2|1," + written)
                    .contains("out of range");
        }
        assertThat(sql("SELECT n, v FROM $.t")).isEqualTo(stored == null ? List.of() : List.of("1|" + stored));
        assertThat(summary.adjustments())
                .isEqualTo(
                        fate.matches("exact|rejected")
                                ? Map.of()
                                : Map.of(
                                        new Adjustment(
                                                "t", "v", Adjustment.Kind.valueOf(fate.toUpperCase(Locale.ROOT))),
                                        1L));
        assertSound();
    }

    /// The sizes cross each width of a dictionary's places. ClickHouse's own CSV reader is the oracle.
    @ParameterizedTest
    @ValueSource(ints = {1, 254, 255, 256, 70_000, 1_000_000})
    void randomRowsArriveAsClickHouseReadsThem(int distinct) {
        Random random = new Random(distinct);
        StringBuilder csv = new StringBuilder();
        for (int row = 0; row < Math.min(200_000, 20 * distinct); row++) {
            int value = random.nextInt(distinct);
            csv.append(row)
                    .append(',')
                    .append(random.nextInt(9) == 0 ? "" : "é" + value)
                    .append(',')
                    .append(random.nextInt(9) == 0 ? "" : random.nextLong())
                    .append(',')
                    .append(value % 3)
                    .append('\n');
        }
        deliver("a.csv", "n,s,i,p\n" + csv);
        load(recipe("columns: {n: int32, s: string, i: int64, p: int8}, partition: p, sort: [i]"))
                .run();

        sql("CREATE TABLE $.oracle (n Int32, s Nullable(String), i Nullable(Int64), p Int8) ENGINE = Memory");
        sql("INSERT INTO $.oracle FORMAT CSV\n" + csv);
        String digest = "SELECT count(), sum(cityHash64(toString((n, s, i, p)))) FROM $.";
        assertThat(sql(digest + "t")).isEqualTo(sql(digest + "oracle"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UUID", "IPv4", "IPv6", "FixedString(2)"})
    void textThatANullableColumnCannotParseNeverBecomesNull(String type) {
        sql("CREATE TABLE $.t (n Int8, v Nullable(" + type + ")) ENGINE = MergeTree ORDER BY n");
        deliver("a.csv", "n,v\n1,north\n2,\n");

        assertThatThrownBy(load(recipe("columns: {n: int8, v: string}"))::run)
                .hasMessageContaining(".t.v cannot hold 1 of the values");

        assertThat(sql("SELECT n FROM $.t")).isEmpty();
    }
}
