package dev.wayload.internal.key;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/// The entries of all rows that one input brings for a table, held or spilled until they are settled.
public final class Claims implements Closeable {
    private final Path scratch;
    private final long budgetBytes;
    private final List<KeyRun> runs = new ArrayList<>();
    private int spills;
    private long heldBytes;
    private long rows;

    public Claims(Path scratch, long budgetBytes) {
        this.scratch = scratch;
        this.budgetBytes = budgetBytes;
    }

    /// Readies the entries of some rows for [#add], on any thread. It overwrites the block.
    public static KeyRun of(KeyBlock entries) {
        return KeyRun.sorting(entries, Claims::keepBestTwice);
    }

    /// Takes what [#of] has made of `rowCount` rows.
    public void add(KeyRun entries, int rowCount) throws IOException {
        runs.add(entries);
        rows += rowCount;
        heldBytes += entries.heapBytes();
        if (heldBytes <= budgetBytes) return;
        runs.add(KeyMerge.join(runs.subList(spills++, runs.size()), scratch, Claims::keepBestTwice));
        heldBytes = 0;
    }

    /// A second entry tells that the key has several rows. More would only fill memory, if one key has most rows.
    private static void keepBestTwice(KeyBlock entries, int from, int to, KeyBlock kept) {
        int best = entries.best(from, to);
        kept.add(entries, best);
        if (to - from > 1) kept.add(entries, best);
    }

    long rows() {
        return rows;
    }

    List<KeyRun> runs() {
        return runs;
    }

    public long heldBytes() {
        return heldBytes;
    }

    @Override
    public void close() throws IOException {
        KeyMerge.close(runs);
        heldBytes = 0;
    }
}
