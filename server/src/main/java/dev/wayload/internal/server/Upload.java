package dev.wayload.internal.server;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import tools.jackson.databind.JsonNode;

/// A commit that has begun and is not over, as the journal stores it.
///
/// @param number that of the entry that began it, and so never used twice in a target
/// @param tables those that may have rows of its inputs, or of the removed ones
/// @param inputs the new inputs' names by their numbers, which are never used twice either
/// @param removed likewise those that it replaces or unloads; empty until it is committed
/// @param plan the server's own notes on completing it
/// @param partial what it takes from inputs that stay
public record Upload(
        long number,
        List<String> tables,
        Map<Integer, String> inputs,
        boolean committed,
        Map<Integer, String> removed,
        JsonNode plan,
        PartialRemoval partial) {
    /// Stands in for an input's name where the number is an [Edition]'s. The summary is then the first of the tables.
    private static final String NO_NAME = "";

    static Upload begun(long number, List<String> tables, Map<Integer, String> inputs) {
        return new Upload(number, tables, inputs, false, Map.of(), Entry.JSON.nullNode(), PartialRemoval.NONE);
    }

    Upload commit(List<StoredInput> removing, JsonNode serverPlan) {
        Map<Integer, String> names = new TreeMap<>();
        for (StoredInput input : removing) names.put(input.id(), input.name());
        return new Upload(number, tables, inputs, true, names, serverPlan, partial);
    }

    Upload with(PartialRemoval taken) {
        return new Upload(number, tables, inputs, committed, removed, plan, taken);
    }

    /// The inputs that lose all their rows in one of its tables.
    public Set<Integer> leaving(String table) {
        Set<Integer> leaving = new TreeSet<>(removed.keySet());
        if (partial.emptied().contains(table)) leaving.addAll(partial.retired());
        return leaving;
    }

    static Map<Integer, String> ofEditions(Collection<Integer> numbers) {
        Map<Integer, String> names = new TreeMap<>();
        for (int edition : numbers) names.put(edition, NO_NAME);
        return names;
    }

    Upload commitEditions(List<Integer> replaced, JsonNode serverPlan) {
        return new Upload(number, tables, inputs, true, ofEditions(replaced), serverPlan, partial);
    }

    boolean hasEditions() {
        return inputs.containsValue(NO_NAME) || removed.containsValue(NO_NAME);
    }
}
