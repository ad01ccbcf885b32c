package dev.wayload.internal.elasticsearch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/// Sends a bulk until each of its items is carried out or refused. The reply is a success even where items are not.
record BulkCall(Connection connection, String path) {
    private static final String PATH = "/_bulk?filter_path=error,items.*.status,items.*.error";
    private static final int TOO_LARGE = 413;

    /// The failures that lie with the document, and not with the index or the server.
    private static final Set<String> OF_THE_DOCUMENT = Set.of(
            "document_parsing_exception",
            "mapper_parsing_exception",
            "strict_dynamic_mapping_exception",
            "illegal_argument_exception");

    record Refusal(int item, String reason) {}

    /// Without the requirement, the server would create an index in place of a closed gate.
    static BulkCall throughGates(Connection connection) {
        return new BulkCall(connection, PATH + "&require_alias=true");
    }

    static BulkCall deleting(Connection connection) {
        return new BulkCall(connection, PATH);
    }

    List<Refusal> send(Bulk bulk) throws IOException {
        List<Refusal> refusals = new ArrayList<>();
        send(bulk, IntStream.range(0, bulk.items()).toArray(), refusals);
        return refusals;
    }

    /// For items that have nowhere else to go.
    void sendAll(Bulk bulk) throws IOException {
        List<Refusal> refusals = send(bulk);
        if (!refusals.isEmpty()) throw new IOException("it refuses a document (" + refusals.getFirst().reason + ")");
    }

    private void send(Bulk bulk, int[] items, List<Refusal> refusals) throws IOException {
        Attempts attempts = new Attempts(bulk, items, refusals);
        if (connection.retrying(_ -> attempts.next())) return;
        int[] left = attempts.pending;
        if (left.length == 1) {
            refusals.add(new Refusal(left[0], "it is larger than a request may be"));
        } else {
            send(bulk, Arrays.copyOfRange(left, 0, left.length / 2), refusals);
            send(bulk, Arrays.copyOfRange(left, left.length / 2, left.length), refusals);
        }
    }

    private final class Attempts {
        private final Bulk bulk;
        private final List<Refusal> refusals;
        private int[] pending;

        Attempts(Bulk bulk, int[] pending, List<Refusal> refusals) {
            this.bulk = bulk;
            this.pending = pending;
            this.refusals = refusals;
        }

        /// Sends what is pending, and returns false if that is too large for one request.
        boolean next() throws IOException {
            Reply reply = connection.once(Request.of("POST", path).withLines(bulk.select(pending)));
            if (reply.status() == TOO_LARGE) return false;
            JsonNode results = reply.ok().path("items");
            if (results.size() != pending.length) throw Reply.notElasticsearch();
            IntStream.Builder again = IntStream.builder();
            Reply passing = null;
            for (int i = 0; i < pending.length; i++) {
                JsonNode result = results.get(i).iterator().next();
                if (!result.has("error")) continue;
                Reply failed = new Reply(result.path("status").asInt(), result);
                if (failed.isPassing()) {
                    again.add(pending[i]);
                    passing = failed;
                } else if (OF_THE_DOCUMENT.contains(failed.errorType())) {
                    refusals.add(new Refusal(pending[i], failed.reason()));
                } else {
                    throw failed.lacksIndex() ? Gates.takenOver() : failed.failure();
                }
            }
            pending = again.build().toArray();
            if (passing != null) throw passing.failure();
            return true;
        }
    }
}
