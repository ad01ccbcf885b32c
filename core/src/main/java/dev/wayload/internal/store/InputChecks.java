package dev.wayload.internal.store;

import dev.wayload.Counts;
import dev.wayload.TargetStatus;
import dev.wayload.UsageException;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.input.InputFinder;
import dev.wayload.internal.ledger.Ledger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/// What `verify` and `unload` do with the list of loaded inputs, whatever the target.
public final class InputChecks {
    private InputChecks() {}

    /// A sentence for each input of which `table` has other rows than its counts say.
    ///
    /// @param rowsByInput what the table has
    public static List<String> miscounts(
            String table, Map<Integer, Long> rowsByInput, List<TargetStatus.LoadedInput> inputs) {
        List<String> problems = new ArrayList<>();
        Map<Integer, Long> rows = new TreeMap<>(rowsByInput);
        for (TargetStatus.LoadedInput input : inputs) {
            long expected = table.equals(Rejects.SCHEMA.name())
                    ? Counts.sum(input.counts().values()).rejected()
                    : input.counts().getOrDefault(table, Counts.ZERO).loaded();
            long actual = Objects.requireNonNullElse(rows.remove(input.id()), 0L);
            if (actual != expected)
                problems.add(table + " has " + actual + " rows of " + input.name() + " instead of " + expected
                        + ". Run it again with --reload.");
        }
        rows.forEach((id, count) ->
                problems.add(table + " has " + count + " rows of an input " + id + " that the catalog does not know."));
        return problems;
    }

    /// A sentence if any keys of a table have several rows.
    public static List<String> repeatedKeys(String table, long keys) {
        return keys == 0
                ? List.of()
                : List.of(table + " has several rows for " + keys
                        + " of its keys. Unload its inputs in one command, and run them again.");
    }

    /// A sentence for each input that waits for `--reload`.
    public static List<String> outdated(List<TargetStatus.LoadedInput> inputs) {
        return inputs.stream()
                .filter(TargetStatus.LoadedInput::outdated)
                .map(input ->
                        input.name() + " was loaded under an earlier, conflicting recipe. Run it again with --reload.")
                .toList();
    }

    /// The inputs that the arguments of `unload` name.
    ///
    /// @param retired the earlier deliveries that keyed tables still have rows of. They go with the newest.
    public static List<TargetStatus.LoadedInput> named(
            List<String> arguments,
            List<TargetStatus.LoadedInput> loaded,
            List<Ledger.Sighting> sightings,
            Set<Integer> retired) {
        List<Ledger.Sighting> places = new ArrayList<>(sightings);
        for (TargetStatus.LoadedInput input : loaded)
            if (retired.contains(input.id())) places.add(new Ledger.Sighting(input.name(), 0, input.id(), false));
        Set<Integer> ids = new TreeSet<>();
        for (String argument : arguments) ids.addAll(namedBy(argument, loaded, places));
        return loaded.stream().filter(input -> ids.contains(input.id())).toList();
    }

    /// A path goes before a number, since folders are often named by digits.
    private static Set<Integer> namedBy(
            String argument, List<TargetStatus.LoadedInput> loaded, List<Ledger.Sighting> sightings) {
        if (argument.isEmpty()) throw new UsageException("An input's name cannot be empty.");
        Predicate<String> matches = InputFinder.locationsNamedBy(argument);
        Set<Integer> ids = new TreeSet<>();
        for (Ledger.Sighting sighting : sightings)
            if (!sighting.superseded() && matches.test(sighting.location())) ids.add(sighting.inputId());
        if (!ids.isEmpty()) return ids;
        for (TargetStatus.LoadedInput input : loaded) {
            if (matches.test(input.name()) || argument.equals(Integer.toString(input.id()))) ids.add(input.id());
        }
        if (!ids.isEmpty()) return ids;
        throw new UsageException(
                "No loaded input is called " + argument + ". 'wayload status' lists their names and numbers.");
    }
}
