package dev.wayload.internal.batch;

import java.util.Arrays;

/// Numbers distinct longs from 0, in order of first appearance.

public final class LongDictionary {
    private long[] values = new long[16];
    /// Open addressing, at most a quarter full. A slot holds the entry plus one.
    private int[] slots = new int[64];

    private int size;

    public int size() {
        return size;
    }

    public boolean contains(long value) {
        return slots[slotOf(value)] != 0;
    }

    /// The entry of `value`, or -1.
    public int find(long value) {
        return slots[slotOf(value)] - 1;
    }

    /// Adds `value` and tells whether it is new.
    public boolean add(long value) {
        int before = size;
        return intern(value) == before;
    }

    public int intern(long value) {
        int slot = slotOf(value);
        return slots[slot] != 0 ? slots[slot] - 1 : add(slot, value);
    }

    private int add(int slot, long value) {
        values[size] = value;
        slots[slot] = ++size;
        if (size == values.length) grow();
        return size - 1;
    }

    private int slotOf(long value) {
        int mask = slots.length - 1;
        int slot = (int) ((value * Bytes.SPREAD) >>> Long.numberOfLeadingZeros(mask));
        while (slots[slot] != 0 && values[slots[slot] - 1] != value) slot = (slot + 1) & mask;
        return slot;
    }

    private void grow() {
        values = Arrays.copyOf(values, size * 2);
        slots = new int[size * 8];
        for (int entry = 0; entry < size; entry++) slots[slotOf(values[entry])] = entry + 1;
    }

    public long[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
