package dev.wayload.internal.key;

import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/// Merges runs. Hashes are spread evenly, so those that begin alike make blocks of one size, which are sorted apart
/// within the cache.
public final class KeyMerge {
    private static final int BLOCK_ENTRIES = 1 << 12;
    private static final int BLOCKS_PER_RELEASE = 128;

    private KeyMerge() {}

    public interface Sink {
        /// Takes sorted entries, which it may not keep. They include all that have their keys, in their runs' order.
        void accept(KeyBlock entries) throws IOException;
    }

    /// Adds to `kept` what is to stay of the entries in `[from, to)`, which have one key.
    interface Choice {
        void keep(KeyBlock entries, int from, int to, KeyBlock kept);

        /// Overwrites `kept` with what is to stay of a sorted block.
        default void keepOfEachKey(KeyBlock entries, KeyBlock kept) {
            kept.clear();
            for (int from = 0, to; from < entries.size(); from = to) {
                to = entries.endOfKey(from);
                keep(entries, from, to, kept);
            }
        }
    }

    static void forEachBlock(List<KeyRun> runs, Sink sink) throws IOException {
        long entries = runs.stream().mapToLong(KeyRun::size).sum();
        int sharedBits =
                Long.SIZE - Long.numberOfLeadingZeros(entries / BLOCK_ENTRIES / Math.ceilDiv(runs.size() + 1, 32));
        long[] positions = new long[runs.size()];
        KeyBlock gathered = new KeyBlock(0);
        KeyBlock sorted = new KeyBlock(0);
        for (long block = 1; block <= 1L << sharedBits; block++) {
            Workers.stopIfInterrupted();
            gathered.clear();
            for (int index = 0; index < positions.length; index++) {
                KeyRun run = runs.get(index);
                long end = block == 1L << sharedBits ? run.size() : run.lowerBound(block << -sharedBits);
                run.copyRange(positions[index], end, gathered);
                positions[index] = end;
                if (block % BLOCKS_PER_RELEASE == 0) run.release();
            }
            if (runs.size() > 1) gathered.sortInto(sorted, sharedBits);
            sink.accept(runs.size() > 1 ? sorted : gathered);
        }
    }

    /// One run in place of these, which are closed and taken off their list.
    static KeyRun join(List<KeyRun> runs, Path scratch, Choice choice) throws IOException {
        try (KeyRunWriter writer = new KeyRunWriter(scratch)) {
            KeyBlock kept = new KeyBlock(0);
            forEachBlock(runs, entries -> {
                choice.keepOfEachKey(entries, kept);
                writer.add(kept);
            });
            close(runs);
            return writer.finish();
        }
    }

    static void close(List<KeyRun> runs) throws IOException {
        while (!runs.isEmpty()) runs.removeLast().close();
    }
}
