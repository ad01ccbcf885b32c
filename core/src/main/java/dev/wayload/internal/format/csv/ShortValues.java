package dev.wayload.internal.format.csv;

import dev.wayload.internal.batch.Bytes;
import java.util.Arrays;

/// Remembers what short fields of one column were read as. Codes, counts and prices repeat, and are then not parsed
/// again.
final class ShortValues {
    static final int MAX_BYTES = Long.BYTES - 1;

    private static final int MAX_SLOT_BITS = 12;
    /// The columns of a wide table share this many, or they would take 64 KiB each.
    private static final int TABLE_SLOTS = 1 << 17;

    private final int slotBits;

    /// A key, then its value. A newer key takes the slot.
    private final long[] slots;

    ShortValues(int tableColumns) {
        slotBits = Math.min(MAX_SLOT_BITS, Integer.SIZE - 1 - Integer.numberOfLeadingZeros(TABLE_SLOTS / tableColumns));
        slots = new long[2 << slotBits];
    }

    /// The field's bytes below its length, which is 1 to [#MAX_BYTES].
    static long key(byte[] bytes, int start, int length) {
        return (Bytes.longAt(bytes, start) & ~(-1L << (length * Byte.SIZE))) | (long) length << 56;
    }

    int slot(long key) {
        return 2 * (int) ((key * Bytes.SPREAD) >>> -slotBits);
    }

    boolean has(int slot, long key) {
        return slots[slot] == key;
    }

    long value(int slot) {
        return slots[slot + 1];
    }

    void put(int slot, long key, long value) {
        slots[slot] = key;
        slots[slot + 1] = value;
    }

    void clear() {
        Arrays.fill(slots, 0);
    }
}
