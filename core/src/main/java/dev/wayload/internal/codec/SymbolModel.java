package dev.wayload.internal.codec;

import dev.wayload.internal.batch.Bytes;

/// Codes one of 16 symbols by a blend of how often each came in up to three contexts. A context gets a share that grows
/// with what it has seen, and leaves the rest to the next, wider one.
///
/// A context's node is 16 cumulative counts of 16 bits. So an encoder reads three of them, a decoder searches in four
/// steps without a branch, and counting is four additions.
final class SymbolModel {
    static final int SYMBOLS = 16;
    /// In place of a node: it stays empty, and so gets no share.
    static final int NONE = 1;

    private static final int NODE_BYTES = SYMBOLS * Character.BYTES;
    private static final int TOTAL_AT = NODE_BYTES - Character.BYTES;
    /// Node 0 is padding, so that the count before any node's first can be read.
    private static final int FIRST_NODE = 2;

    private static final int LEAST_SHARE = 16;
    private static final int BLENDED_SHARES = (1 << Coder.SHARE_BITS) - SYMBOLS * LEAST_SHARE;
    private static final long WITHOUT_HIGH_BITS = 0x7FFF7FFF7FFF7FFFL;
    /// From `(15 - symbol) * 2` on, this reads as a node that has seen that symbol once.
    private static final byte[] INCREMENTS = new byte[2 * NODE_BYTES];

    static {
        for (int at = TOTAL_AT; at < INCREMENTS.length; at += Character.BYTES) INCREMENTS[at] = 1;
    }

    private final byte[] counts;
    private final int hashShift;
    private final int doubt;
    private final int memory;

    /// @param doubt after how many symbols a context gets half of the share that is left
    /// @param memory at which total a context's counts are halved
    SymbolModel(int nodeBits, int doubt, int memory) {
        counts = new byte[((1 << nodeBits) + FIRST_NODE) * NODE_BYTES];
        hashShift = Long.SIZE - nodeBits;
        this.doubt = doubt;
        this.memory = memory;
    }

    /// How many bits number the nodes of a hashed model that codes so many values.
    static int nodeBits(int values, int most) {
        return Math.clamp(Integer.SIZE + 1L - Integer.numberOfLeadingZeros(values), 8, most);
    }

    /// Joins two parts of a context.
    static long key(long first, long second) {
        return Long.rotateLeft((first + 1) * Bytes.SPREAD, 29) + second;
    }

    static int numbered(int context) {
        return context + FIRST_NODE;
    }

    /// Contexts that collide share their counts, which costs bits but is never wrong.
    int hashed(long key) {
        return (int) ((key * Bytes.SPREAD) >>> hashShift) + FIRST_NODE;
    }

    int code(Coder coder, int symbol, int narrowNode, int middleNode, int wideNode) {
        byte[] counts = this.counts;
        int narrow = narrowNode * NODE_BYTES;
        int middle = middleNode * NODE_BYTES;
        int wide = wideNode * NODE_BYTES;
        int narrowTotal = Bytes.charAt(counts, narrow + TOTAL_AT);
        int middleTotal = Bytes.charAt(counts, middle + TOTAL_AT);
        int wideTotal = Bytes.charAt(counts, wide + TOTAL_AT);
        int left = BLENDED_SHARES;
        int narrowWeight = left / (narrowTotal + doubt);
        left -= narrowWeight * narrowTotal;
        int middleWeight = left / (middleTotal + doubt);
        left -= middleWeight * middleTotal;
        int wideWeight = left / (wideTotal + doubt);
        int even = (left - wideWeight * wideTotal) / SYMBOLS + LEAST_SHARE;

        long unit = coder.range >>> Coder.SHARE_BITS;
        if (!coder.encodes()) {
            int target = (int) Math.min(coder.locate(unit), 1 << Coder.SHARE_BITS);
            symbol = 0;
            for (int step = SYMBOLS / 2; step > 0; step >>= 1) {
                int at = (symbol + step - 1) * Character.BYTES;
                int end = narrowWeight * Bytes.charAt(counts, narrow + at)
                        + middleWeight * Bytes.charAt(counts, middle + at)
                        + wideWeight * Bytes.charAt(counts, wide + at)
                        + even * (symbol + step);
                symbol += step & ~((target - end) >> 31);
            }
        }
        int at = symbol * Character.BYTES;
        int end = narrowWeight * Bytes.charAt(counts, narrow + at)
                + middleWeight * Bytes.charAt(counts, middle + at)
                + wideWeight * Bytes.charAt(counts, wide + at);
        at -= Character.BYTES;
        int start = narrowWeight * Bytes.charAt(counts, narrow + at)
                + middleWeight * Bytes.charAt(counts, middle + at)
                + wideWeight * Bytes.charAt(counts, wide + at);
        start &= -symbol >> 31; // before symbol 0 lies another node
        coder.narrow(unit * (start + even * symbol), unit * (end - start + even));
        count(narrow, narrowTotal, symbol);
        if (middleNode != NONE) count(middle, middleTotal, symbol);
        if (wideNode != NONE) count(wide, wideTotal, symbol);
        return symbol;
    }

    private void count(int node, int total, int symbol) {
        if (total >= memory) halve(node);
        int from = TOTAL_AT - symbol * Character.BYTES;
        for (int at = 0; at < NODE_BYTES; at += Long.BYTES)
            Bytes.putLong(counts, node + at, Bytes.longAt(counts, node + at) + Bytes.longAt(INCREMENTS, from + at));
    }

    private void halve(int node) {
        for (int at = node; at < node + NODE_BYTES; at += Long.BYTES)
            Bytes.putLong(counts, at, (Bytes.longAt(counts, at) >>> 1) & WITHOUT_HIGH_BITS);
    }
}
