package dev.wayload.internal.summary;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.HashSlots;
import java.util.Arrays;

/// Numbers the groups of rows that agree in some keys, and keeps a record of longs for each.
///
/// A record starts with its keys, as they sort, and a word that tells which of them are NULL. A row's work on its
/// group thus stays within one or two lines of the cache.
final class GroupTable {
    private final int keyWords;
    private final long[] blank;
    private long[] records;
    private final HashSlots slots = new HashSlots();
    private final long[] words = new long[Operand.BLOCK_ROWS];
    private final int[] hashes = new int[Operand.BLOCK_ROWS];
    private int size;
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
        return 3L * Long.BYTES * records.length / 2 + slots.retainedBytes();
    }

    /// Puts the start of each row's record into `starts`.
    ///
    /// @param keys for each key word, its value in each row
    void find(long[][] keys, int rows, int[] starts) {
        Arrays.fill(words, 0);
        for (long[] key : keys)
            for (int row = 0; row < rows; row++)
                words[row] = (Long.rotateLeft(words[row], 29) + key[row]) * Bytes.SPREAD;
        for (int row = 0; row < rows; row++) hashes[row] = (int) (words[row] >>> Integer.SIZE);
        slots.findLikely(hashes, rows, starts);
        // This loop only fetches both ends of each record, so that its misses of the cache overlap.
        int last = blank.length - 1;
        for (int row = 0; row < rows; row++) words[row] = records[starts[row]] + records[starts[row] + last];
        Arrays.fill(words, 0);
        for (int word = 0; word < keyWords; word++) markDifferences(keys[word], word, rows, starts);
        for (int row = 0; row < rows; row++) if (starts[row] == 0 || words[row] != 0) starts[row] = intern(keys, row);
    }

    private void markDifferences(long[] key, int word, int rows, int[] starts) {
        for (int row = 0; row < rows; row++) words[row] |= records[starts[row] + word] ^ key[row];
    }

    /// Where the record of a group starts. That at 0 stands for none.
    int start(int group) {
        return (group + 1) * blank.length;
    }

    private boolean matches(int start, long[][] keys, int row) {
        long difference = 0;
        for (int word = 0; word < keyWords; word++) difference |= records[start + word] ^ keys[word][row];
        return difference == 0;
    }

    private int intern(long[][] keys, int row) {
        int known = slots.find(hashes[row], start -> matches(start, keys, row));
        if (known != 0) return known;
        int start = start(size++);
        if (start == records.length) records = Arrays.copyOf(records, 2 * start);
        System.arraycopy(blank, 0, records, start, blank.length);
        for (int word = 0; word < keyWords; word++) records[start + word] = keys[word][row];
        slots.add(hashes[row], start);
        return start;
    }
}
