package dev.wayload.internal.batch;

import java.util.Arrays;

/// Nullable longs, kept as distances from their minimum in 0, 1, 2, 4 or 8 bytes each.
///
/// @param nulls a bit for each value, set where it is NULL; empty if none is
public record PackedLongs(int count, long base, int width, byte[] data, long[] nulls) {
    private static final byte[] NO_DATA = {};
    private static final long[] NO_NULLS = {};

    public static PackedLongs constant(long value, int count) {
        return new PackedLongs(count, value, 0, NO_DATA, NO_NULLS);
    }

    /// Packs the first `count` values. A value is NULL unless its mark is positive, and is then overwritten.
    public static PackedLongs pack(long[] values, byte[] marks, int count) {
        int present = 0;
        while (present < count && marks[present] <= 0) present++;
        long stand = present < count ? values[present] : 0;
        boolean allAlike = count == 0 || Arrays.mismatch(marks, 0, count - 1, marks, 1, count) < 0;
        long[] nulls = allAlike && present == 0 ? NO_NULLS : takeNulls(values, marks, count, stand);
        long min = stand;
        long max = stand;
        for (int i = 0; i < count; i++) {
            if (values[i] < min) min = values[i];
            if (values[i] > max) max = values[i];
        }
        if (min == max) return new PackedLongs(count, min, 0, NO_DATA, nulls);
        int bits = Long.SIZE - Long.numberOfLeadingZeros(max - min);
        int width = bits <= 8 ? 1 : bits <= 16 ? 2 : bits <= 32 ? 4 : 8;
        return new PackedLongs(count, min, width, narrow(values, count, min, width), nulls);
    }

    /// Finds the NULLs, and gives them a value that widens nothing. A branch on each would often be mispredicted.
    private static long[] takeNulls(long[] values, byte[] marks, int count, long stand) {
        long[] nulls = new long[Math.ceilDiv(count, Long.SIZE)];
        long any = 0;
        for (int i = 0; i < count; i++) {
            long isNull = (marks[i] - 1L) >> 63; // all ones or none
            values[i] ^= (values[i] ^ stand) & isNull;
            nulls[i >>> 6] |= -isNull << i;
            any |= isNull;
        }
        return any == 0 ? NO_NULLS : nulls;
    }

    /// Whole words are written and read whatever the width: each overwrites the excess of the one before.
    private static byte[] narrow(long[] values, int count, long min, int width) {
        byte[] data = new byte[count * width + Long.BYTES];
        if (width == 1) for (int i = 0; i < count; i++) data[i] = (byte) (values[i] - min);
        else for (int i = 0; i < count; i++) Bytes.putLong(data, i * width, values[i] - min);
        return data;
    }

    public boolean isNull(int index) {
        return nulls.length > 0 && (nulls[index >>> 6] >>> index & 1) != 0;
    }

    public boolean isAllNull() {
        int found = 0;
        for (long word : nulls) found += Long.bitCount(word);
        return found == count;
    }

    /// The value at `index`. Where that is NULL it is some other value of the column, or 0.
    public long get(int index) {
        return width == 0 ? base : base + (Bytes.longAt(data, index * width) & -1L >>> -(width * Byte.SIZE));
    }

    public long retainedBytes() {
        return 64 + data.length + (long) nulls.length * Long.BYTES;
    }
}
