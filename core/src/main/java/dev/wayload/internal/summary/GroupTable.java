package dev.wayload.internal.summary;

import dev.wayload.internal.batch.Bytes;
import java.util.Arrays;

/// Numbers the groups of rows that agree in some keys, and keeps a record of longs for each.
///
/// A record starts with its keys, as they sort, and a word that tells which of them are NULL. A row's work on its
/// group thus stays within one or two lines of the cache.
final class GroupTable {
    private final int keyWords;
    private final long[] blank;
    private long[] records;
    /// Open addressing, at most a quarter full. A slot holds a record's start plus one.
    private int[] slots = new int[64];
    private int size;
    /// Keeps the compiler from dropping the loads that bring records into the cache.
    @SuppressWarnings("UnusedVariable")
    private long fetched;

    /// @param blank what a new record holds
    GroupTable(int keyWords, long[] blank) {
        this.keyWords = keyWords;
        this.blank = blank;
        records = new long[16 * blank.length];
    }

    int size() {
        return size;
    }

    /// Valid until more groups are found.
    long[] records() {
        return records;
    }

    long retainedBytes() {
        // Growing holds the old records beside the new ones.
        return 3L * Long.BYTES * records.length / 2 + (long) Integer.BYTES * slots.length;
    }

    /// Puts the start of each row's record into `starts`.
    ///
    /// @param keys for each key word, its value in each row
    void find(long[][] keys, int rows, int[] starts) {
        for (int row = 0; row < rows; row++) starts[row] = firstSlot(keys, row);
        // These loops only fetch, so that their misses of the cache overlap.
        for (int row = 0; row < rows; row++) starts[row] = Math.max(0, slots[starts[row]] - 1);
        int last = blank.length - 1;
        long sum = 0;
        for (int row = 0; row < rows; row++) sum += records[starts[row]] + records[starts[row] + last];
        fetched += sum;
        for (int row = 0; row < rows; row++)
            if (size == 0 || !matches(starts[row], keys, row)) starts[row] = intern(keys, row);
    }

    private int firstSlot(long[][] keys, int row) {
        long hash = 0;
        for (long[] key : keys) hash = stir(hash, key[row]);
        return slotOf(hash);
    }

    private static long stir(long hash, long word) {
        return (Long.rotateLeft(hash, 29) + word) * Bytes.SPREAD;
    }

    private int slotOf(long hash) {
        return (int) (hash >>> Long.numberOfLeadingZeros(slots.length - 1L));
    }

    private boolean matches(int start, long[][] keys, int row) {
        long difference = 0;
        for (int word = 0; word < keyWords; word++) difference |= records[start + word] ^ keys[word][row];
        return difference == 0;
    }

    private int intern(long[][] keys, int row) {
        int slot = firstSlot(keys, row);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            if (matches(slots[slot] - 1, keys, row)) return slots[slot] - 1;
        }
        int start = size++ * blank.length;
        if (start == records.length) records = Arrays.copyOf(records, 2 * start);
        System.arraycopy(blank, 0, records, start, blank.length);
        for (int word = 0; word < keyWords; word++) records[start + word] = keys[word][row];
        slots[slot] = start + 1;
        if (4 * size > slots.length) rehash();
        return start;
    }

    private void rehash() {
        slots = new int[2 * slots.length];
        for (int start = 0; start < size * blank.length; start += blank.length) {
            long hash = 0;
            for (int word = 0; word < keyWords; word++) hash = stir(hash, records[start + word]);
            int slot = slotOf(hash);
            while (slots[slot] != 0) slot = (slot + 1) & (slots.length - 1);
            slots[slot] = start + 1;
        }
    }
}
