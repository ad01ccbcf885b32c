package dev.wayload.internal.clickhouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.UsageException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyColumnsTest extends ClickHouseFixture {
    private static final String RECIPE = recipe(
            "columns: {id: string, n: int32, at: {type: timestamp, precision: millis, wall_clock: true}}, key: [id, n], version: at");
    private static final String TABLE =
            "CREATE TABLE $.t (id String, n Decimal(20, 2), at Nullable(DateTime64(6, 'UTC')),"
                    + " _digest Int64, _input Int32) ENGINE = MergeTree ORDER BY id";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            , _input Int32                 | ""                   | lacks _input
            _digest Int64                  | _digest Int32        | make it Int64
            id String                      | id FixedString(9)    | may spell a text differently
            Decimal(20, 2)                 | Float32              | rounds
            DateTime64(6, 'UTC')           | DateTime('UTC')      | rounds
            'UTC'                          | 'Europe/Oslo'        | shifts a wall clock
            Nullable(DateTime64(6, 'UTC')) | DateTime64(6, 'UTC') | puts a default for NULL
            MergeTree                      | ReplacingMergeTree   | has the engine
            """)
    void refusesATableThatWouldNotGiveItsKeysBack(String good, String bad, String message) {
        sql(TABLE.replace(good, bad));
        deliver("a.csv", "id,n,at\na,1,2024-01-01T00:00:00\n");

        assertThatThrownBy(load(RECIPE)::run).isInstanceOf(UsageException.class).hasMessageContaining(message);
        assertThat(sql("SELECT count() FROM $.t")).containsExactly("0");
    }

    @Test
    void takesWiderTypesAndKeepsARowWhoseUpdateIsOutOfRange() {
        sql(TABLE);
        deliver("a.csv", "id,n,at\na,1,2024-01-01T00:00:00.002\nb,-2,\nc,3,2024-01-01T00:00:00\n");
        load(RECIPE).run();
        deliver("b.csv", "id,n,at\na,1,2024-01-01T00:00:00.001\nb,-2,1960-01-01T00:00:00\nc,3,2400-01-01T00:00:00\n");

        load(RECIPE).run();

        assertThat(sql("SELECT id, _input FROM $.t ORDER BY id")).containsExactly("a|1", "b|2", "c|1");
        assertSound();
    }

    @Test
    void aRequiredVersionNeedsNoNullableColumn() {
        sql("CREATE TABLE $.t (id Int32, v Int32, _input Int32) ENGINE = MergeTree ORDER BY id");
        deliver("a.csv", "id,v\n1,1\n1,2\n2,\n");

        load(recipe("columns: {id: int32, v: {type: int32, required: true}}, key: id, version: v"))
                .run();

        assertThat(sql("SELECT id, v FROM $.t")).containsExactly("1|2");
    }

    @Test
    void aChangedFileReplacesItsPartitionInATableWithoutKeyAndInputColumn() {
        String recipe = RECIPE + "  log: {files: '*.csv', columns: {id: string}}\n";
        sql("CREATE TABLE $.log (id String) ENGINE = MergeTree ORDER BY id");
        for (String id : new String[] {"a", "bb", "ccc"}) {
            deliver("a.csv", "id,n,at\n" + id + ",1,\n");
            load(recipe).run();
        }

        assertThat(sql("SELECT id FROM $.log")).containsExactly("ccc");
        assertThat(sql("SELECT count() FROM $.t")).containsExactly("3");
        assertSound();
    }

    @Test
    void verifyCountsTheKeysWithSeveralRows() {
        deliver("a.csv", "id,n,at\na,1,\nb,1,\nc,1,\n");
        load(RECIPE).run();
        sql("INSERT INTO $.t SELECT * FROM $.t WHERE id != 'c'");

        assertThat(target().verify().problems())
                .anyMatch(problem -> problem.contains("several rows for 2 of its keys"));
    }

    @Test
    void aKeyOfOneTextGetsNoDictionary() {
        deliver("a.csv", "id,v\n");

        assertThat(String.join(
                        "\n",
                        load(recipe("columns: {id: string, v: int32}, key: id, version: v"))
                                .definitions()))
                .contains("`id` Nullable(String)", "`_digest` Int64");
    }
}
