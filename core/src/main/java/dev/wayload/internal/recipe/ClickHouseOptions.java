package dev.wayload.internal.recipe;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// A table's `clickhouse:`. Types, codecs and expressions are in ClickHouse's own words.
///
/// @param engine empty for the usual one
/// @param partition an expression; empty for the table's `partition`
/// @param types by column
/// @param codecs by column
/// @param aliases further columns that are computed on read, each with its expression
public record ClickHouseOptions(
        String engine,
        String partition,
        Map<String, String> types,
        Map<String, String> codecs,
        Map<String, String> aliases) {
    static final List<String> KEYS = List.of("engine", "partition", "types", "codecs", "aliases");
    static final ClickHouseOptions NONE = new ClickHouseOptions("", "", Map.of(), Map.of(), Map.of());

    static ClickHouseOptions parse(YamlNode node, List<String> columns) {
        node.allowOnly(KEYS);

        Map<String, String> expressions = new LinkedHashMap<>();
        for (YamlNode alias : node.entriesOf("aliases")) {
            alias.requirePlainName(alias.key(), "column");
            if (columns.contains(alias.key())) throw alias.error(alias.key() + " is a column already.");
            expressions.put(alias.key(), alias.fixedText());
        }
        return new ClickHouseOptions(
                text(node, "engine"),
                text(node, "partition"),
                byColumn(node, "types", columns),
                byColumn(node, "codecs", columns),
                expressions);
    }

    private static String text(YamlNode node, String key) {
        YamlNode value = node.optional(key);
        return value == null ? "" : value.fixedText();
    }

    private static Map<String, String> byColumn(YamlNode node, String key, List<String> columns) {
        Map<String, String> texts = new LinkedHashMap<>();

        for (YamlNode value : node.entriesOf(key)) {
            if (!columns.contains(value.key())) throw value.unknown("column", value.key(), columns);
            texts.put(value.key(), value.fixedText());
        }
        return texts;
    }
}
