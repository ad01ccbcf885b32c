package dev.wayload.internal.batch;

/// Immutable UTF-8 strings, end to end: entry `i` is `bytes[offsets[i], offsets[i + 1])`.
public record Texts(byte[] bytes, int[] offsets) {
    public static final Texts NONE = new Texts(new byte[0], new int[1]);

    public int size() {
        return offsets.length - 1;
    }

    public int start(int entry) {
        return offsets[entry];
    }

    public int end(int entry) {
        return offsets[entry + 1];
    }

    public long retainedBytes() {
        return 48 + bytes.length + (long) offsets.length * Integer.BYTES;
    }
}
