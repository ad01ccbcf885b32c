package dev.wayload.internal.codec;

/// Codes whole numbers whose exact values matter, such as gaps and speeds: a symbol for the number's class, and then
/// its digits of four bits, each in the same contexts.
final class NumberModel {
    /// The numbers below this are their own class.
    private static final int DIRECT = 11;
    /// Where the other classes start. The last one takes all the rest, by length in bits.
    private static final long[] STARTS = {DIRECT, 27, 43, 299, 4395};

    private static final int[] DIGITS = {1, 1, 2, 3};
    private static final int LONG_CLASS = SymbolModel.SYMBOLS - 1;
    private static final int DIGIT_BITS = 4;

    private final SymbolModel symbols;

    /// @param values about how many numbers it will code
    NumberModel(int values) {
        symbols = new SymbolModel(SymbolModel.nodeBits(values, 14), 16);
    }

    /// Orders numbers by size: 0, -1, 1, -2 and so on.
    static long fold(long signed) {
        return (signed << 1) ^ (signed >> 63);
    }

    static int bitLength(long unsigned) {
        return Long.SIZE - Long.numberOfLeadingZeros(unsigned);
    }

    long codeSigned(Coder coder, long value, long narrow, long wide) {
        long folded = code(coder, fold(value), narrow, wide);
        return (folded >>> 1) ^ -(folded & 1);
    }

    long codeSigned(Coder coder, long value, long context) {
        return codeSigned(coder, value, context, context);
    }

    long code(Coder coder, long value, long context) {
        return code(coder, value, context, context);
    }

    /// Codes an unsigned number.
    long code(Coder coder, long value, long narrow, long wide) {
        narrow = SymbolModel.key(narrow, 0);
        wide = SymbolModel.key(wide, 0);
        int kind = digit(coder, coder.encodes() ? classOf(value) : 0, 0, narrow, wide);
        if (kind < DIRECT) return kind;
        if (kind == LONG_CLASS) {
            int rest = bitLength(value) - 1;
            int high = digit(coder, (rest >> DIGIT_BITS) & 3, kind, narrow, wide) & 3;
            rest = high << DIGIT_BITS | digit(coder, rest & 15, kind << DIGIT_BITS | high, narrow, wide);
            return 1L << rest | coder.bits(value, rest);
        }
        long start = STARTS[kind - DIRECT];
        int bits = DIGITS[kind - DIRECT] * DIGIT_BITS;
        int path = kind;
        for (int shift = bits - DIGIT_BITS; shift >= 0; shift -= DIGIT_BITS)
            path = path << DIGIT_BITS | digit(coder, (int) ((value - start) >>> shift) & 15, path, narrow, wide);
        return start + (path & ((1 << bits) - 1));
    }

    private static int classOf(long value) {
        if (value < 0) return LONG_CLASS;
        long kind = Math.min(value, DIRECT);
        for (int i = 1; i < STARTS.length; i++) kind += (STARTS[i] - 1 - value) >>> 63;
        return (int) kind;
    }

    private int digit(Coder coder, int digit, int path, long narrow, long wide) {
        return symbols.code(coder, digit, narrow + path, wide + path);
    }
}
