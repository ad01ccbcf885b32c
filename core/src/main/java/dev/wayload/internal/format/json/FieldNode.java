package dev.wayload.internal.format.json;

import dev.wayload.internal.format.CellParser;
import dev.wayload.internal.format.Scope;
import dev.wayload.internal.recipe.ColumnRecipe;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// A place in an object that the recipe cares about: it fills columns, holds such places, or leads to the records.
final class FieldNode {
    /// Marks are bytes. Each spelling takes two: its own, and one less for a key that differs in case.
    static final int FIRST_SPELLING_MARK = 126;

    /// @param mark a value only replaces one with a lower mark
    record Binding(CellParser parser, int mark, ShortWay shortWay) {}

    /// The way here, as `from:` would spell it, ending in a slash unless empty.
    final String path;

    final List<Binding> bindings = new ArrayList<>();
    final Map<String, FieldNode> children = new LinkedHashMap<>();
    final KeyTable keys = new KeyTable(this);
    boolean leadsToRecords;

    private FieldNode(String path) {
        this.path = path;
    }

    /// The tree of the object that is `depth` keys along the table's `records`.
    static FieldNode root(List<String> records, int depth, Scope scope) {
        FieldNode root = new FieldNode("../".repeat(records.size() - depth));
        if (depth < records.size()) root.child(records.get(depth)).leadsToRecords = true;
        for (int column = 0; column < scope.width(); column++) {
            CellParser parser = scope.parser(column);
            int mark = FIRST_SPELLING_MARK;
            for (List<String> spelling :
                    ((ColumnRecipe.FromField) parser.recipe().source()).spellings()) {
                FieldNode node = root;
                for (String key : spelling) node = node.child(key);
                node.bindings.add(new Binding(parser, mark, ShortWay.of(parser)));
                mark -= 2;
            }
        }
        return root;
    }

    private FieldNode child(String key) {
        return children.computeIfAbsent(key, _ -> new FieldNode(path + key + "/"));
    }

    /// Drops what was learnt from a buffer that is about to go.
    void forget() {
        for (Binding binding : bindings) binding.shortWay.forget();
        for (FieldNode child : children.values()) child.forget();
    }

    /// Whether the recipe reads this as an array, by position.
    boolean isPositional() {
        for (String key : children.keySet()) if (!key.chars().allMatch(c -> c >= '0' && c <= '9')) return false;
        return !children.isEmpty();
    }
}
