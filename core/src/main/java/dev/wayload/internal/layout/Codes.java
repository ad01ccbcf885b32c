package dev.wayload.internal.layout;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/// A code for each cell, in as few bytes as the greatest needs. Gathering then reads a table that stays in the cache.
final class Codes {
    private final int capacity;
    private byte @Nullable [] bytes;
    private char @Nullable [] chars;
    private int @Nullable [] ints;
    private int size;

    Codes(int capacity) {
        this.capacity = capacity;
    }

    int size() {
        return size;
    }

    /// Appends the first `count` codes, none of which exceeds `max`.
    void append(int[] codes, int count, int max) {
        if (max > Character.MAX_VALUE) {
            System.arraycopy(codes, 0, asInts(), size, count);
        } else if (max > 0xFF) {
            char[] target = asChars();
            for (int i = 0; i < count; i++) target[size + i] = (char) codes[i];
        } else {
            byte[] target = asBytes();
            for (int i = 0; i < count; i++) target[size + i] = (byte) codes[i];
        }
        size += count;
    }

    private byte[] asBytes() {
        if (bytes == null) bytes = new byte[capacity];
        return bytes;
    }

    private char[] asChars() {
        if (chars != null) return chars;
        char[] wider = new char[capacity];
        for (int cell = 0; bytes != null && cell < size; cell++) wider[cell] = (char) (bytes[cell] & 0xFF);
        bytes = null;
        chars = wider;
        return wider;
    }

    private int[] asInts() {
        if (ints != null) return ints;
        int[] wider = new int[capacity];
        for (int cell = 0; bytes != null && cell < size; cell++) wider[cell] = bytes[cell] & 0xFF;
        for (int cell = 0; chars != null && cell < size; cell++) wider[cell] = chars[cell];
        bytes = null;
        chars = null;
        ints = wider;
        return wider;
    }

    /// Puts the codes of `cells[from, to)` into `target` from `targetStart` on. The two may be one array.
    void gather(int[] cells, int from, int to, int[] target, int targetStart) {
        if (bytes != null) gather(bytes, cells, from, to, target, targetStart);
        else if (chars != null) gather(chars, cells, from, to, target, targetStart);
        else gather(requireNonNull(ints), cells, from, to, target, targetStart);
    }

    /// `target[targetStart + i] = table[indexes[from + i]]`
    static void gather(int[] table, int[] indexes, int from, int to, int[] target, int targetStart) {
        for (int i = 0; i < to - from; i++) target[targetStart + i] = table[indexes[from + i]];
    }

    private static void gather(char[] table, int[] indexes, int from, int to, int[] target, int targetStart) {
        for (int i = 0; i < to - from; i++) target[targetStart + i] = table[indexes[from + i]];
    }

    private static void gather(byte[] table, int[] indexes, int from, int to, int[] target, int targetStart) {
        for (int i = 0; i < to - from; i++) target[targetStart + i] = table[indexes[from + i]] & 0xFF;
    }
}
