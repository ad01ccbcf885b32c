package dev.wayload.internal.orc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.WayloadException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest extends OrcFixture {
    /// `$n` is a new 64-bit number at each mention. A fifth of all values, at any depth, are NULL.
    private static final List<String> VALUES = List.of(
            "$n % 2 = 0",
            "($n % 256)::UTINYINT",
            "(($n % 256)::INTEGER - 128)::TINYINT",
            "($n % 4294967296)::UINTEGER",
            "($n::HUGEINT - 9223372036854775808)::BIGINT",
            "$n",
            "$n::HUGEINT * -1000000000000000000",
            "($n / 7e15)::FLOAT",
            "-($n / 3e9)",
            "(($n % 1999)::INTEGER - 999)::DECIMAL(3,0) * 0.001",
            "(($n % 1999999999999999999)::BIGINT - 999999999999999999)::DECIMAL(18,0)",
            "$n::DECIMAL(20,0) * -0.0000000001",
            "repeat('ü' || $n % 9, ($n % 12)::INTEGER)",
            "unhex(hex($n))",
            "DATE '0001-01-01' + ($n % 3652059)::INTEGER",
            "TIMESTAMP '0001-01-01' + to_microseconds(($n % 315537897600000000)::BIGINT)",
            "(TIMESTAMP '1969-01-01' + to_microseconds(($n % 63072000000000)::BIGINT))::TIMESTAMPTZ");

    static Stream<Arguments> files() {
        return Stream.of("a.orc", "a.zlib.orc", "a.snappy.orc", "a.br.orc", "a.arrow", "a.zstd.feather")
                .flatMap(name ->
                        IntStream.range(0, 2).mapToObj(seed -> Arguments.of(name, 31L * name.hashCode() + seed)));
    }

    @ParameterizedTest
    @MethodSource("files")
    void randomTablesComeBackTheSame(String name, long seed) throws IOException, SQLException {
        Random random = new Random(seed);
        StringJoiner columns =
                new StringJoiner(", ", "SELECT range, ", " FROM range(" + random.nextInt(1, 20_000) + ")");
        for (int i = 0; i < VALUES.size(); i++)
            columns.add(value(random, VALUES.get(i), random.nextInt(3)) + " AS c" + i);

        String file = readBack(export(columns.toString(), name));

        assertThat(asText("FROM " + file)).isEqualTo(asText(columns.toString()));
    }

    private List<String> asText(String sql) {
        return lake.lines("SELECT sum(hash(range, COLUMNS(*)::VARCHAR)) FROM (" + sql + ")");
    }

    private static String value(Random random, String plain, int depth) {
        String number = "hash(range + " + random.nextInt() + "::BIGINT)";
        String value = depth == 0
                ? plain.replace("$n", "hash(range + " + random.nextInt() + "::BIGINT)")
                : switch (random.nextInt(3)) {
                    case 0 ->
                        "[%s, %s][:(%s %% 3)::INTEGER]"
                                .formatted(value(random, plain, 0), value(random, plain, 0), number);
                    case 1 -> "{'a b': " + value(random, plain, depth - 1) + ", n: range}";
                    default -> "MAP {'k': " + value(random, plain, depth - 1) + "}";
                };
        return "CASE WHEN " + number + " % 5 > 0 THEN " + value + " END";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.orc   | 'x'::ENUM('HUGEINT)', 'it''s', 'x')       | VARCHAR   | x
            a.arrow | ['x'::ENUM('x')]                          | VARCHAR[] | [x]
            a.orc   | INTERVAL 1 MICROSECOND                    | VARCHAR   | 00:00:00.000001
            a.orc   | TIME '08:30:00'                           | VARCHAR   | 08:30:00
            a.arrow | TIMETZ '08:30:00+02'                      | VARCHAR   | 08:30:00+02
            a.orc   | '00000000-0000-0000-0000-000000000001'::UUID | VARCHAR | 00000000-0000-0000-0000-000000000001
            a.orc   | [1, 2]::UTINYINT[2]                       | SMALLINT[] | [1, 2]
            a.orc   | TIMESTAMP_S '1500-01-01 00:00:01'         | TIMESTAMP | 1500-01-01 00:00:01
            a.orc   | TIMESTAMP_NS '2024-06-15 08:30:00.123456789' | VARCHAR | 2024-06-15T08:30:00.123456789
            a.orc   | 'nan'::DOUBLE                             | DOUBLE    | nan
            a.orc   | {'UBIGINT)': 1}                           | STRUCT("UBIGINT)" INTEGER) | {'UBIGINT)': 1}
            """)
    void aTypeThatTheFormatLacksIsConverted(String name, String value, String type, String text)
            throws IOException, SQLException {
        assertThat(lake.lines("SELECT typeof(v), v FROM " + readBack(export("SELECT " + value + " AS v", name))))
                .containsExactly(type + "|" + text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.orc   | SELECT TIMESTAMP '1969-12-31 23:59:59.5' AS v | column v has a time within the last second of 1969
            a.orc   | SELECT 'infinity'::DATE AS v                  | column v has an infinite date
            a.orc   | SELECT '-infinity'::TIMESTAMP AS v            | column v has an infinite time
            a.arrow | SELECT union_value(n := 1) AS v               | Cast it to JSON
            a.arrow | SELECT 170141183460469231731687303715884105727 | DECIMAL(38,0)
            a.arrow | SELECT CASE WHEN range < 2000000 THEN 1 ELSE error('too far') END FROM range(2000001) | too far
            a.orc   | SELECT CASE WHEN range < 2000000 THEN 1 ELSE error('too far') END FROM range(2000001) | too far
            a.snappy.arrow | SELECT 1                               | Choose one of none, zstd.
            """)
    void whatCannotBeWrittenLeavesNoFile(String name, String sql, String reason) throws IOException {
        Path out = Files.createDirectory(temp.resolve("out"));

        assertThatThrownBy(() -> export(sql, "out/" + name))
                .isInstanceOf(WayloadException.class)
                .hasMessageContaining(reason)
                .hasMessageNotContaining("Jni");
        assertThat(out).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"orc", "arrow"})
    void emptyAndSplitResultsAreWholeFiles(String suffix) throws IOException, SQLException {
        lake.open().split("SELECT id, city FROM things").per(List.of("city")).to(temp + "/out/{city}." + suffix);

        assertThat(lake.lines("FROM " + readBack(temp.resolve("out/Oslo." + suffix))))
                .containsExactly("1|Oslo", "2|Oslo", "3|Oslo");
        assertThat(lake.lines("SELECT count(city) FROM " + readBack(export("FROM things LIMIT 0", "none." + suffix))))
                .containsExactly("0");
    }
}
