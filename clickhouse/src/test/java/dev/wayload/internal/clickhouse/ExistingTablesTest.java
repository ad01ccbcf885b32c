package dev.wayload.internal.clickhouse;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.wayload.InputReport;
import dev.wayload.Load;
import dev.wayload.LoadListener;
import dev.wayload.UsageException;
import dev.wayload.Wayload;
import dev.wayload.testing.Fault;
import dev.wayload.testing.FaultProxy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Tables without `_input`, in which only partitions tell whose rows are whose.
class ExistingTablesTest extends ClickHouseFixture {
    private static final String RECIPE = recipe("columns: {day: int8, id: int32}");

    @BeforeEach
    void createTable() {
        sql("CREATE TABLE $.t (day Int8, id Int32, seen DateTime DEFAULT now(), INDEX ids id TYPE minmax)"
                + " ENGINE = MergeTree PARTITION BY day ORDER BY id SETTINGS index_granularity = 1024");
    }

    private void assertIds(String ids) {
        assertThat(sql("SELECT arraySort(groupArray(id)) FROM $.t")).containsExactly(ids);
        assertSound();
    }

    @Test
    void aChangedInputReplacesAndDropsItsOwnPartitionsOnly() {
        sql("INSERT INTO $.t (day, id) VALUES (9, 90)");
        deliver("a.csv", "day,id\n1,10\n2,20\n");
        deliver("b.csv", "day,id\n3,30\n");
        load(RECIPE).run();
        assertIds("[10,20,30,90]");

        deliver("a.csv", "day,id\n1,11\n1,12\n4,40\n");
        load(RECIPE).run();
        assertIds("[11,12,30,40,90]");

        target().unload(List.of(in.resolve("a.csv").toString()), new LoadListener() {});
        assertIds("[30,90]");
    }

    @Test
    void rowsThatOthersLoadedStopTheRunUntilTheyAreAdopted() {
        sql("INSERT INTO $.t (day, id) VALUES (1, 10)");
        Path input = deliver("a.csv", "day,id\n1,10\n2,20\n");

        assertThatThrownBy(load(RECIPE)::run).hasMessageContainingAll("partition 1 of", "--adopt", "--append");
        assertIds("[10]");

        assertThat(load(RECIPE).adopt(true).run().inputs().getFirst().note()).contains("adopted");
        assertIds("[10,20]");
        assertThat(load(RECIPE).run().count(InputReport.Outcome.UNCHANGED)).isEqualTo(1);

        target().unload(List.of(input.toString()), new LoadListener() {});
        assertIds("[10]");
    }

    @Test
    void anAppendedInputCannotBeReplaced() {
        sql("INSERT INTO $.t (day, id) VALUES (1, 9)");
        deliver("a.csv", "day,id\n1,10\n");
        load(RECIPE).inDoubt(Load.Doubt.APPEND).run();
        assertIds("[9,10]");

        deliver("a.csv", "day,id\n1,11\n1,12\n");
        assertThatThrownBy(load(RECIPE).inDoubt(Load.Doubt.APPEND)::run).hasMessageContaining("has no _input");
        assertIds("[9,10]");
    }

    @Test
    void aRowThatAnotherAddedLaterIsNeverReplaced() {
        deliver("a.csv", "day,id\n1,10\n");
        load(RECIPE).run();
        sql("INSERT INTO $.t (day, id) VALUES (1, 99)");
        deliver("a.csv", "day,id\n1,11\n1,12\n");

        assertThatThrownBy(load(RECIPE)::run).hasMessageContaining("are not just those");
        assertThat(sql("SELECT id FROM $.t ORDER BY id")).containsExactly("10", "99");
        assertThat(target().verify().problems())
                .singleElement()
                .asString()
                .contains("2 rows in the partition 1 instead of 1");
    }

    @Test
    void inputsThatShareAPartitionLoadAndLeaveTogether() {
        deliver("a.csv", "day,id\n1,10\n");
        deliver("b.csv", "day,id\n1,10\n1,11\n");
        load(RECIPE).run();
        assertIds("[10,10,11]");

        assertThatThrownBy(() -> target().unload(List.of("1"), new LoadListener() {}))
                .hasMessageContaining("together");
        target().unload(List.of("1", "2"), new LoadListener() {});
        assertIds("[]");
    }

    /// Each request of a run that attaches, appends, replaces and drops loses its reply in turn.
    @ParameterizedTest
    @ValueSource(ints = {0, 3})
    void aLostReplyNeverDoublesOrLosesARow(int retries) {
        try (FaultProxy proxy = FaultProxy.before(server)) {
            for (int alter = 1; alter <= 4; alter++) {
                database = server.newName();
                sql("CREATE DATABASE $");
                createTable();
                sql("INSERT INTO $.t (day, id) VALUES (3, 30)");
                deliver("a.csv", "day,id\n1,10\n2,20\n");
                load(RECIPE).run();
                deliver("a.csv", "day,id\n1,11\n3,30\n3,31\n4,40\n");
                AtomicInteger left = new AtomicInteger(alter);
                proxy.inject(Fault.loseReply()
                        .onceAt(request -> request.text().contains("ALTER TABLE") && left.decrementAndGet() == 0));

                Throwable failure = catchThrowable(load(RECIPE)
                        .to(proxy.address(database) + "?retries=" + retries)
                        .inDoubt(Load.Doubt.APPEND)::run);

                assertThat(left).hasValueLessThanOrEqualTo(0);
                assertThat(failure == null).isEqualTo(retries > 0);
                load(RECIPE).run();
                assertIds("[11,30,30,31,40]");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ALTER TABLE $.t RENAME COLUMN seen TO other                                  | has no column seen
            ALTER TABLE $.t MODIFY COLUMN seen String DEFAULT ''                         | cannot hold the recipe's timestamp
            ALTER TABLE $.t MODIFY COLUMN seen DateTime MATERIALIZED now()               | as MATERIALIZED
            CREATE OR REPLACE TABLE $.t (id Int32) ENGINE = SummingMergeTree ORDER BY id | has the engine SummingMergeTree
            ALTER TABLE $.t ADD COLUMN _input UInt8                                      | cannot number all inputs
            CREATE MATERIALIZED VIEW $.v ENGINE = Memory AS SELECT id FROM $.t           | feeds the materialized view v
            """)
    void aTableThatDoesNotFitIsRefusedInOneSentence(String change, String sentence) {
        sql(change);
        deliver("a.csv", "id\n1\n");

        assertThatThrownBy(load(recipe("columns: {id: int32, seen: timestamp}"))::run)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(sentence);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ") ENGINE = MergeTree ORDER BY id SETTINGS index_granularity_bytes = 0",
                ") ENGINE = MergeTree ORDER BY id DESC SETTINGS allow_experimental_reverse_key = 1",
                ") ENGINE = MergeTree ORDER BY id SETTINGS add_minmax_index_for_numeric_columns = 1",
                ", PROJECTION p (SELECT day, count() GROUP BY day)) ENGINE = MergeTree PRIMARY KEY day ORDER BY (day, id)",
                ", _input UInt32, PROJECTION p (SELECT * ORDER BY id)) ENGINE = MergeTree ORDER BY tuple()",
                ", seen DateTime DEFAULT now()) ENGINE = MergeTree ORDER BY id TTL seen + INTERVAL 1 YEAR",
                ", `my TTL days` Int8) ENGINE = MergeTree PARTITION BY `my TTL days` ORDER BY id"
            })
    void aTableOfAnyLayoutIsFilledAndReplaced(String rest) {
        sql("CREATE OR REPLACE TABLE $.t (day Int8, id Int32" + rest);
        deliver("a.csv", "day,id\n1,10\n");
        load(RECIPE).run();
        deliver("a.csv", "day,id\n1,11\n2,20\n");

        load(RECIPE).run();

        assertIds("[11,20]");
    }

    @Test
    void countsFromATableThatWasDroppedNeverCostAnotherInputItsRows() {
        String recipe = recipe("columns: {day: int8, id: int32}, partition: day");
        deliver("a.csv", "day,id\n1,10\n");
        load(recipe).run();
        sql("DROP TABLE $.t");
        sql("CREATE TABLE $.t (day Int8, id Int32, _input Int32) ENGINE = MergeTree PARTITION BY day ORDER BY id");
        deliver("b.csv", "day,id\n1,11\n");
        load(recipe).run();

        target().unload(List.of("1"), new LoadListener() {});

        assertIds("[11]");
    }

    @Test
    void rowsFromBeforeTheInputColumnAreNeverDoubled() {
        deliver("a.csv", "day,id\n1,10\n");
        load(RECIPE).run();
        sql("ALTER TABLE $.t ADD COLUMN _input Int32");
        deliver("a.csv", "day,id\n1,10\n1,11\n");

        assertThatThrownBy(load(RECIPE)::run).hasMessageContaining("before it had _input");

        assertThat(sql("SELECT id FROM $.t")).containsExactly("10");
    }

    @Test
    void aDropThatArrivesLateSparesTheRowsOfALaterInput() {
        deliver("a.csv", "day,id\n1,10\n");
        load(RECIPE).run();
        AtomicReference<Fault.Server> late = new AtomicReference<>();
        Fault holdBack = (_, onward) -> {
            late.set(onward);
            throw new IOException("The request is under way.");
        };
        try (FaultProxy proxy = FaultProxy.before(server)) {
            proxy.inject(holdBack.onceAt(request -> request.text().contains("DROP PARTITION")));
            Wayload.target(proxy.address(database)).unload(List.of("1"), new LoadListener() {});
            deliver("a.csv", "day,id\n1,11\n");
            load(RECIPE).run();

            assertThatCode(requireNonNull(late.get())::answer).doesNotThrowAnyException();
        }

        assertIds("[11]");
    }
}
