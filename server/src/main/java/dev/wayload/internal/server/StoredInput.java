package dev.wayload.internal.server;

import dev.wayload.Counts;
import dev.wayload.internal.ledger.Ledger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/// A committed input, as the journal stores it.
///
/// @param loadedAt in epoch seconds
/// @param upload the number under which its members are kept
/// @param counts by table
/// @param placement the server's own notes on where its rows are
public record StoredInput(
        int id,
        String name,
        String fingerprint,
        int recipeVersion,
        long loadedAt,
        long upload,
        Map<String, Counts> counts,
        JsonNode placement) {
    boolean retired() {
        return fingerprint.equals(Ledger.Entry.RETIRED);
    }

    /// This input once it is [Ledger.Retired]. A server only notes places in tables without a key.
    StoredInput retire(List<String> tablesWithoutKey) {
        StoredInput left = new StoredInput(
                id, name, Ledger.Entry.RETIRED, recipeVersion, loadedAt, upload, counts, Entry.JSON.createArrayNode());
        for (String table : tablesWithoutKey)
            left = left.lose(table, counts.getOrDefault(table, Counts.ZERO).loaded());
        return left;
    }

    /// This input once some of its rows in a table count as duplicates.
    StoredInput lose(String table, long rows) {
        Map<String, Counts> mended = new LinkedHashMap<>(counts);
        mended.computeIfPresent(table, (_, before) -> before.plus(Counts.becomingDuplicates(rows)));
        return new StoredInput(id, name, fingerprint, recipeVersion, loadedAt, upload, mended, placement);
    }
}
