package dev.wayload.internal.input.gzip;

import java.io.IOException;
import java.util.Arrays;

/// The two codes of a deflate block, with tables that decode their common words in one step.
///
/// An entry of 0 means that the table cannot tell. In any other, the low six bits say how many bits the step takes.
final class BlockCodes {
    static final int END_OF_BLOCK = 256;
    static final int STEP_BITS = 11;
    static final int DISTANCE_BITS = 10;

    static final int LENGTH_SHIFT = 6;
    static final int LENGTH_MASK = 0x1FF;
    static final int LITERALS_SHIFT = 15;

    private static final int MATCH = Integer.MIN_VALUE;
    private static final int LENGTH_SYMBOLS = 29;
    private static final int DISTANCE_SYMBOLS = 30;
    private static final int[] ORDER_OF_LENGTHS = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};

    /// From the low end: the bits taken, the bytes that the step gives, up to two literals, and a flag for a match.
    final int[] steps = new int[1 << STEP_BITS];

    /// From the low end: the bits taken, a byte with those of the code word alone, and the least distance.
    final int[] distances = new int[1 << DISTANCE_BITS];

    final HuffmanCode stepCode;
    private final HuffmanCode distanceCode;

    private BlockCodes(byte[] lengths, int stepSymbols) throws IOException {
        stepCode = new HuffmanCode(lengths, 0, stepSymbols);
        distanceCode = new HuffmanCode(lengths, stepSymbols, lengths.length);
        stepCode.forEachWord(STEP_BITS, this::addStep);
        pairLiterals();
        distanceCode.forEachWord(DISTANCE_BITS, this::addDistance);
    }

    static BlockCodes fixed() throws IOException {
        byte[] lengths = new byte[288 + DISTANCE_SYMBOLS];
        Arrays.fill(lengths, (byte) 8);
        Arrays.fill(lengths, 144, 256, (byte) 9);
        Arrays.fill(lengths, 256, 280, (byte) 7);
        Arrays.fill(lengths, 288, lengths.length, (byte) 5);
        return new BlockCodes(lengths, 288);
    }

    /// Reads the header of a block that has codes of its own (RFC 1951, 3.2.7).
    static BlockCodes read(BitInput input) throws IOException {
        int stepSymbols = input.read(5) + 257;
        byte[] lengths = new byte[stepSymbols + input.read(5) + 1];
        byte[] headerLengths = new byte[ORDER_OF_LENGTHS.length];
        for (int i = 0, count = input.read(4) + 4; i < count; i++)
            headerLengths[ORDER_OF_LENGTHS[i]] = (byte) input.read(3);
        HuffmanCode header = new HuffmanCode(headerLengths, 0, headerLengths.length);
        for (int at = 0; at < lengths.length; ) {
            int symbol = header.read(input);
            int count = symbol < 16 ? 1 : symbol < 18 ? 3 + input.read(symbol - 14) : 11 + input.read(7);
            if (at + count > lengths.length || (symbol == 16 && at == 0))
                throw Inflation.invalid("a block's header is wrong");
            Arrays.fill(lengths, at, at + count, symbol < 16 ? (byte) symbol : symbol == 16 ? lengths[at - 1] : 0);
            at += count;
        }
        return new BlockCodes(lengths, stepSymbols);
    }

    /// The length of the match that `symbol` starts.
    static int readLength(int symbol, BitInput input) throws IOException {
        int index = symbol - END_OF_BLOCK - 1;
        if (index >= LENGTH_SYMBOLS) throw Inflation.invalid("a length is unknown");
        return leastLength(index) + input.read(lengthBits(index));
    }

    int readDistance(BitInput input) throws IOException {
        int symbol = distanceCode.read(input);
        if (symbol >= DISTANCE_SYMBOLS) throw Inflation.invalid("a distance is unknown");
        return leastDistance(symbol) + input.read(distanceBits(symbol));
    }

    private static int lengthBits(int index) {
        return index < 4 || index == LENGTH_SYMBOLS - 1 ? 0 : index / 4 - 1;
    }

    private static int leastLength(int index) {
        return index == LENGTH_SYMBOLS - 1 ? 258 : 3 + (index < 4 ? index : (4 + index % 4) << lengthBits(index));
    }

    private static int distanceBits(int symbol) {
        return Math.max(0, symbol / 2 - 1);
    }

    private static int leastDistance(int symbol) {
        return 1 + (symbol < 2 ? symbol : (2 + symbol % 2) << distanceBits(symbol));
    }

    /// A length's extra bits count as part of its word.
    private void addStep(int symbol, int word, int bits) {
        int index = symbol - END_OF_BLOCK - 1;
        if (symbol < END_OF_BLOCK) fill(steps, word, bits, symbol << LITERALS_SHIFT | 1 << LENGTH_SHIFT | bits);
        if (index < 0 || index >= LENGTH_SYMBOLS) return;
        int allBits = bits + lengthBits(index);
        for (int extra = 0; allBits <= STEP_BITS && extra < 1 << lengthBits(index); extra++) {
            fill(steps, word | extra << bits, allBits, MATCH | (leastLength(index) + extra) << LENGTH_SHIFT | allBits);
        }
    }

    /// From the top down, so that the second of a pair is still single when it is looked at.
    private void pairLiterals() {
        for (int word = steps.length - 1; word >= 0; word--) {
            int first = steps[word];
            int second = steps[word >>> first];
            int bits = (first + second) & 63;
            int pairs = (-first & -second & (bits - STEP_BITS - 1) & ~(first | second)) >> 31;
            int added = (second >>> LITERALS_SHIFT) << (LITERALS_SHIFT + Byte.SIZE) | 1 << LENGTH_SHIFT | (second & 63);
            steps[word] = first + (added & pairs);
        }
    }

    private void addDistance(int symbol, int word, int bits) {
        if (symbol >= DISTANCE_SYMBOLS) return;
        fill(distances, word, bits, leastDistance(symbol) << 16 | bits << 8 | (bits + distanceBits(symbol)));
    }

    private static void fill(int[] table, int word, int bits, int entry) {
        for (int at = word; at < table.length; at += 1 << bits) table[at] = entry;
    }
}
