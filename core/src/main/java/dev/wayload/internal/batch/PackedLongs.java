package dev.wayload.internal.batch;

import java.util.Arrays;

/// Nullable longs, kept as distances from their minimum in as few whole bytes as the greatest needs.
///
/// @param shift the low bits that all distances lack, as those between single-precision values saved as doubles do
/// @param nulls a bit for each value, set where it is NULL; empty if none is
public record PackedLongs(int count, long base, int shift, int width, byte[] data, long[] nulls) {
    private static final byte[] NO_DATA = {};
    private static final long[] NO_NULLS = {};

    public static PackedLongs constant(long value, int count) {
        return new PackedLongs(count, value, 0, 0, NO_DATA, NO_NULLS);
    }

    /// Packs the first `count` values. A value is NULL unless its mark is positive, and is then overwritten.
    public static PackedLongs pack(long[] values, byte[] marks, int count) {
        boolean allAlike = count == 0 || Arrays.mismatch(marks, 0, count - 1, marks, 1, count) < 0;
        if (allAlike && count > 0 && marks[0] <= 0) return allNull(count);
        int present = 0;
        while (present < count && marks[present] <= 0) present++;
        long stand = present < count ? values[present] : 0;
        long[] nulls = allAlike ? NO_NULLS : takeNulls(values, marks, count, stand);
        long min = stand;
        long max = stand;
        long differingBits = 0;
        for (int i = 0; i < count; i++) {
            min = Math.min(min, values[i]);
            max = Math.max(max, values[i]);
            differingBits |= values[i] ^ stand;
        }
        if (min == max) return new PackedLongs(count, min, 0, 0, NO_DATA, nulls);
        int shift = Long.numberOfTrailingZeros(differingBits);
        int width = Math.ceilDiv(Long.SIZE - Long.numberOfLeadingZeros(max - min) - shift, Byte.SIZE);
        return new PackedLongs(count, min, shift, width, narrow(values, count, min, shift, width), nulls);
    }

    static PackedLongs allNull(int count) {
        long[] nulls = new long[Math.ceilDiv(count, Long.SIZE)];
        Arrays.fill(nulls, -1);
        nulls[nulls.length - 1] >>>= -count;
        return new PackedLongs(count, 0, 0, 0, NO_DATA, nulls);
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
    private static byte[] narrow(long[] values, int count, long min, int shift, int width) {
        byte[] data = new byte[count * width + Long.BYTES];
        for (int i = 0; i < count; i++) Bytes.putLong(data, i * width, (values[i] - min) >>> shift);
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
        return width == 0 ? base : base + (distance(index) << shift);
    }

    /// How far the value at `index` lies from the base, without the bits of the shift. The width must not be 0.
    private long distance(int index) {
        return Bytes.longAt(data, index * width) & -1L >>> -(width * Byte.SIZE);
    }

    /// Puts the values in `[from, to)` at the start of `target`.
    public void copy(int from, int to, long[] target) {
        if (width == 0) Arrays.fill(target, 0, to - from, base);
        else for (int i = from; i < to; i++) target[i - from] = base + (distance(i) << shift);
    }

    /// Puts the values at `indexes[from, from + count())` at the start of `target`.
    public void gather(int[] indexes, int from, long[] target) {
        if (width == 0) Arrays.fill(target, 0, count, base);
        else for (int i = 0; i < count; i++) target[i] = base + (distance(indexes[from + i]) << shift);
    }

    /// Whether every value lies in `[min, max]`.
    public boolean isWithin(long min, long max) {
        long room = base < min || base > max ? 0 : (max - base) >>> shift;
        long farthest = width == 0 ? 0 : -1L >>> -(width * Byte.SIZE);
        boolean within = base >= min && base <= max;
        for (int i = 0; within && Long.compareUnsigned(farthest, room) > 0 && i < count; i++) within = get(i) <= max;
        return within;
    }

    /// The bits of the NULLs in that order.
    public long[] gatherNulls(int[] indexes, int from) {
        if (nulls.length == 0 || isAllNull()) return nulls;
        long[] moved = new long[nulls.length];
        for (int i = 0; i < count; i++)
            moved[i >>> 6] |= (nulls[indexes[from + i] >>> 6] >>> indexes[from + i] & 1) << i;
        return moved;
    }

    public long retainedBytes() {
        return 64 + data.length + (long) nulls.length * Long.BYTES;
    }
}
