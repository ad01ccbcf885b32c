package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Program.Result;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueryCommandTest extends CommandFixture {
    @BeforeEach
    void load() {
        run().expect(0);
    }

    @Test
    void aTableAlignsNumbersRightAndTextLeft() {
        assertThat(query("SELECT id * 50 AS n, nullif('x' || id, 'x2') AS text FROM trips ORDER BY id", "table"))
                .isEqualTo("  n  text\n 50  x1\n100  NULL\n150  x3\n");
    }

    @Test
    void csvHasAHeaderAndNullAsAnEmptyField() {
        assertThat(query("SELECT NULL AS a, '' AS b, 'x,\"y\"' AS c, 'ü' || chr(10) AS \"d,e\", 1.50 AS f", "csv"))
                .isEqualTo("a,b,c,\"d,e\",f\n,\"\",\"x,\"\"y\"\"\",\"ü\n\",1.50\n");
    }

    @Test
    void jsonKeepsTypes() {
        assertThat(query(
                        "SELECT 1 AS a, NULL AS b, '007' AS c, 0.50 AS d, 'nan'::DOUBLE AS e, [true] AS f, 1e100 AS g",
                        "json"))
                .isEqualTo("[{\"a\":1,\"b\":null,\"c\":\"007\",\"d\":0.50,\"e\":null,\"f\":[true],\"g\":1e+100}]\n");
    }

    @Test
    void jsonOfADecimalWithNoWholeDigitsIsValid() {
        assertThat(query("SELECT 0.5::DECIMAL(2,2) AS a, -0.5::DECIMAL(2,2) AS b", "json"))
                .isEqualTo("[{\"a\":0.50,\"b\":-0.50}]\n");
    }

    @Test
    void anEmptyResultIsStillWellFormed() {
        assertThat(query("SELECT id FROM trips LIMIT 0", "csv")).isEqualTo("id\n");
        assertThat(query("SELECT id FROM trips LIMIT 0", "json")).isEqualTo("[]\n");
    }

    @Test
    void timesAreInUtcWhateverTheMachinesZone() {
        assertThat(query("SELECT to_timestamp(0) AS t", "csv")).isEqualTo("t\n1970-01-01 00:00:00+00\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT id FROM trips;",
                "FROM trips -- it's all",
                "DESCRIBE trips",
                "SUMMARIZE trips",
                "SHOW TABLES",
                "SELECT id, id FROM trips",
                "WITH t AS (FROM trips) FROM t"
            })
    void theUsualFormsOfSqlAreAnswered(String sql) {
        assertThat(query(sql, "csv").lines()).hasSizeGreaterThan(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"SELEC 1", "FROM trisp", "SELECT idd FROM trips", "DROP VIEW trips", "SELECT 1; SELECT 2", ""})
    void wrongSqlIsWrongUsage(String sql) {
        Result result = wayload("query", lake.folder(), sql).expect(2);
        assertThat(result.err()).startsWith("wayload: ").doesNotContain("Exception", "pending query");
        assertThat(result.out()).isEmpty();
    }

    @Test
    void aFailureFarIntoTheResultIsNotTakenForItsEnd() {
        String sql = "SELECT CASE WHEN range < 2000000 THEN 1 ELSE error('too far') END FROM range(2000001)";
        assertThat(wayload("query", lake.folder(), sql, "--format", "csv")
                        .expect(1)
                        .err())
                .startsWith("wayload: ");
    }

    private String query(String sql, String format) {
        Result result = wayload("query", lake.folder(), sql, "--format", format).expect(0);
        assertThat(result.err()).isEmpty();
        return result.out();
    }
}
