package dev.wayload.internal.elasticsearch;

import dev.wayload.internal.server.Journal;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// Changes indices' settings for the length of a load. What they were is first saved in the journal, so that any
/// later command can restore them.
final class LoadSettings {
    private static final String KEY = "settings";

    private final Connection connection;
    private final Journal journal;
    private final Set<String> changed = new HashSet<>();

    LoadSettings(Connection connection, Journal journal) {
        this.connection = connection;
        this.journal = journal;
    }

    /// Only a new index goes without replicas: another would put earlier rows at risk, and be copied whole afterwards.
    synchronized void apply(String index, boolean isNew) throws IOException {
        if (changed.contains(index)) return;
        // With a sync for each bulk, a row that the server has confirmed survives its crash.
        ObjectNode wanted = Json.object("index.translog.durability", "request")
                .put("index.translog.flush_threshold_size", "4gb")
                .put("index.refresh_interval", "-1");
        if (isNew) wanted.put("index.number_of_replicas", 0);
        JsonNode current = connection
                .call(Request.of("GET", "/{}/_settings?flat_settings=true", index))
                .path(index)
                .path("settings");
        ObjectNode saved = saved();
        ObjectNode originals = saved.withObjectProperty(index);
        for (String setting : wanted.propertyNames()) {
            // What a killed run has saved is the original. Null stands for the server's default.
            if (!originals.has(setting)) originals.set(setting, current.get(setting));
        }
        save(saved);
        put(index, wanted);
        changed.add(index);
    }

    synchronized void restore(OwnIndices own) throws IOException {
        ObjectNode saved = saved();
        if (saved.isEmpty()) return;
        for (String index : own.all().keySet()) if (saved.has(index)) put(index, saved.get(index));
        save(Json.object());
        changed.clear();
    }

    private void put(String index, JsonNode settings) throws IOException {
        connection.change(Request.of("PUT", "/{}/_settings", index).with(settings));
    }

    private ObjectNode saved() throws IOException {
        byte[] blob = journal.get(List.of(KEY)).get(KEY);
        return blob == null ? Json.object() : (ObjectNode) Json.MAPPER.readTree(blob);
    }

    private void save(ObjectNode settings) throws IOException {
        journal.put(KEY, Json.MAPPER.writeValueAsBytes(settings));
    }
}
