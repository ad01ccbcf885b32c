package dev.wayload.internal.recipe;

import java.util.List;

/// Reads the entries under `lookups:`.
final class LookupParser {
    static final List<String> KEYS = List.of("source", "format", "records", "csv", "columns", "key", "url_table");

    private LookupParser() {}

    static LookupRecipe parse(YamlNode node, SideSources sources) {
        node.allowOnly(KEYS);
        TableRecipe table = new TableParser(node, new PathPattern("*"), sources).parse();
        node.required("key");
        List<String> key = node.names("key", table.schema().names());
        if (key.isEmpty()) throw node.required("key").error("A lookup's key has at least one column.");
        String source = sources.locate(node.required("source"));
        boolean urlTable = node.flag("url_table") && !source.isEmpty();
        if (urlTable && (!LookupRecipe.isAddress(source) || source.contains("$WAYLOAD_"))) {
            throw node.required("url_table")
                    .error("ClickHouse can only be given an http(s) address that holds no secret.");
        }
        return new LookupRecipe(source, key, table, urlTable);
    }
}
