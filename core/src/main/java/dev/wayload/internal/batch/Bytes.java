package dev.wayload.internal.batch;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/// Word-at-a-time access to byte arrays. Words are little-endian, so the first byte is the lowest.
public final class Bytes {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle CHARS = MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.LITTLE_ENDIAN);

    /// Times a byte, this repeats it in every position of a word.
    public static final long EACH_BYTE = 0x0101010101010101L;

    public static final long HIGH_BITS = 0x8080808080808080L;

    /// 2^64 divided by the golden ratio: multiplying by it carries every bit into the high ones.
    public static final long SPREAD = 0x9E3779B97F4A7C15L;

    private Bytes() {}

    /// The finaliser of SplitMix64. Lakes store what it computes, so it cannot change.
    public static long mix(long value) {
        value = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
        value = (value ^ value >>> 27) * 0x94D049BB133111EBL;
        return value ^ value >>> 31;
    }

    public static long longAt(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }

    public static int intAt(byte[] bytes, int at) {
        return (int) INTS.get(bytes, at);
    }

    public static char charAt(byte[] bytes, int at) {
        return (char) CHARS.get(bytes, at);
    }

    public static void putLong(byte[] bytes, int at, long value) {
        LONGS.set(bytes, at, value);
    }

    public static void putInt(byte[] bytes, int at, int value) {
        INTS.set(bytes, at, value);
    }

    /// A mask of a word's first `count` bytes, for any `count`.
    public static long firstBytes(int count) {
        int halfBits = Math.min(Math.max(count, 0), Long.BYTES) * 4; // one shift by 64 would be none
        return ~(-1L << halfBits << halfBits);
    }

    /// The up to eight bytes from `at` that lie before `to`, padded with zeros.
    public static long partialWord(byte[] bytes, int at, int to) {
        return at + Long.BYTES <= bytes.length ? longAt(bytes, at) & firstBytes(to - at) : wordAtEnd(bytes, at, to);
    }

    private static long wordAtEnd(byte[] bytes, int at, int to) {
        long word = 0;
        for (int i = Math.min(to, at + Long.BYTES) - 1; i >= at; i--) word = word << Byte.SIZE | (bytes[i] & 0xFF);
        return word;
    }

    /// Whether two ranges of at least eight bytes are equal. For a few words this is far quicker than `Arrays.equals`.
    public static boolean equal(byte[] left, int leftFrom, byte[] right, int rightFrom, int length) {
        int last = length - Long.BYTES;
        long difference = longAt(left, leftFrom + last) ^ longAt(right, rightFrom + last);
        for (int at = 0; at < last; at += Long.BYTES)
            difference |= longAt(left, leftFrom + at) ^ longAt(right, rightFrom + at);
        return difference == 0;
    }

    /// The index of the first `wanted` in `[from, to)`, or `to`.
    public static int indexOf(byte[] bytes, int from, int to, char wanted) {
        int at = from;
        for (; to - at >= Long.BYTES; at += Long.BYTES) {
            long hits = zeroBytes(longAt(bytes, at) ^ wanted * EACH_BYTE);
            if (hits != 0) return at + Long.numberOfTrailingZeros(hits) / Byte.SIZE;
        }
        while (at < to && bytes[at] != wanted) at++;
        return at;
    }

    /// The index of the first of two bytes from `at` on, each given as a word of itself. One of them must occur at
    /// least eight bytes before the array's end.
    public static int indexOfEither(byte[] bytes, int at, long one, long other) {
        for (; ; at += Long.BYTES) {
            long word = longAt(bytes, at);
            long left = word ^ one;
            long right = word ^ other;
            // Borrows set wrong bits only above the first hit.
            long hits = (((left - EACH_BYTE) & ~left) | ((right - EACH_BYTE) & ~right)) & HIGH_BITS;
            if (hits != 0) return at + Long.numberOfTrailingZeros(hits) / Byte.SIZE;
        }
    }

    public static int count(byte[] bytes, int from, int to, char wanted) {
        int count = 0;
        int at = from;
        for (; to - at >= Long.BYTES; at += Long.BYTES) {
            count += Long.bitCount(zeroBytes(longAt(bytes, at) ^ wanted * EACH_BYTE));
        }
        for (; at < to; at++) if (bytes[at] == wanted) count++;
        return count;
    }

    /// Sets the high bit of exactly the bytes that are zero.
    private static long zeroBytes(long word) {
        return ~(((word & ~HIGH_BITS) + ~HIGH_BITS) | word) & HIGH_BITS;
    }
}
