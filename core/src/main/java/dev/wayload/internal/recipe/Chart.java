package dev.wayload.internal.recipe;

import dev.wayload.internal.page.ChartKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/// An entry under `charts:`.
///
/// @param note and `unit` may be empty
public record Chart(String name, String title, String note, ChartKind kind, String unit, Step.Expression sql) {
    static final List<String> KEYS = List.of("title", "note", "kind", "unit", "sql", "when");

    /// Leaves out those that are switched off.
    static List<Chart> parse(Collection<YamlNode> nodes) {
        List<ChartKind> kinds = List.of(ChartKind.values());
        List<Chart> charts = new ArrayList<>();
        for (YamlNode node : nodes) {
            node.requirePlainName(node.key(), "chart");
            node.allowOnly(KEYS);
            Chart chart = new Chart(
                    node.key(),
                    text(node, "title", node.key().replace('_', ' ')),
                    text(node, "note", ""),
                    kinds.get(node.required("kind")
                            .oneOf(kinds.stream().map(ChartKind::word).toList())),
                    text(node, "unit", ""),
                    node.required("sql").expression());
            if (!text(node, "when", "true").matches("(?i)|false")) charts.add(chart);
        }
        return charts;
    }

    private static String text(YamlNode node, String key, String otherwise) {
        YamlNode value = node.optional(key);
        return value == null ? otherwise : value.text().strip();
    }
}
