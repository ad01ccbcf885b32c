package dev.wayload.internal.recipe;

import dev.wayload.internal.page.ChartKind;
import dev.wayload.internal.sql.Sql;
import java.util.ArrayList;
import java.util.List;

/// An entry under `charts:`.
///
/// @param note and `unit` may be empty
public record Chart(String name, String title, String note, ChartKind kind, String unit, Step.Expression sql) {
    static final List<String> KEYS = List.of("title", "note", "kind", "unit", "sql", "when");

    /// Leaves out those that are switched off.
    static List<Chart> parse(YamlNode recipe) {
        List<YamlNode> subqueries = List.copyOf(recipe.entriesOf("subqueries"));
        for (YamlNode subquery : subqueries) subquery.requirePlainName(subquery.key(), "subquery");
        List<ChartKind> kinds = List.of(ChartKind.values());
        List<Chart> charts = new ArrayList<>();
        for (YamlNode node : recipe.entriesOf("charts")) {
            node.requirePlainName(node.key(), "chart");
            node.allowOnly(KEYS);
            Chart chart = new Chart(
                    node.key(),
                    text(node, "title", node.key().replace('_', ' ')),
                    text(node, "note", ""),
                    kinds.get(node.required("kind")
                            .oneOf(kinds.stream().map(ChartKind::word).toList())),
                    text(node, "unit", ""),
                    whole(node.required("sql").expression(), subqueries));
            if (!text(node, "when", "true").matches("(?i)|false")) charts.add(chart);
        }
        return charts;
    }

    private static String text(YamlNode node, String key, String otherwise) {
        YamlNode value = node.optional(key);
        return value == null ? otherwise : value.text().strip();
    }

    /// Each subquery can use those before it.
    private static Step.Expression whole(Step.Expression own, List<YamlNode> subqueries) {
        String sql = own.sql();
        for (YamlNode subquery : subqueries.reversed())
            sql = Sql.with(subquery.key(), subquery.expression().sql(), sql);
        return new Step.Expression(sql, own.recipe(), own.line());
    }
}
