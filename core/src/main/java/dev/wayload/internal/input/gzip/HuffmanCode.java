package dev.wayload.internal.input.gzip;

import java.io.IOException;

/// A canonical Huffman code, which is given by the length of each symbol's code word (RFC 1951, 3.2.2).
final class HuffmanCode {
    private static final int MAX_BITS = 15;

    private final int[] countOfLength = new int[MAX_BITS + 1];

    /// In the order of their code words.
    private final int[] symbols;

    interface Visitor {
        /// Takes a code word as it stands in the stream, its first bit lowest.
        void word(int symbol, int word, int bits);
    }

    /// @param lengths in `[from, to)`; 0 for a symbol that does not occur
    HuffmanCode(byte[] lengths, int from, int to) throws IOException {
        for (int at = from; at < to; at++) countOfLength[lengths[at]]++;
        symbols = new int[to - from - countOfLength[0]];
        int[] next = new int[MAX_BITS + 2];
        int unused = 1;
        for (int bits = 1; bits <= MAX_BITS; bits++) {
            unused = 2 * unused - countOfLength[bits];
            if (unused < 0) throw Inflation.invalid("a code has too many words");
            next[bits + 1] = next[bits] + countOfLength[bits];
        }
        for (int at = from; at < to; at++) if (lengths[at] != 0) symbols[next[lengths[at]]++] = at - from;
    }

    /// Visits the code words of up to `maxBits`, the shortest first.
    void forEachWord(int maxBits, Visitor visitor) {
        for (int bits = 1, word = 0, index = 0; bits <= maxBits; bits++, word *= 2) {
            for (int i = 0; i < countOfLength[bits]; i++) {
                visitor.word(symbols[index++], Integer.reverse(word++) >>> -bits, bits);
            }
        }
    }

    /// Reads one symbol, a bit at a time.
    int read(BitInput input) throws IOException {
        int ahead = Integer.reverse((int) input.peek());
        for (int bits = 1, first = 0, index = 0; bits <= MAX_BITS; bits++) {
            int rank = (ahead >>> -bits) - first;
            if (rank < countOfLength[bits]) {
                input.skip(bits);
                return symbols[index + rank];
            }
            index += countOfLength[bits];
            first = 2 * (first + countOfLength[bits]);
        }
        input.skip(MAX_BITS);
        throw Inflation.invalid("a code word is unknown");
    }
}
