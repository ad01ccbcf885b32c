package dev.wayload.internal.elasticsearch;

import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.server.Retries;
import java.io.IOException;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// Counts and deletes the documents of one index by their input. Those without an input are somebody else's.
record Documents(Connection connection, String index) {
    /// The most hits that a search returns unless the index says otherwise.
    static final int PAGE = 10_000;

    /// A shard that this misses is recovering, and shows all its documents once it is back.
    void refresh() throws IOException {
        connection.call(Request.of("POST", "/{}/_refresh", index), reply -> {
            if (reply.ok().at("/_shards/failed").asInt(0) == 0) return true;
            throw new Retries.Passing("it cannot refresh " + index, null);
        });
    }

    boolean isEmpty() throws IOException {
        refresh();
        return search(Json.object("size", 0)).at("/hits/total/value").asLong(-1) == 0;
    }

    Map<Integer, Long> countByInput() throws IOException {
        Map<Integer, Long> counts = new TreeMap<>();
        ObjectNode query = Json.object("size", 0);
        ObjectNode composite = query.withObject("/aggs/inputs/composite").put("size", PAGE);
        composite.putArray("sources").addObject().withObject("/input/terms").put("field", TableSchema.INPUT_COLUMN);
        while (true) {
            JsonNode page = search(query).at("/aggregations/inputs");
            for (JsonNode bucket : page.path("buckets"))
                counts.put(
                        bucket.at("/key/input").asInt(),
                        bucket.path("doc_count").asLong());
            if (page.path("buckets").size() < PAGE) return counts;
            composite.set("after", page.get("after_key"));
        }
    }

    /// Searches and deletes a page at a time. That needs no `_delete_by_query`, which some builds lack, and no cursor
    /// that a lost reply or a restart would break.
    void delete(Collection<Integer> inputs) throws IOException {
        ObjectNode ofInputs = Json.object("terms", Json.object(TableSchema.INPUT_COLUMN, inputs));
        do refresh();
        while (!deletePage(ofInputs).isEmpty());
    }

    /// Deletes the first page of those that match, and returns the indices that had any. Here `index` may be a pattern.
    Set<String> deletePage(ObjectNode condition) throws IOException {
        ObjectNode query = Json.object("query", condition)
                .put("size", PAGE)
                .put("sort", "_doc")
                .put("_source", false)
                .put("track_total_hits", false);
        JsonNode hits = search(query).at("/hits/hits");
        Set<String> indices = new TreeSet<>();
        Bulk deletions = new Bulk(hits.size() * 128);
        for (JsonNode hit : hits) {
            String holder = hit.get("_index").asString();
            indices.add(holder);
            ObjectNode action = Json.object("_index", holder).set("_id", hit.get("_id"));
            if (hit.has("_routing")) action.set("routing", hit.get("_routing"));
            deletions.add(Json.object("delete", action));
        }
        if (!hits.isEmpty()) BulkCall.deleting(connection).sendAll(deletions);
        return indices;
    }

    private JsonNode search(ObjectNode query) throws IOException {
        String wanted =
                "timed_out,_shards.failed,hits.total,hits.hits._index,hits.hits._id,hits.hits._routing,aggregations,error";
        Request request =
                Request.of("POST", "/{}/_search?allow_partial_search_results=false&filter_path=" + wanted, index);
        return connection.call(request.with(query), reply -> {
            JsonNode result = reply.ok();
            if (!result.path("timed_out").asBoolean(true)
                    && result.at("/_shards/failed").asInt(0) == 0) return result;
            throw new Retries.Passing("it searches only a part of " + index, null);
        });
    }
}
