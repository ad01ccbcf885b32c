package dev.wayload.internal.batch;

/// Nullable longs, kept as distances from their minimum in 0, 1, 2, 4 or 8 bytes each.
///
/// @param nulls a bit for each value, set where it is NULL; empty if none is
public record PackedLongs(int count, long base, int width, byte[] data, long[] nulls) {
    private static final byte[] NO_DATA = {};
    private static final long[] NO_NULLS = {};

    public static PackedLongs constant(long value, int count) {
        return new PackedLongs(count, value, 0, NO_DATA, NO_NULLS);
    }

    /// Packs the `count` values at `first`, `first + stride` and so on. A value is NULL unless its mark is positive.
    public static PackedLongs pack(long[] values, byte[] marks, int first, int stride, int count) {
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        long[] nulls = NO_NULLS;
        for (int i = 0, at = first; i < count; i++, at += stride) {
            if (marks[at] > 0) {
                min = Math.min(min, values[at]);
                max = Math.max(max, values[at]);
            } else {
                if (nulls.length == 0) nulls = new long[Math.ceilDiv(count, Long.SIZE)];
                nulls[i >>> 6] |= 1L << i;
            }
        }
        if (min >= max) return new PackedLongs(count, min > max ? 0 : min, 0, NO_DATA, nulls);
        int bits = Long.SIZE - Long.numberOfLeadingZeros(max - min);
        int width = bits <= 8 ? 1 : bits <= 16 ? 2 : bits <= 32 ? 4 : 8;
        // Whole words are written and read whatever the width: each overwrites the excess of the one before.
        byte[] data = new byte[count * width + Long.BYTES];
        for (int i = 0, at = first; i < count; i++, at += stride) {
 Bytes.putLong(data, i * width, (values[at] - min) & (-marks[at] >> 31));
 }
        return new PackedLongs(count, min, width, data, nulls);
    }

    public boolean isNull(int index) {
        return nulls.length > 0 && (nulls[index >>> 6] >>> index & 1) != 0;
    }

    /// The value at `index`, or `base` where that is NULL.
    public long get(int index) {
        return width == 0 ? base : base + (Bytes.longAt(data, index * width) & -1L >>> -(width * Byte.SIZE));
    }

    public long retainedBytes() {
        return 64 + data.length + (long) nulls.length * Long.BYTES;
    }
}
