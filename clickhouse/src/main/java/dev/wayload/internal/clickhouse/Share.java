package dev.wayload.internal.clickhouse;

import dev.wayload.internal.server.Entry;
import dev.wayload.internal.server.StoredInput;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/// What an input has in one partition of a table without the input column. The ledger stores these.
///
/// @param rows those loaded or, if adopted, those that were there
record Share(Kind kind, String table, String partition, long rows) {
    enum Kind {
        /// All other rows of the partition were Wayload's too.
        LOADED,
        APPENDED,
        ADOPTED
    }

    /// The inputs' shares of one table, by partition.
    static Map<String, List<Share>> of(Collection<StoredInput> inputs, String table) {
        Map<String, List<Share>> shares = new TreeMap<>();
        for (Share share : of(inputs)) {
            if (share.table.equals(table))
                shares.computeIfAbsent(share.partition, _ -> new ArrayList<>()).add(share);
        }
        return shares;
    }

    static List<Share> of(Collection<StoredInput> inputs) {
        return inputs.stream()
                .flatMap(input -> Stream.of(Entry.JSON.treeToValue(input.placement(), Share[].class)))
                .toList();
    }

    /// The rows that Wayload itself has put there.
    static long loadedRows(List<Share> shares) {
        return shares.stream()
                .filter(share -> share.kind != Kind.ADOPTED)
                .mapToLong(Share::rows)
                .sum();
    }
}
