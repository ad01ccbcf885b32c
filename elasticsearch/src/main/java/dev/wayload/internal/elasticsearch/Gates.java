package dev.wayload.internal.elasticsearch;

import dev.wayload.internal.server.Journal;
import dev.wayload.internal.server.Retries;
import dev.wayload.internal.server.Upload;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The aliases through which uploads write. A bulk must name one, so once they are closed, a request that a killed
/// loader has left under way can add nothing.
record Gates(Connection connection, Names names, Journal journal) {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(50);

    /// Returns the new alias of `index`.
    ///
    /// @param number one that the upload has not used
    String open(Upload upload, int number, String index) throws IOException {
        String alias = names.gates(upload) + number;
        connection.change(action("add", index, alias));
        // A command that takes over after this check finds the alias, and closes it.
        long writers = journal.read(upload.number()).stream()
                .map(entry -> Json.MAPPER.readTree(entry).path("writer"))
                .distinct()
                .count();
        if (writers > 1) throw takenOver();
        return alias;
    }

    static IOException takenOver() {
        return new IOException("an index has been deleted during the load, or another command has taken over");
    }

    /// The aliases that start so, each with its index.
    Map<String, String> find(String start) throws IOException {
        JsonNode found = connection.call(
                Request.of("GET", "/" + names.candidates() + "/_alias/{}", start + "*"),
                reply -> reply.status() == 404 ? Json.object() : reply.ok());
        Map<String, String> indices = new TreeMap<>();
        for (Map.Entry<String, JsonNode> index : found.properties()) {
            for (String alias : index.getValue().path("aliases").propertyNames()) indices.put(alias, index.getKey());
        }
        return indices;
    }

    /// Removes the aliases that start so, and waits for the bulks that have got through before.
    void close(String start) throws IOException {
        for (Map.Entry<String, String> gate : find(start).entrySet())
            connection.change(action("remove", gate.getValue(), gate.getKey()), reply -> reply.status() == 404);
        long deadline = System.nanoTime() + connection.timeout().toNanos();
        while (isWriting(start)) {
            if (System.nanoTime() - deadline > 0) throw new IOException("it does not finish an earlier bulk request");
            Workers.interruptibly(() -> Thread.sleep(POLL_INTERVAL));
        }
    }

    /// A bulk's task is described as `requests[2], indices[one, other]`, and lasts until all its shards have answered.
    private boolean isWriting(String start) throws IOException {
        Request request =
                Request.of("GET", "/_tasks?detailed=true&group_by=none&actions={}", "indices:data/write/bulk");
        return connection.call(request, reply -> {
            if (!reply.ok().path("node_failures").isEmpty())
                throw new Retries.Passing("not all of its nodes list their tasks", null);
            return reply.json()
                    .path("tasks")
                    .valueStream()
                    .map(task -> task.path("description").asString(""))
                    .anyMatch(text -> text.contains("[" + start) || text.contains(" " + start));
        });
    }

    private static Request action(String verb, String index, String alias) {
        ObjectNode action = Json.object(verb, Json.object("index", index).put("alias", alias));
        return Request.of("POST", "/_aliases").with(Json.object("actions", List.of(action)));
    }
}
