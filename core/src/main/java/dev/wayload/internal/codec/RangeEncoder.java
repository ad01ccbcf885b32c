package dev.wayload.internal.codec;

import dev.wayload.internal.batch.ByteSink;

/// Writes a number that lies inside the final range, highest byte first.
final class RangeEncoder extends Coder {
    private final ByteSink sink;
    /// The part of the range's start that is not yet written, and above it a carry.
    private long low;

    RangeEncoder(ByteSink sink) {
        this.sink = sink;
    }

    @Override
    long locate(long unit) {
        throw new IllegalStateException("An encoder is given its values");
    }

    @Override
    void narrow(long start, long size) {
        low += start;
        range = size;
        if (size < LEAST_RANGE) widen();
    }

    private void widen() {
        for (; range < LEAST_RANGE; range <<= SHIFT_BITS) write(SHIFT_BYTES);
    }

    void finish() {
        write(WINDOW_BYTES);
    }

    private void write(int count) {
        int at = sink.extend(count);
        byte[] bytes = sink.array();
        // The range never leaves the first one, so a carry ends within the bytes that were written here.
        boolean carry = low >>> WINDOW_BITS != 0;
        for (int before = at - 1; carry; before--) carry = ++bytes[before] == 0;
        for (int i = 0; i < count; i++) {
            bytes[at + i] = (byte) (low >>> (WINDOW_BITS - Byte.SIZE));
            low = (low << Byte.SIZE) & ((1L << WINDOW_BITS) - 1);
        }
    }
}
