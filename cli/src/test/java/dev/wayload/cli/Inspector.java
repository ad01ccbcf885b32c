package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.Target;
import dev.wayload.TargetStatus;
import dev.wayload.Wayload;
import dev.wayload.testing.TestLake;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/// Looks into one target as an outside reader does, without Wayload.
interface Inspector {
    /// What `--to` is given.
    String address();

    /// Each row's values by column, as the target prints them. NULLs are left out, and a missing table has no rows.
    List<Map<String, String>> rows(String table);

    /// Takes the row with this `id` away behind Wayload's back, and maybe its neighbours.
    void deleteRow(String table, int id);

    /// Each row as in `1|north|NULL`.
    default List<String> lines(String table, String... columns) {
        return rows(table).stream()
                .map(row -> TestLake.line(Arrays.stream(columns).map(row::get).toList()))
                .toList();
    }

    default Target open() {
        return Wayload.target(address());
    }

    /// Asserts that `verify` finds no problem, and that `status` shows nothing as unfinished.
    default void assertSound() {
        assertThat(open().verify().problems()).isEmpty();
        TargetStatus status = open().status();
        assertThat(status.unfinished()).isEmpty();
        assertThat(status.leftoverFiles()).isZero();
        assertThat(status.staleSummaries()).isEmpty();
    }
}
