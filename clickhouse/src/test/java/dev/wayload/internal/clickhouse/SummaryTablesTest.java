package dev.wayload.internal.clickhouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.UsageException;
import org.junit.jupiter.api.Test;

/// Tables for summaries that a user has created.
class SummaryTablesTest extends ClickHouseFixture {
    private static final String RECIPE = recipe("columns: {day: int8, km: int32}")
            + "summaries:\n  days: {of: t, by: [day], columns: {km: sum(km)}}\n";

    @Test
    void oneWithoutTheInputColumnIsRefusedBeforeAnythingLoads() {
        sql("CREATE TABLE $.days (day Int8, km Int64) ENGINE = MergeTree ORDER BY day");
        deliver("a.csv", "day,km\n1,10\n");
        assertThatThrownBy(load(RECIPE)::run)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("days lacks _input");
        assertThat(sql("SELECT * FROM $.t")).isEmpty();
    }

    @Test
    void aValueThatDoesNotFitStopsTheRunUntilTheColumnIsWidened() {
        sql("CREATE TABLE $.days (day Int8, km Int8, _input Int32) ENGINE = MergeTree ORDER BY day");
        deliver("a.csv", "day,km\n1,100\n1,101\n");
        assertThatThrownBy(load(RECIPE)::run).hasMessageContainingAll("days.km would be 201", "Int8");
        assertThat(target().status().staleSummaries()).containsExactly("days");

        sql("ALTER TABLE $.days MODIFY COLUMN km Int64");
        load(RECIPE).run();
        assertThat(sql("SELECT day, km FROM $.days")).containsExactly("1|201");
        assertSound();
    }
}
