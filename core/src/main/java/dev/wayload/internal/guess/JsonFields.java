package dev.wayload.internal.guess;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.format.json.JsonTree.Items;
import dev.wayload.internal.format.json.JsonTree.Members;
import dev.wayload.internal.format.json.JsonTree.Node;
import dev.wayload.internal.format.json.JsonTree.Null;
import dev.wayload.internal.format.json.JsonTree.Scalar;
import dev.wayload.internal.recipe.Format;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/// Collects the fields of JSON files: those of the records, with nested objects taken apart, and the single values
/// around them.
final class JsonFields {
    /// An object with more keys is a map from data, such as ids, to values.
    private static final int MAX_NESTED_KEYS = 64;

    private static final int MAX_DEPTH = 4;

    private final TableSample table;

    private JsonFields(List<String> records) {
        table = new TableSample(Format.JSON, records, CsvDialect.NONE);
    }

    /// @param files the values at the top of each
    static TableSample of(List<List<Node>> files) {
        // Among replies that are arrays, an object is an error message.
        List<List<Node>> arrays =
                files.stream().filter(file -> file.getFirst() instanceof Items).toList();
        List<List<Node>> usual = 2 * arrays.size() > files.size() ? arrays : files;
        List<Node> level = entered(usual.stream().flatMap(List::stream).toList());
        boolean alone = usual.stream().allMatch(file -> file.size() == 1 && file.getFirst() instanceof Members);
        List<String> records = RecordsFinder.find(level, alone);

        JsonFields fields = new JsonFields(records);
        for (int depth = 0; depth < records.size(); depth++) {
            String next = records.get(depth);
            Map<String, List<Node>> members = byKey(level.stream()
                    .filter(node ->
                            node instanceof Members object && object.byKey().containsKey(next))
                    .toList());
            level = entered(requireNonNull(members.remove(next)));
            fields.addAll(members, records.subList(0, depth), true);
        }
        Map<String, List<Node>> members = byKey(level);
        fields.addAll(members.isEmpty() ? byPosition(level) : members, List.of(), false);
        return fields.table;
    }

    private void addAll(Map<String, List<Node>> members, List<String> parent, boolean enclosing) {
        members.forEach((key, values) -> {
            // A column takes any key of the record by bearing its name.
            if (isReachable(key) || (parent.isEmpty() && !enclosing && !key.isEmpty()))
                add(joined(parent, List.of(key)), values, enclosing);
        });
    }

    private void add(List<String> path, List<Node> values, boolean enclosing) {
        Map<String, List<Node>> members = byKey(values);
        if (values.stream().allMatch(value -> value instanceof Members || value instanceof Null)
                && !members.isEmpty()
                && members.size() <= MAX_NESTED_KEYS
                && path.size() < MAX_DEPTH
                && isReachable(path.getLast())
                && members.keySet().stream().allMatch(JsonFields::isReachable)) {
            addAll(members, path, enclosing);
            return;
        }
        FieldSample field = new FieldSample(path, enclosing);
        for (Node value : values) {
            if (value instanceof Scalar(String text, boolean quoted)) field.add(text, quoted);
            else field.nested |= !(value instanceof Null);
        }
        // An array beside the records would be repeated in every row.
        if (!(enclosing && field.nested)) table.add(field);
    }

    /// Whether a path in a recipe can spell this key.
    static boolean isReachable(String key) {
        return !Set.of("", "*", "..").contains(key);
    }

    static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static List<Node> entered(List<Node> nodes) {
        return nodes.stream()
                .flatMap(node -> node instanceof Items items ? items.all().stream() : Stream.of(node))
                .toList();
    }

    private static Map<String, List<Node>> byKey(List<Node> nodes) {
        Map<String, List<Node>> values = new LinkedHashMap<>();
        for (Node node : nodes) {
            if (node instanceof Members(Map<String, Node> members))
                members.forEach((key, value) ->
                        values.computeIfAbsent(key, _ -> new ArrayList<>()).add(value));
        }
        return values;
    }

    private static Map<String, List<Node>> byPosition(List<Node> nodes) {
        Map<String, List<Node>> values = new LinkedHashMap<>();
        for (Node node : nodes) {
            if (!(node instanceof Items(List<Node> items))) continue;
            for (int i = 0; i < items.size(); i++)
                values.computeIfAbsent(Integer.toString(i), _ -> new ArrayList<>())
                        .add(items.get(i));
        }
        return values;
    }
}
