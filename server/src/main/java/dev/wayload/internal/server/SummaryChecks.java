package dev.wayload.internal.server;

import dev.wayload.internal.store.RecipeHistory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/// What `status` and `verify` say about summaries.
final class SummaryChecks {
    private SummaryChecks() {}

    /// Those that lag behind the inputs, or whose refresh is under way or was cut short.
    static List<String> stale(State state, RecipeHistory history) {
        Stream<String> unfinished = state.uploads.values().stream()
                .filter(Upload::hasEditions)
                .map(upload -> upload.tables().getFirst());
        return Stream.concat(StalePartition.findAll(state, history).stream().map(StalePartition::summary), unfinished)
                .distinct()
                .sorted()
                .toList();
    }

    /// A sentence for each partition that has other rows than were sent.
    ///
    /// @param rowsByNumber what the table has, by the value of its input column
    static List<String> miscounts(String summary, Map<Integer, Long> rowsByNumber, State state) {
        List<String> problems = new ArrayList<>();
        Map<Integer, Long> rows = new TreeMap<>(rowsByNumber);
        for (Edition edition : state.editions.values()) {
            if (!edition.summary().equals(summary)) continue;
            long actual = Objects.requireNonNullElse(rows.remove(edition.number()), 0L);
            if (actual == edition.rows()) continue;
            problems.add(summary + " has " + actual + " rows"
                    + (edition.partition().isEmpty() ? "" : " in " + edition.partition())
                    + " instead of " + edition.rows() + ". Run "
                    + state.inputs(edition.inputs()).getLast().name() + " again with --reload.");
        }
        rows.forEach((number, count) -> problems.add(summary + " has " + count + " rows with _input = " + number
                + " that the ledger does not know. Delete them."));
        return problems;
    }
}
