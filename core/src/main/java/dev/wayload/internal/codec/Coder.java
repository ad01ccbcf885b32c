package dev.wayload.internal.codec;

/// One direction of a range coder. A value is coded by narrowing a range to the share that its model gives it.
abstract sealed class Coder permits RangeEncoder, RangeDecoder {
    /// One step chooses from at most 2 to this power.
    private static final int CHOICE_BITS = 24;

    static final int WINDOW_BYTES = 7;
    static final int WINDOW_BITS = WINDOW_BYTES * Byte.SIZE;
    /// A range below this is widened by [#SHIFT_BYTES].
    static final long LEAST_RANGE = 1L << 32;

    static final int SHIFT_BYTES = 3;
    static final int SHIFT_BITS = SHIFT_BYTES * Byte.SIZE;

    /// Thrown where a decoder meets what no encoder writes. It is unchecked since the models serve encoders too.
    static final class ImpossibleValueException extends RuntimeException {
        private static final long serialVersionUID = 1;

        ImpossibleValueException(String message) {
            super(message);
        }
    }

    long range = 1L << WINDOW_BITS;

    final boolean encodes() {
        return this instanceof RangeEncoder;
    }

    /// Which part of the range, in parts of `unit`, holds the next value. Only a decoder knows.
    abstract long locate(long unit);

    /// Keeps `size` of the range, from `start` on.
    abstract void narrow(long start, long size);

    final boolean flag(boolean value) {
        return uniform(value ? 1 : 0, 2) == 1;
    }

    /// Codes one of `count` equally likely values.
    final long uniform(long value, long count) {
        if (count < 1 || count > 1 << CHOICE_BITS) return uniformInSteps(value, count);
        long unit = range / count;
        if (!encodes()) value = Math.min(locate(unit), count - 1);
        narrow(value * unit, unit);
        return value;
    }

    private long uniformInSteps(long value, long count) {
        if (count < 1) throw new ImpossibleValueException("it chooses from nothing");
        int lowBits = Long.SIZE - Long.numberOfLeadingZeros(count - 1) - CHOICE_BITS;
        long high = uniform(value >>> lowBits, ((count - 1) >>> lowBits) + 1);
        return high << lowBits | bits(value, lowBits);
    }

    /// Codes the lowest `count` bits, up to all 64.
    final long bits(long value, int count) {
        long coded = 0;
        for (int at = 0; at < count; at += Short.SIZE) {
            long choices = 1L << Math.min(Short.SIZE, count - at);
            coded |= uniform((value >>> at) & (choices - 1), choices) << at;
        }
        return coded;
    }

    /// Returns a count or an index that was read, if it lies in `[0, limit)`.
    static int below(long value, int limit, String what) {
        if (value < 0 || value >= limit) throw new ImpossibleValueException(what + " is out of range");
        return (int) value;
    }
}
