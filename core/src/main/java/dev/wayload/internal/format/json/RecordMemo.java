package dev.wayload.internal.format.json;

import dev.wayload.internal.batch.Bytes;
import java.util.Arrays;

/// Recognises a record whose exact bytes were decoded earlier in the same buffer. Successive polls of an API repeat
/// most of their records, and a repeat then costs a hash and a comparison.
///
/// A JSON object ends itself, so bytes that begin with a known record are that record, whatever follows.
final class RecordMemo {
    private static final int SLOT_BITS = 12;
    private static final int ENTRY_BITS = 20;
    private static final int ENTRY_MASK = (1 << ENTRY_BITS) - 1;
    private static final int MAX_HASHED_BYTES = 2048;

    /// More bits of the hash above an entry's number; 0 if empty. The table is small so that the bytes streaming by do
    /// not push it out of the cache, and those bits spare a look at records that are long gone from there.
    private final int[] slots = new int[1 << SLOT_BITS];

    /// For each entry from 1: where the record starts, its length, and its row of cells.
    private int[] entries = new int[3 * 64];

    private int lastEntry;

    /// A record's length is unknown until it is parsed, so as many bytes are hashed as the shorter records have.
    private int hashedBytes;

    private int shortestHashed;
    private int hash;
    private int found;

    /// Forgets all records, as their buffer or their cells are about to go.
    void clear() {
        if (hashedBytes != 0) Arrays.fill(slots, 0);
        hashedBytes = 0;
        lastEntry = 0;
    }

    /// The length of the known record at `at`, or 0.
    int find(byte[] bytes, int at) {
        hash = hash(bytes, at, Math.min(at + hashedBytes, bytes.length - Long.BYTES));
        int held = slots[hash & (slots.length - 1)];
        if (((held ^ hash) & ~ENTRY_MASK) != 0) return 0;
        found = 3 * (held & ENTRY_MASK);
        int start = entries[found];
        int length = entries[found + 1];
        return at + length <= bytes.length && Arrays.equals(bytes, start, start + length, bytes, at, at + length)
                ? length
                : 0;
    }

    /// The cells of the record that was just found.
    int cells() {
        return entries[found + 2];
    }

    /// Remembers the record that was just not found.
    void remember(int start, int length, int cells) {
        int wholeWords = Math.clamp(length & -Long.BYTES, Long.BYTES, MAX_HASHED_BYTES);
        if (hashedBytes == 0) {
            hashedBytes = wholeWords;
            shortestHashed = wholeWords / 2; // one odd, tiny record must not blur all others
        } else if (wholeWords < hashedBytes && wholeWords >= shortestHashed) {
            hashedBytes = wholeWords;
        }
        if (lastEntry == ENTRY_MASK) return;
        int at = 3 * ++lastEntry;
        if (at == entries.length) entries = Arrays.copyOf(entries, at * 2);
        entries[at] = start;
        entries[at + 1] = length;
        entries[at + 2] = cells;
        slots[hash & (slots.length - 1)] = (hash & ~ENTRY_MASK) | lastEntry;
    }

    /// Running sums, as in Fletcher's checksum: one cycle for each word.
    private static int hash(byte[] bytes, int from, int to) {
        long sum = 0;
        long sumOfSums = 0;
        for (int at = from; at < to; at += Long.BYTES) {
            sum += Bytes.longAt(bytes, at);
            sumOfSums += sum;
        }
        long mixed = (Long.rotateLeft(sum * Bytes.SPREAD, 32) + sumOfSums) * Bytes.SPREAD;
        return (int) (mixed >>> Integer.SIZE ^ mixed >>> 52);
    }
}
