package dev.wayload.internal.elasticsearch;

import dev.wayload.Adjustment;
import dev.wayload.WayloadException;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.server.Intake;
import dev.wayload.internal.server.Upload;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// Turns the documents of an upload that the server has refused into rows of `rejects`, and counts them.
final class Refusals {
    /// A reject must fit into a request, even if its document did not.
    private static final int MAX_RAW_CHARS = 1 << 16;

    private final Upload upload;
    private final Map<Integer, Map<String, Long>> counts = new HashMap<>();
    private String firstReason = "";

    Refusals(Upload upload) {
        this.upload = upload;
    }

    /// Each reject's id follows from that of its document, so it too is written only once.
    ///
    /// @param gate the alias of the index of `rejects`
    synchronized Bulk toRejects(String table, Bulk sent, List<BulkCall.Refusal> refusals, String gate) {
        Bulk rejects = new Bulk(1024);
        for (BulkCall.Refusal refusal : refusals) {
            List<String> item = sent.item(refusal.item());
            String id = idOf(item);
            int input = DocumentIds.inputOf(id);
            String reason = "The server refuses it: " + refusal.reason() + ".";
            String raw = item.getLast();
            if (raw.length() > MAX_RAW_CHARS)
                raw = raw.substring(0, raw.offsetByCodePoints(MAX_RAW_CHARS + 1, -1)) + "…";
            rejects.add(
                    Json.object("index", Json.object("_index", gate).put("_id", table + "." + id)),
                    Json.object("table_name", table)
                            .put("input", upload.inputs().get(input))
                            .put("reason", reason)
                            .put("raw", raw)
                            .put(TableSchema.INPUT_COLUMN, input));
            counts.computeIfAbsent(input, _ -> new HashMap<>()).merge(table, 1L, Long::sum);
            if (firstReason.isEmpty()) firstReason = reason;
        }
        return rejects;
    }

    WayloadException ofKeyedRow(String table, Bulk sent, BulkCall.Refusal refusal) {
        String input = upload.inputs().get(DocumentIds.inputOf(idOf(sent.item(refusal.item()))));
        return new WayloadException(
                "The server refuses a row of " + input + ": " + refusal.reason() + ". Since " + table
                        + " has a key, it cannot be a reject, and the input is not loaded. Mend the cause, or filter the row out.");
    }

    private static String idOf(List<String> item) {
        return Json.MAPPER.readTree(item.getFirst()).at("/index/_id").asString();
    }

    synchronized Intake.Sealed sealed(Map<Adjustment, Long> adjustments) {
        return new Intake.Sealed(Json.object(), Json.object(), counts, adjustments, firstReason);
    }
}
