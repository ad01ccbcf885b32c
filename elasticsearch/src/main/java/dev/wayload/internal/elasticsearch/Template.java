package dev.wayload.internal.elasticsearch;

import dev.wayload.UsageException;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A table's index template. It lists its indices by their full names, since a wildcard would also shape indices that
/// others create.
record Template(Table table, Mapping mapping, Tuning tuning) {
    /// Above the server's own templates, and unlikely to equal that of another that matches, which would be refused.
    static final int PRIORITY = 617;

    private static final int USUAL_FIELD_LIMIT = 1000;

    ObjectNode body(Names names, Collection<String> indices) {
        ObjectNode body = Json.object("index_patterns", indices).put("priority", PRIORITY);
        body.putObject("_meta").put(OwnIndices.MARK, names.prefix());
        ObjectNode template = body.putObject("template");
        ObjectNode settings = template.putObject("settings");
        int shards = tuning.shards() > 0 ? tuning.shards() : table.options().shards();
        if (shards > 0) settings.put("number_of_shards", shards);
        if (tuning.replicas() >= 0) settings.put("number_of_replicas", tuning.replicas());
        if (mapping.size() > USUAL_FIELD_LIMIT / 2)
            settings.put("mapping.total_fields.limit", mapping.size() + USUAL_FIELD_LIMIT);
        template.putObject("mappings").put("dynamic", false).set("properties", mapping.properties());
        return body;
    }

    /// As it is typed into the server's console, with the recipe's pattern in place of the names that rows will bring.
    String definition(Names names) {
        String pattern = names.index(table.options().index().written());
        return "PUT _index_template/" + names.alias(table.name()) + "\n"
                + body(names, List.of(pattern)).toPrettyString();
    }

    void store(Connection connection, Names names, Collection<String> indices) throws IOException {
        String name = names.alias(table.name());
        JsonNode existing = connection.call(
                Request.of("GET", "/_index_template/{}", name),
                reply -> reply.status() == 404 ? Json.object() : reply.ok());
        JsonNode earlier = existing.at("/index_templates/0/index_template");
        if (!earlier.isMissingNode() && !earlier.path("_meta").has(OwnIndices.MARK)) {
            throw new UsageException(
                    "The index template " + name + " was not created by Wayload; remove it, or use another prefix.");
        }
        ObjectNode body = body(names, indices);
        // Component templates are how users add settings of their own.
        if (earlier.has("composed_of")) body.set("composed_of", earlier.get("composed_of"));
        connection.change(Request.of("PUT", "/_index_template/{}", name).with(body));
    }
}
