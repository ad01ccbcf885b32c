package dev.wayload.internal.parquet;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import java.util.Arrays;

/// Parquet's mix of repeated and bit-packed runs.
///
/// Only long repeats become runs, so that zstd finds the patterns in the rest. It can where values stay on byte
/// boundaries, which mostly ends smaller than packing tightly, and is several times faster.
public final class HybridEncoder {
    /// Bit-packed values come in groups of this many.
    private static final int GROUP = 8;

    private static final int MIN_REPEAT = 64;

    private HybridEncoder() {}

    /// Appends the first `count` values at a `bitWidth` from 1 to 32.
    public static void encode(int[] values, int count, int bitWidth, ByteSink out) {
        int packedFrom = 0;
        int at = 0;
        while (at + MIN_REPEAT <= count) {
            // Most places fail this test at once; a repeat is found within a group of its start.
            int end = values[at] == values[at + MIN_REPEAT - 1] ? repeatEnd(values, at, count) : at;
            if (end - at < MIN_REPEAT) {
                at += Math.max(GROUP, (end - at) & -GROUP);
                continue;
            }
            writePacked(values, packedFrom, at, bitWidth, out);
            writeRepeat(values[at], end - at, bitWidth, out);
            packedFrom = at = end;
        }
        writePacked(values, packedFrom, count, bitWidth, out);
    }

    static void writeRepeat(int value, int count, int bitWidth, ByteSink out) {
        out.writeVarint(2L * count);
        for (int shift = 0; shift < bitWidth; shift += Byte.SIZE) out.write(value >>> shift);
    }

    /// Appends values of 0 and 1 as bits, lowest first.
    static void writeBits(int[] values, int from, int to, ByteSink out) {
        int at = out.extend(Math.ceilDiv(to - from, Byte.SIZE));
        byte[] bytes = out.array();
        int i = from;
        for (; to - i >= Byte.SIZE; i += Byte.SIZE) {
            int low = values[i] | values[i + 1] << 1 | values[i + 2] << 2 | values[i + 3] << 3;
            bytes[at++] =
                    (byte) (low | values[i + 4] << 4 | values[i + 5] << 5 | values[i + 6] << 6 | values[i + 7] << 7);
        }
        int bits = 0;
        for (int last = to - 1; last >= i; last--) bits = bits << 1 | values[last];
        if (i < to) bytes[at] = (byte) bits;
    }

    /// Where the values from `at` on stop being equal, or `count`.
    static int repeatEnd(int[] values, int at, int count) {
        int difference = Arrays.mismatch(values, at, count - 1, values, at + 1, count);
        return difference < 0 ? count : at + difference + 1;
    }

    private static void writePacked(int[] values, int from, int to, int bitWidth, ByteSink out) {
        if (from == to) return;
        int groups = Math.ceilDiv(to - from, GROUP);
        out.writeVarint(2L * groups + 1);
        if (bitWidth == 1) {
            writeBits(values, from, to, out);
            return;
        }
        if (bitWidth % Byte.SIZE != 0) {
            BitPacker packer = new BitPacker(out);
            for (int i = from; i < from + groups * GROUP; i++) packer.add(i < to ? values[i] : 0, bitWidth);
            packer.flush();
            return;
        }
        int width = bitWidth / Byte.SIZE;
        int length = groups * GROUP * width;
        // Each value is written as a whole int, whose excess the next one overwrites.
        int start = out.extend(length + Integer.BYTES);
        byte[] bytes = out.array();
        for (int i = from; i < to; i++) Bytes.putInt(bytes, start + (i - from) * width, values[i]);
        Arrays.fill(bytes, start + (to - from) * width, start + length, (byte) 0);
        out.truncate(start + length);
    }
}
