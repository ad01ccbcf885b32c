package dev.wayload.internal.layout;

import org.jspecify.annotations.Nullable;

/// A code for each cell, in one byte while they all fit. Gathering then reads a table that stays in the cache.
final class Codes {
    private byte[] narrow;
    private int @Nullable [] wide;
    private int size;

    Codes(int capacity) {
        narrow = new byte[capacity];
    }

    int size() {
        return size;
    }

    /// Appends the first `count` codes, none of which exceeds `max`.
    void append(int[] codes, int count, int max) {
        if (wide == null && max > 0xFF) {
            wide = new int[narrow.length];
            for (int cell = 0; cell < size; cell++) wide[cell] = narrow[cell] & 0xFF;
            narrow = new byte[0];
        }
        if (wide != null) System.arraycopy(codes, 0, wide, size, count);
        else for (int i = 0; i < count; i++) narrow[size + i] = (byte) codes[i];
        size += count;
    }

    /// Puts the codes of `cells[from, to)` into `target` from `targetStart` on. The two may be one array.
    void gather(int[] cells, int from, int to, int[] target, int targetStart) {
        if (wide != null) gather(wide, cells, from, to, target, targetStart);
        else for (int i = 0; i < to - from; i++) target[targetStart + i] = narrow[cells[from + i]] & 0xFF;
    }

    /// `target[targetStart + i] = table[indexes[from + i]]`
    static void gather(int[] table, int[] indexes, int from, int to, int[] target, int targetStart) {
        for (int i = 0; i < to - from; i++) target[targetStart + i] = table[indexes[from + i]];
    }
}
