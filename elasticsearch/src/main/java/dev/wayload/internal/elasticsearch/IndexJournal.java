package dev.wayload.internal.elasticsearch;

import dev.wayload.internal.server.Journal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// Keeps the journal in an index of its own. Documents are only fetched by id, which sees a write without a refresh.
record IndexJournal(Connection connection, String index) implements Journal {
    private static final String ENTRY = "entry-";
    private static final String BLOB = "blob-";
    private static final int FIRST_PAGE = 4;
    private static final int LARGEST_PAGE = 256;

    @Override
    public void create() throws IOException {
        ObjectNode body = Json.object("mappings", Json.object("enabled", false));
        body.putObject("settings")
                .put("number_of_shards", 1)
                .put("auto_expand_replicas", "0-2")
                .put("translog.durability", "request");
        connection.change(
                Request.of("PUT", "/{}", index).with(body),
                reply -> reply.errorType().equals("resource_already_exists_exception"));
    }

    /// Asks for the numbers 1, 2, 4 and so on past the highest that it has found, until none of them exists.
    @Override
    public long last() throws IOException {
        for (long last = 0; ; ) {
            List<String> ids = new ArrayList<>();
            for (int bit = 0; bit < Integer.SIZE; bit++) ids.add(ENTRY + (last + (1L << bit)));
            Set<String> found = fetch(ids, false).keySet();
            if (found.isEmpty()) return last;
            for (String id : found) last = Math.max(last, Long.parseLong(id.substring(ENTRY.length())));
        }
    }

    @Override
    public List<String> read(long number) throws IOException {
        List<String> entries = new ArrayList<>();
        for (int page = FIRST_PAGE; ; page = Math.min(page * 4, LARGEST_PAGE)) {
            long first = number + entries.size();
            List<String> ids = LongStream.range(first, first + page)
                    .mapToObj(n -> ENTRY + n)
                    .toList();
            Map<String, JsonNode> found = fetch(ids, true);
            for (String id : ids) {
                JsonNode source = found.get(id);
                if (source == null) return entries;
                entries.add(source.path("entry").asString());
            }
        }
    }

    @Override
    public void offer(long number, String entry) throws IOException {
        connection.call(
                Request.of("PUT", "/" + index + "/_create/{}", ENTRY + number).with(Json.object("entry", entry)),
                reply -> reply.status() == 409 ? reply.json() : reply.ok());
    }

    @Override
    public void put(String key, byte[] blob) throws IOException {
        connection.call(Request.of("PUT", "/" + index + "/_doc/{}", BLOB + key)
                .with(Json.object().put("blob", blob)));
    }

    @Override
    public Map<String, byte[]> get(Collection<String> keys) throws IOException {
        Map<String, byte[]> blobs = new HashMap<>();
        List<String> ids = keys.stream().map(key -> BLOB + key).toList();
        for (int from = 0; from < ids.size(); from += LARGEST_PAGE) {
            fetch(ids.subList(from, Math.min(ids.size(), from + LARGEST_PAGE)), true)
                    .forEach((id, source) -> blobs.put(
                            id.substring(BLOB.length()),
                            Base64.getDecoder().decode(source.path("blob").asString())));
        }
        return blobs;
    }

    /// The sources of those documents that exist.
    private Map<String, JsonNode> fetch(List<String> ids, boolean withSource) throws IOException {
        Request request = Request.of("POST", "/{}/_mget?_source=" + withSource, index);
        return connection.call(request.with(Json.object("ids", ids)), reply -> {
            boolean foreign = reply.status() != 403 && reply.json().path("docs").size() != ids.size();
            if (foreign && reply.errorType().isEmpty()) throw Reply.notElasticsearch();
            Map<String, JsonNode> found = new HashMap<>();
            for (JsonNode document : reply.ok().path("docs")) {
                // A document's failure has no status. One that cannot be read must not pass for missing.
                boolean denied = document.at("/error/type").asString("").equals("security_exception");
                Reply failed = new Reply(denied ? 403 : 503, document);
                if (document.has("error") && !failed.lacksIndex()) throw failed.failure();
                if (document.path("found").asBoolean(false))
                    found.put(document.path("_id").asString(), document.path("_source"));
            }
            return found;
        });
    }
}
