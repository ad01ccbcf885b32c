package dev.wayload.internal.codec;

/// Reads what a [RangeEncoder] wrote into `bytes[at, end)`.
final class RangeDecoder extends Coder {
    private final byte[] bytes;
    private final int end;
    private int at;
    /// How far the encoder's number lies from the range's start.
    private long offset;

    RangeDecoder(byte[] bytes, int at, int end) {
        this.bytes = bytes;
        this.at = at;
        this.end = end;
        read(WINDOW_BYTES);
    }

    @Override
    long locate(long unit) {
        return offset / unit;
    }

    @Override
    void narrow(long start, long size) {
        offset -= start;
        range = size;
        if (size < LEAST_RANGE) widen();
    }

    private void widen() {
        if (offset >= range) throw new ImpossibleValueException("it holds a code that stands for no value");
        for (; range < LEAST_RANGE; range <<= SHIFT_BITS) read(SHIFT_BYTES);
    }

    void finish() {
        if (at != end) throw new ImpossibleValueException("bytes follow its last row");
    }

    private void read(int count) {
        if (end - at < count) throw new ImpossibleValueException("it ends before its last row");
        for (int i = 0; i < count; i++) offset = offset << Byte.SIZE | (bytes[at++] & 0xFF);
    }
}
