package dev.wayload.internal.batch;

import java.util.Arrays;

/// Numbers distinct byte strings from 0, in order of first appearance. It points into the arrays that it is given,
/// which must not change while it is in use.

public final class TextDictionary {
    private static final int INITIAL_ENTRIES = 16;

    private byte[][] owners = new byte[INITIAL_ENTRIES][];
    private int[] starts = new int[INITIAL_ENTRIES];
    private int[] ends = new int[INITIAL_ENTRIES];
    /// Open addressing, at most half full. A slot holds a hash in its high half and the entry plus one in its low.
    private long[] slots = new long[INITIAL_ENTRIES * 2];

    private int size;
    private long totalBytes;
    private int lastHash;
    private int lastSlot;

    public int size() {
        return size;
    }

    public long totalBytes() {
        return totalBytes;
    }

    public byte[] owner(int entry) {
        return owners[entry];
    }

    public int start(int entry) {
        return starts[entry];
    }

    public int length(int entry) {
        return ends[entry] - starts[entry];
    }

    /// The entry of `bytes[from, to)`. It is new if it equals the size before the call.
    public int intern(byte[] bytes, int from, int to) {
        int entry = find(bytes, from, to);
        return entry >= 0 ? entry : addMissed(bytes, from, to);
    }

    /// The entry of `bytes[from, to)`, or -1.
    public int find(byte[] bytes, int from, int to) {
        lastHash = Bytes.hash(bytes, from, to);
        lastSlot = slotOf(lastHash, bytes, from, to);
        return (int) slots[lastSlot] - 1;
    }

    private int slotOf(int hash, byte[] bytes, int from, int to) {
        int mask = slots.length - 1;
        for (int slot = hash >>> Integer.numberOfLeadingZeros(mask); ; slot = (slot + 1) & mask) {
            long held = slots[slot];
            if (held == 0) return slot;
            int entry = (int) held - 1;
            if ((int) (held >>> Integer.SIZE) == hash
                    && Arrays.equals(owners[entry], starts[entry], ends[entry], bytes, from, to)) return slot;
        }
    }

    /// Adds the text that [#find] has just missed, without hashing it again.
    public int addMissed(byte[] bytes, int from, int to) {
        owners[size] = bytes;
        starts[size] = from;
        ends[size] = to;
        totalBytes += to - from;
        slots[lastSlot] = (long) lastHash << Integer.SIZE | (size + 1L);
        if (++size == starts.length) grow();
        return size - 1;
    }

    private void grow() {
        owners = Arrays.copyOf(owners, size * 2);
        starts = Arrays.copyOf(starts, size * 2);
        ends = Arrays.copyOf(ends, size * 2);
        long[] old = slots;
        slots = new long[size * 4];
        int mask = slots.length - 1;
        for (long held : old) {
            if (held == 0) continue;
            int slot = (int) (held >>> Long.numberOfLeadingZeros(mask));
            while (slots[slot] != 0) slot = (slot + 1) & mask;
            slots[slot] = held;
        }
    }

    /// Orders two entries by their unsigned bytes, which for UTF-8 is by code point.
    public int compare(int left, int right) {
        return Arrays.compareUnsigned(
                owners[left], starts[left], ends[left], owners[right], starts[right], ends[right]);
    }

    public byte[] copyOf(int entry) {
        return Arrays.copyOfRange(owners[entry], starts[entry], ends[entry]);
    }

    /// Copies the entries out of the arrays that they point into.
    public Texts toTexts() {
        if (size == 0) return Texts.NONE;
        byte[] bytes = new byte[Math.toIntExact(totalBytes)];
        int[] offsets = new int[size + 1];
        for (int entry = 0; entry < size; entry++) {
            System.arraycopy(owners[entry], starts[entry], bytes, offsets[entry], length(entry));
            offsets[entry + 1] = offsets[entry] + length(entry);
        }
        return new Texts(bytes, offsets);
    }
}
