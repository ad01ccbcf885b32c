package dev.wayload.internal.layout;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Merges spill files without a loop over rows. It reads blocks in key order until memory is full, takes every row up
/// to the least key that some file may still follow, and leaves ordering those to the usual sort.
final class SpillMerger {
    private final TableSchema schema;
    private final Workers workers;
    private final int[] keys;
    private final List<Source> sources = new ArrayList<>();

    private static final class Source {
        final SpillFile file;
        final Deque<Batch> loaded = new ArrayDeque<>();
        int nextBlock;

        Source(SpillFile file) {
            this.file = file;
        }

        boolean hasMore() {
            return nextBlock < file.blocks();
        }

        Batch load() throws IOException {
            loaded.add(file.read(nextBlock++));
            return loaded.getLast();
        }
    }

    SpillMerger(TableSchema schema, Workers workers, List<SpillFile> files) {
        this.workers = workers;
        this.schema = schema;
        keys = schema.keyColumns();
        for (SpillFile file : files) sources.add(new Source(file));
    }

    /// The next rows, none of which sorts before any that were returned earlier; empty at the end. Equal rows come in
    /// the order of their files.
    List<Batch> next(long budgetBytes) throws IOException {
        long bytes = 0;
        for (Source source : sources) {
            for (Batch batch : source.loaded) bytes += workingBytes(batch);
            if (source.loaded.isEmpty() && source.hasMore()) bytes += workingBytes(source.load());
        }
        Source limiting = limitingSource();
        for (; limiting != null && bytes < budgetBytes; limiting = limitingSource())
            bytes += workingBytes(limiting.load());

        Batch bound = limiting == null ? null : limiting.loaded.getLast();
        List<Batch> ready = new ArrayList<>();
        boolean takeTies = true;
        for (Source source : sources) {
            while (!source.loaded.isEmpty()) {
                Batch batch = source.loaded.removeFirst();
                int taken = bound == null ? batch.rows() : rowsUpTo(batch, bound, takeTies);
                if (taken > 0) ready.add(batch.slice(0, taken));
                if (taken < batch.rows()) {
                    source.loaded.addFirst(batch.slice(taken, batch.rows()));
                    break;
                }
            }
            if (source == limiting) takeTies = false;
        }
        return ready;
    }

    private long workingBytes(Batch batch) {
        return SortedRows.workingBytes(batch, schema, workers);
    }

    /// Of the files with unread blocks, the first whose last loaded row is least.
    private @Nullable Source limitingSource() {
        Source least = null;
        for (Source source : sources) {
            if (!source.hasMore()) continue;
            Batch last = source.loaded.getLast();
            if (least == null || compareToLast(last, last.rows() - 1, least.loaded.getLast()) < 0) least = source;
        }
        return least;
    }

    private int rowsUpTo(Batch batch, Batch bound, boolean takeTies) {
        int low = 0;
        int high = batch.rows();
        while (low < high) {
            int middle = (low + high) >>> 1;
            int order = compareToLast(batch, middle, bound);
            if (order < 0 || (order == 0 && takeTies)) low = middle + 1;
            else high = middle;
        }
        return low;
    }

    private int compareToLast(Batch batch, int row, Batch other) {
        for (int key : keys) {
            int order = batch.column(key).compare(schema.type(key), row, other.column(key), other.rows() - 1);
            if (order != 0) return order;
        }
        return 0;
    }
}
