package dev.wayload.internal.codec;

/// Codes a point of a grid that is expected near some number, with some error. A symbol names one of eight bands on
/// either side, whose widths follow the expected error; within a band, all points are taken as equally likely.
final class ResidualModel {
    static final int CONTEXTS = 4;

    /// Where the bands start, in expected errors. The last has no end.
    private static final double[] BAND_STARTS = {0, 0.3, 0.62, 1, 1.5, 2.2, 3.3, 5.5};

    private static final int BANDS = 8;
    /// Errors are told apart by half octaves, from a quarter of a step on.
    private static final int LEVELS = 112;

    private static final double LEAST_ERROR = 0.25;
    private static final long LEAST_LEVEL = halfOctave(LEAST_ERROR);
    /// From this level on, bands are wide enough to be alike, and it matters little where between two points the
    /// expected number lies.
    private static final int SMOOTH_LEVEL = 8;

    private static final int FRACTIONS = 4;
    private static final int SHAPES = SMOOTH_LEVEL * FRACTIONS + 1;
    private static final long[] EDGES = edges();

    private final SymbolModel bands = new SymbolModel(11, 48, 4096);
    private final NumberModel outliers = new NumberModel(256);

    private static long halfOctave(double positive) {
        return Double.doubleToRawLongBits(positive) >>> 51;
    }

    private static long[] edges() {
        long[] edges = new long[LEVELS * BANDS];
        for (int level = 0; level < LEVELS; level++) {
            double error = Double.longBitsToDouble((LEAST_LEVEL + level) << 51) * 1.2;
            for (int at = level * BANDS + 1; at % BANDS > 0; at++)
                edges[at] = Math.max(edges[at - 1] + 1, (long) (error * BAND_STARTS[at % BANDS] + 0.5));
        }
        return edges;
    }

    /// @param error the mean distance that is expected, in the units of `expected`
    long code(Coder coder, long index, Grid grid, double expected, double error, int context) {
        long below = grid.below(expected);
        double perUnit = grid.pointsPerUnit(expected);
        double fraction = (expected - grid.number(below)) * perUnit;
        double steps = error * perUnit;
        int level = steps > LEAST_ERROR ? (int) Math.min(halfOctave(steps) - LEAST_LEVEL, LEVELS - 1) : 0;
        // Mirrored if need be, so that the nearest point is 0 and the next nearest is -1.
        int eighth = Math.max(0, Math.min((int) (fraction * 2 * FRACTIONS), 2 * FRACTIONS - 1));
        long mirror = (eighth - FRACTIONS) >> 31;
        long offset = (index - below - 1) ^ mirror;
        int shape = Math.min(level * FRACTIONS + ((eighth ^ (int) mirror) & (FRACTIONS - 1)), SHAPES - 1);

        int first = level * BANDS;
        long distance = offset ^ (offset >> 63);
        int symbol = (int) (offset >>> 63) * BANDS;
        if (coder.encodes()) for (int i = 1; i < BANDS; i++) symbol += (int) ((EDGES[first + i] - 1 - distance) >>> 63);
        int narrow = SymbolModel.numbered(SHAPES + (shape + level) * CONTEXTS + context);
        symbol = bands.code(coder, symbol, narrow, SymbolModel.numbered(shape), SymbolModel.NONE);
        int band = symbol & (BANDS - 1);
        long start = EDGES[first + band];
        if (band < BANDS - 1) distance = start + coder.uniform(distance - start, EDGES[first + band + 1] - start);
        else distance = start + codeOutlier(coder, distance - start, NumberModel.bitLength(start) - 2);
        return below + 1 + (distance ^ -(symbol / BANDS) ^ mirror);
    }

    private long codeOutlier(Coder coder, long excess, int lowBits) {
        return outliers.code(coder, excess >>> lowBits, 0) << lowBits | coder.bits(excess, lowBits);
    }
}
