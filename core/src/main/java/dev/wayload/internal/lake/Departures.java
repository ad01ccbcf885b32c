package dev.wayload.internal.lake;

import dev.wayload.internal.key.Displaced;
import dev.wayload.internal.ledger.Ledger;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/// The rows that leave a lake in one commit.
///
/// @param removed inputs that leave whole
/// @param retired see [Ledger.Retired]
/// @param arriving the commit's own inputs, whose displaced rows are left out before they are staged
record Departures(Set<Integer> removed, Set<Integer> retired, List<Displaced> displaced, Set<Integer> arriving) {
    static Departures removing(Set<Integer> inputs) {
        return new Departures(inputs, Set.of(), List.of(), Set.of());
    }

    static Departures of(List<Ledger.Change> changes) {
        Departures all = new Departures(new TreeSet<>(), new TreeSet<>(), new ArrayList<>(), new TreeSet<>());
        for (Ledger.Change change : changes) {
            switch (change) {
                case Ledger.Removed input -> all.removed.add(input.inputId());
                case Ledger.Retired input -> all.retired.add(input.inputId());
                case Ledger.Superseded rows -> all.displaced.add(rows.rows());
                case Ledger.Added input -> all.arriving.add(input.entry().id());
                case Ledger.Seen _ -> {}
            }
        }
        return all;
    }

    boolean isEmpty() {
        return inputs().isEmpty() && displaced.isEmpty();
    }

    /// The inputs that leave some table.
    Set<Integer> inputs() {
        Set<Integer> inputs = new TreeSet<>(removed);
        inputs.addAll(retired);
        return inputs;
    }

    /// Those that leave this one.
    Set<Integer> from(String table, Recipe recipe) {
        return Summary.isShares(table) || recipe.tablesWithoutKey().contains(table) ? inputs() : removed;
    }
}
