package dev.wayload.internal.elasticsearch;

import java.io.IOException;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// Finds the indices that a target has created. A name proves nothing, since the prefix `a` also starts the names of
/// the prefix `a-b`; so each index carries a mark in its mapping.
record OwnIndices(Connection connection, Names names) {
    static final String MARK = "wayload";

    /// An index's `_meta`. It includes the index's name, so that a clone or a renamed restore is not taken for ours.
    ObjectNode mark(String table, String index) {
        return Json.object(
                MARK, Json.object("prefix", names.prefix()).put("table", table).put("index", index));
    }

    /// The table of each, by the index's name.
    SortedMap<String, String> all() throws IOException {
        SortedMap<String, String> tables = new TreeMap<>();
        Request request =
                Request.of("GET", "/{}/_mapping?expand_wildcards=all&filter_path=*.mappings._meta", names.candidates());
        for (Map.Entry<String, JsonNode> index : connection.call(request).properties()) {
            JsonNode mark = index.getValue().at("/mappings/_meta/" + MARK);
            String table = mark.path("table").asString("");
            if (mark.equals(mark(table, index.getKey()).get(MARK))) tables.put(index.getKey(), table);
        }
        return tables;
    }

    List<String> of(Collection<String> tables) throws IOException {
        return all().entrySet().stream()
                .filter(index -> tables.stream().anyMatch(index.getValue()::equalsIgnoreCase))
                .map(Map.Entry::getKey)
                .toList();
    }

    /// The mappings of the index of that name, or of those behind the alias, whoever created them; by index.
    Map<String, JsonNode> mappings(String name) throws IOException {
        JsonNode found = connection.call(
                Request.of("GET", "/{}/_mapping", name), reply -> reply.lacksIndex() ? Json.object() : reply.ok());
        Map<String, JsonNode> mappings = new TreeMap<>();
        for (Map.Entry<String, JsonNode> index : found.properties())
            mappings.put(index.getKey(), index.getValue().path("mappings"));
        return mappings;
    }

    /// The sizes of the primary shards, by index.
    JsonNode statistics() throws IOException {
        return connection
                .call(Request.of("GET", "/{}/_stats/docs,store?filter_path=indices.*.primaries", names.candidates()))
                .path("indices");
    }

    void drop(String index) throws IOException {
        connection.change(Request.of("DELETE", "/{}", index), Reply::lacksIndex);
    }

    /// Drops those that have lost all their rows. Each table keeps one, so that its alias can still be queried.
    void dropEmpty() throws IOException {
        SortedMap<String, String> left = all();
        JsonNode statistics = statistics();
        for (String index : List.copyOf(left.keySet())) {
            boolean seemsEmpty =
                    statistics.path(index).at("/primaries/docs/count").asLong(-1) == 0;
            if (!seemsEmpty || Collections.frequency(left.values(), left.get(index)) == 1) continue;
            if (!new Documents(connection, index).isEmpty()) continue;
            drop(index);
            left.remove(index);
        }
    }
}
