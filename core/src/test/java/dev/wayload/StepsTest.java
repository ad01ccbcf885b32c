package dev.wayload;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StepsTest extends LakeFixture {
    private static String recipe(String columns, String steps) {
        return "name: trips\ntables:\n  trips:\n    files: '*.csv'\n    columns: {" + columns + "}\n    steps:\n"
                + steps.indent(6);
    }

    private Counts run(String columns, String steps, String csv) {
        Dump.write(in.resolve("trips.csv"), csv);
        return lake.load(recipe(columns, steps), in)
                .maxRejected(100)
                .run()
                .tables()
                .get("trips");
    }

    @Test
    void eachStepSeesWhatTheOneBeforeLeft() {
        Counts counts = run("id: int32, name: string", """
                - derive:
                    name: upper(name)
                    twice: {type: int32, sql: id * 2, store: false}
                    label: {type: string, sql: "name || twice"}
                - filter: twice <> 4
                - distinct: [name]
                """, "id,name\n1,a\n2,b\n3,A\n4,b\n5,\n,c\n");

        assertThat(lake.lines("SELECT * EXCLUDE (_input) FROM trips"))
                .containsExactly("1|A|A2", "4|B|B8", "5|NULL|NULL");
        assertThat(counts).isEqualTo(new Counts(3, 2, 1, 0));
    }

    @Test
    void aFailingExpressionRejectsOnlyItsRowWithItsLine() {
        Counts counts = run("id: int32, code: string", """
                - filter: id > 1
                - derive: {number: {type: int32, sql: "code::INTEGER"}}
                """, "id,code\n1,x\n2,20\n3,thirty\n4,40\n");

        assertThat(counts).isEqualTo(new Counts(2, 1, 0, 1));
        assertThat(lake.lines("SELECT number FROM trips")).containsExactly("20", "40");
        assertThat(lake.lines("SELECT line, raw, reason FROM rejects"))
                .singleElement()
                .asString()
                .startsWith("4|3,thirty|Cannot compute number where code is 'thirty'");
    }

    /// DuckDB's optimizer takes parts of these out of a TRY, or TRY does not catch their failure.
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            s::INT + s::INT                               | 10
            s::INT BETWEEN 1 AND 6                        | true
            s::INT > 1 AND s::INT < 5                     | false
            CASE WHEN s::INT > 1 THEN 1 ELSE 0 END        | 1
            [s::INT]                                      | [5]
            hour(timezone(zone, TIMESTAMP '2024-01-01'))  | 23
            s::INT + hour(timezone(zone, DATE '2024-01-01'::TIMESTAMP)) | 28
            """)
    void anyKindOfFailureRejectsOnlyItsRows(String sql, String value) {
        String rows = IntStream.range(0, 100_000)
                .mapToObj(id -> id % 40_000 == 39_999 ? id + ",x,Nowhere\n" : id + ",5,Europe/Berlin\n")
                .collect(joining());
        Counts counts = run(
                "id: int32, s: string, zone: string",
                "- derive: {y: {type: string, sql: \"%s\"}}".formatted(sql),
                "id,s,zone\n" + rows);

        assertThat(counts).isEqualTo(new Counts(99_998, 0, 0, 2));
        assertThat(lake.lines("SELECT DISTINCT y FROM trips")).containsExactly(value);
        assertThat(lake.lines("SELECT line FROM rejects WHERE reason LIKE 'Cannot compute y where%Error%' ORDER BY 1"))
                .containsExactly("40001", "80001");
    }

    /// A failure after the first rows of a result reaches the driver in mid-stream.
    @Test
    void aFailureDeepInALargeFileLosesNoOtherRow() {
        String rows = IntStream.range(0, 300_000).mapToObj(id -> id + "\n").collect(joining());
        Counts counts = run("id: int32", """
                - derive: {n: {type: int64, sql: "(CASE WHEN id % 100000 = 99999 THEN 'x' ELSE '1' END)::BIGINT"}}
                """, "id\n" + rows);

        assertThat(counts).isEqualTo(new Counts(299_997, 0, 0, 3));
        assertThat(lake.lines("SELECT line FROM rejects ORDER BY line")).containsExactly("100001", "200001", "300001");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int32        | x / 2         | 1
            int8         | x * 50        | 100
            float32      | x * 1.5e38    | 3.0E38
            float32      | 10 ** (-15.0 * x) | 1.0E-30
            float64      | 1 / (5 - x)::DOUBLE * 3 | 1.0
            decimal(4,1) | x / 4         | 0.5
            """)
    void aResultThatDoesNotFitIsARejectAndNotChanged(String type, String sql, double fitting) {
        Counts counts = run("x: int8", "- derive: {y: {type: '%s', sql: '%s'}}".formatted(type, sql), "x\n2\n5\n");

        assertThat(counts).isEqualTo(new Counts(1, 0, 0, 1));
        assertThat(lake.lines("SELECT y FROM trips")).map(Double::valueOf).containsExactly(fitting);
    }

    @Test
    void arithmeticOnSmallIntegersDoesNotOverflow() {
        run(
                "day: int8, seats: uint16",
                "- derive: {n: {type: int32, sql: day * 24 - seats * 2}}",
                "day,seats\n7,65535\n");

        assertThat(lake.lines("SELECT n FROM trips")).containsExactly("-130902");
    }

    @Test
    void everyTypeComesBackFromSqlAsItWentIn() {
        String columns = """
                b: bool, i8: int8, u8: uint8, i16: int16, u16: uint16, i32: int32, u32: uint32, i64: int64, u64: uint64, \
                f32: float32, f64: float64, d4: 'decimal(4,2)', d18: 'decimal(18,3)', s: string, day: date, \
                instant: timestamp, clock: {type: timestamp, wall_clock: true, precision: seconds}""";
        String header = "b,i8,u8,i16,u16,i32,u32,i64,u64,f32,f64,d4,d18,s,day,instant,clock";
        String csv = header + """

                true,-128,255,-32768,65535,-2147483648,4294967295,-9223372036854775807,18446744073709551615,-0.1,1e-300,\
                -99.99,999999999999999.999,a text of more than twelve bytes: äö,1969-12-31,2024-06-15T08:30:00.25Z,1950-01-01 00:00:01
                false,,,,,,,,,,,,,short,,,
                """;
        Dump.write(in.resolve("trips.csv"), csv);
        TestLake plain = new TestLake(temp, "plain");
        plain.run(recipe(columns, "- distinct: all"), in);

        String identities = Arrays.stream(header.split(","))
                .map(name -> "    " + name + ": '\"" + name + "\"'\n")
                .collect(joining());
        assertThat(run(columns, "- derive:\n" + identities, csv)).isEqualTo(new Counts(2, 0, 0, 0));
        assertThat(lake.lines("FROM trips")).isEqualTo(plain.lines("FROM trips"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sum(id) > 0", "row_number() OVER () > 1", "random() < 0.5", "id IN (SELECT 1)"})
    void anExpressionOverMoreThanItsRowIsRefusedBeforeTheLakeOpens(String sql) {
        assertThatThrownBy(() -> run("id: int32", "- filter: " + sql, "id\n1\n"))
                .isInstanceOf(RecipeException.class)
                .hasMessageContaining("only on its own row");
        assertThat(lake.folder()).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void distinctKeepsTheFirstOfEachKeyWhateverTheMemoryAndCores(int threads) {
        Random random = new Random(threads);
        StringBuilder csv = new StringBuilder("n,a,b\n");
        Set<String> keys = new HashSet<>();
        long sumOfFirsts = 0;
        for (int n = 0; n < 1_500_000; n++) {
            String key = (random.nextInt(50) == 0 ? "" : random.nextInt(2000)) + ",k" + random.nextInt(1000);
            csv.append(n).append(',').append(key).append('\n');
            if (keys.add(key)) sumOfFirsts += n;
        }
        Dump.write(in.resolve("trips.csv"), csv.toString());

        lake.load(recipe("n: int32, a: int16, b: string", "- distinct: [a, b]"), in)
                .threads(threads)
                .memory(192L << 20)
                .run();

        assertThat(lake.lines("SELECT count(*), sum(n) FROM trips")).containsExactly(keys.size() + "|" + sumOfFirsts);
    }

    @ParameterizedTest
    @CsvSource({"string, x", "int32, 70000", "float64, 1.5"})
    void aValueThatNoKeyCanEqualIsAMissAndNoReject(String type, String odd) {
        Path zones = Dump.write(temp.resolve("zones.csv"), "id,borough\n0,Bronx\n1,Queens\n");
        String lookups =
                "lookups: {zones: {source: '%s', key: id, columns: {id: int16, borough: string}}}\n".formatted(zones);
        Dump.write(in.resolve("trips.csv"), "id\n1\n" + odd + "\n");

        lake.run(lookups + recipe("id: " + type, "- lookup: zones"), in);

        assertThat(lake.lines("SELECT borough FROM trips")).containsExactly("Queens", "NULL");
    }

    @Test
    void aLookedUpValueThatIsTooLongForItsFolderIsAReject() {
        Path zones = Dump.write(temp.resolve("zones.csv"), "id,borough\n1,Queens\n2," + "x".repeat(300) + "\n");
        String lookups =
                "lookups: {zones: {source: '%s', key: id, columns: {id: int32, borough: string}}}\n".formatted(zones);
        Dump.write(in.resolve("trips.csv"), "id\n1\n2\n1\n");

        lake.run(lookups + recipe("id: int32", "- lookup: zones") + "    partition: [borough]\n", in);

        assertThat(lake.lines("SELECT borough FROM trips")).containsExactly("Queens", "Queens");
        assertThat(lake.lines("SELECT reason FROM rejects"))
                .singleElement()
                .asString()
                .contains("a partition's value");
    }
}
