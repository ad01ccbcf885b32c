package dev.wayload.internal.guess;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.format.json.JsonTree.Items;
import dev.wayload.internal.format.json.JsonTree.Members;
import dev.wayload.internal.format.json.JsonTree.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// Tells JSON objects that are records from those that only wrap an array of records.
final class RecordsFinder {
    /// Many objects with short arrays, such as orders with their items, are records themselves.
    private static final int MIN_AVERAGE_LENGTH = 10;

    private RecordsFinder() {}

    /// The keys that lead from `objects` to the records; none if they are the records.
    ///
    /// @param alone whether each is all of its file
    static List<String> find(List<Node> objects, boolean alone) {
        Map<List<String>, List<Node>> arrays = new LinkedHashMap<>();
        for (Node object : objects) collectArrays(object, List.of(), alone, arrays);
        List<String> path = arrays.keySet().stream()
                .max(Comparator.comparingLong(each -> values(requireNonNull(arrays.get(each)))))
                .orElse(null);
        if (path == null) return List.of();
        List<Node> elements = requireNonNull(arrays.get(path));
        long inside = values(elements);
        long around = values(objects) - inside;
        boolean wrapped = alone
                ? inside >= around
                : inside >= 4 * around && elements.size() >= MIN_AVERAGE_LENGTH * (long) objects.size();
        return wrapped ? JsonFields.joined(path, find(elements, elements.size() == 1)) : List.of();
    }

    private static void collectArrays(
            Node node, List<String> path, boolean alone, Map<List<String>, List<Node>> found) {
        if (!(node instanceof Members(Map<String, Node> members))) return;
        members.forEach((key, value) -> {
            if (!JsonFields.isReachable(key)) return;
            List<String> below = JsonFields.joined(path, List.of(key));
            if (!(value instanceof Items(List<Node> items))) {
                collectArrays(value, below, alone, found);
            } else if (!items.isEmpty()
                    // Deeper down, arrays of arrays are coordinates.
                    && (items.getFirst() instanceof Members
                            || (items.getFirst() instanceof Items && alone && path.isEmpty()))) {
                found.computeIfAbsent(below, _ -> new ArrayList<>()).addAll(items);
            }
        });
    }

    private static long values(Collection<Node> nodes) {
        long count = 0;
        for (Node node : nodes) {
            count += switch (node) {
                case Members members -> values(members.byKey().values());
                case Items items -> values(items.all());
                default -> 1;
            };
        }
        return count;
    }
}
