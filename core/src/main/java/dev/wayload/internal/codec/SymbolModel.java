package dev.wayload.internal.codec;

import dev.wayload.internal.batch.Bytes;

/// Codes one of 16 symbols by how often each came in its context. A new context starts as a copy of a wider one, which
/// in turn learns only from its young narrow ones.
///
/// A context's node is four words of four 16-bit lanes. Lane `i` holds the share of the symbols up to `i`, so a search
/// and an update each take a few operations on whole words, and no branch. The last lane, whose share would always be
/// the whole, holds the node's age and a tag of its context.  Blending the counts of three contexts instead made
/// blocks about 2% smaller, and a symbol two to three times as slow.
final class SymbolModel {
    static final int SYMBOLS = 16;

    private static final int SHARE_BITS = 15;
    private static final int WHOLE = 1 << SHARE_BITS;
    /// Each symbol has a share of 1 besides what it has learned.
    private static final long LEARNED = WHOLE - SYMBOLS;

    private static final int WORDS = 4;
    private static final long EACH_LANE = 0x0001_0001_0001_0001L;
    private static final long HIGH_BITS = EACH_LANE << 15;
    private static final long ONE_TO_FOUR = 0x0004_0003_0002_0001L;
    private static final int AGE_AT = 48;
    private static final int TAG_AT = 56;
    private static final long LAST_SHARES = (1L << AGE_AT) - 1;
    private static final int OLDEST = 255;
    /// A node younger than this also teaches its wider one.
    private static final int GROWN = 12;
    private static final int WIDE_DOUBT = 4;
    /// For each symbol, the node that expects nothing else.
    private static final long[] CERTAIN = new long[SYMBOLS * WORDS];

    static {
        for (int symbol = 0; symbol < SYMBOLS; symbol++) {
            for (int lane = symbol; lane < SYMBOLS - 1; lane++)
                CERTAIN[symbol * WORDS + lane / WORDS] |= LEARNED << (lane % WORDS * Short.SIZE);
        }
    }

    private final long[] nodes;
    private final int hashShift;
    private final int doubt;

    /// @param doubt as how many symbols a node counts what it starts with, from 2 to 255
    SymbolModel(int nodeBits, int doubt) {
        nodes = new long[WORDS << nodeBits];
        hashShift = Long.SIZE - nodeBits;
        this.doubt = doubt;
    }

    /// How many bits number the nodes of a model that codes so many values.
    static int nodeBits(int values, int most) {
        return Math.clamp(Integer.SIZE + 1L - Integer.numberOfLeadingZeros(values), 8, most);
    }

    /// Joins two parts of a context.
    static long key(long first, long second) {
        return Long.rotateLeft((first + 1) * Bytes.SPREAD, 29) + second;
    }

    int code(Coder coder, int symbol, long narrow, long wide) {
        long[] nodes = this.nodes;
        long hash = narrow * Bytes.SPREAD;
        int node = (int) (hash >>> hashShift) * WORDS;
        if (nodes[node + 3] >>> TAG_AT != tag(hash)) inherit(node, tag(hash), wide == narrow ? -1 : wideNode(wide));
        long unit = coder.range >>> SHARE_BITS;
        if (!coder.encodes()) {
            long target = ((coder.locate(unit) & (WHOLE - 1)) * EACH_LANE | HIGH_BITS) - ONE_TO_FOUR;
            symbol = Long.bitCount((target - nodes[node]) & HIGH_BITS)
                    + Long.bitCount((target - 4 * EACH_LANE - nodes[node + 1]) & HIGH_BITS)
                    + Long.bitCount((target - 8 * EACH_LANE - nodes[node + 2]) & HIGH_BITS)
                    + Long.bitCount((target - 12 * EACH_LANE - nodes[node + 3]) & (HIGH_BITS & LAST_SHARES));
        }
        int before = (symbol - 1) & (SYMBOLS - 1);
        long start = (nodes[node + (before >> 2)] >>> (before * Short.SIZE)) & 0xFFFF & (-symbol >> 31);
        long end = (nodes[node + (symbol >> 2)] >>> (symbol * Short.SIZE)) & 0xFFFF;
        end += (LEARNED - end) & ((SYMBOLS - 2 - symbol) >> 31);
        coder.narrow(unit * (start + symbol), unit * (end - start + 1));
        if (learn(node, symbol, doubt) < GROWN && wide != narrow) learn(wideNode(wide), symbol, WIDE_DOUBT);
        return symbol;
    }

    /// Never 0, which marks a node as unused.
    private static long tag(long hash) {
        return ((hash >>> 32) & 0xFF) | 1;
    }

    private int wideNode(long wide) {
        long hash = ~wide * Bytes.SPREAD;
        int node = (int) (hash >>> hashShift) * WORDS;
        if (nodes[node + 3] >>> TAG_AT != tag(hash)) inherit(node, tag(hash), -1);
        return node;
    }

    /// @param from the node to copy, or -1 for even shares
    private void inherit(int node, long tag, int from) {
        if (from >= 0) for (int word = 0; word < WORDS; word++) nodes[node + word] = nodes[from + word];
        else
            for (int word = 0; word < WORDS; word++)
                nodes[node + word] = (ONE_TO_FOUR + word * 4L * EACH_LANE) * (LEARNED / SYMBOLS);
        nodes[node + 3] = (nodes[node + 3] & LAST_SHARES) | tag << TAG_AT;
    }

    /// Moves a node's shares towards a symbol, by about one part in its age, and returns that age.
    private int learn(int node, int symbol, int doubt) {
        long[] nodes = this.nodes;
        long last = nodes[node + 3];
        int age = (int) (last >>> AGE_AT) & OLDEST;
        int rate = 31 - Integer.numberOfLeadingZeros(age + doubt);
        long mask = (0xFFFFL >>> rate) * EACH_LANE;
        int certain = symbol * WORDS;
        nodes[node] = towards(nodes[node], CERTAIN[certain], rate, mask);
        nodes[node + 1] = towards(nodes[node + 1], CERTAIN[certain + 1], rate, mask);
        nodes[node + 2] = towards(nodes[node + 2], CERTAIN[certain + 2], rate, mask);
        last = towards(last, CERTAIN[certain + 3], rate, mask & LAST_SHARES);
        nodes[node + 3] = last + ((long) ((age - OLDEST) >>> 31) << AGE_AT);
        return age;
    }

    /// No lane passes [#LEARNED] or the lane after it, since `x - (x >> rate)` never falls as `x` rises.
    private static long towards(long shares, long certain, int rate, long mask) {
        return shares + ((certain >>> rate) & mask) - ((shares >>> rate) & mask);
    }
}
