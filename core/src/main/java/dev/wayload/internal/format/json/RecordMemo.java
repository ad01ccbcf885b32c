package dev.wayload.internal.format.json;

import dev.wayload.internal.batch.Bytes;
import java.util.Arrays;

/// Recognises a record whose exact bytes were decoded earlier in the same buffer. Successive polls of an API repeat
/// most of their records, and a repeat then costs a hash and a comparison.
///
/// A JSON object ends itself, so bytes that begin with a known record are that record, whatever follows.
final class RecordMemo {
    private static final int SLOT_BITS = 13;
    private static final int MAX_HASHED_BYTES = 2048;

    /// For each slot: where the record starts, its length, and its row of cells.
    private final int[] slots = new int[3 << SLOT_BITS];

    /// A record's length is unknown until it is parsed, so as many bytes are hashed as the shorter records have.
    private int hashedBytes;

    private int shortestHashed;
    private int slot;

    /// Forgets all records, as their buffer or their cells are about to go.
    void clear() {
        if (hashedBytes != 0) Arrays.fill(slots, 0);
        hashedBytes = 0;
    }

    /// The length of the known record at `at`, or 0.
    int find(byte[] bytes, int at) {
        slot = 3 * hash(bytes, at, Math.min(at + hashedBytes, bytes.length - Long.BYTES));
        int start = slots[slot];
        int length = slots[slot + 1];
        return at + length <= bytes.length && Arrays.equals(bytes, start, start + length, bytes, at, at + length)
                ? length
                : 0;
    }

    /// The cells of the record that was just found.
    int cells() {
        return slots[slot + 2];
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
        slots[slot] = start;
        slots[slot + 1] = length;
        slots[slot + 2] = cells;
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
        return (int) (mixed >>> (Long.SIZE - SLOT_BITS));
    }
}
