package dev.wayload.internal.codec;

/// Codes a point of a grid that is expected near some number, with some error. A symbol names one of eight bands on
/// either side, whose widths follow the expected error; within a band, all points are taken as equally likely.
final class ResidualModel {
    private static final int CONTEXTS = 4;

    /// Where the bands start, in expected errors. The last has no end.
    private static final double[] BAND_STARTS = {0, 0.3, 0.62, 1, 1.5, 2.2, 3.3, 5.5};

    private static final int BANDS = 8;
    /// Errors are told apart by half octaves, from a quarter of a step on.
    private static final int LEVELS = 112;

    private static final double LEAST_ERROR = 0.25;
    private static final int LEAST_LEVEL = halfOctave(LEAST_ERROR);
    /// From this level on, bands are wide enough to be alike, and it matters little where between two points the
    /// expected number lies.
    private static final int SMOOTH_LEVEL = 8;

    private static final int FRACTIONS = 4;
    private static final int SHAPES = SMOOTH_LEVEL * FRACTIONS + 1;
    private static final long[] EDGES = edges();

    private final SymbolModel bands = new SymbolModel(11, 48);
    private final NumberModel outliers = new NumberModel(256);

    private static int halfOctave(double positive) {
        return (int) (Double.doubleToLongBits(positive) >>> 51);
    }

    private static long[] edges() {
        long[] edges = new long[LEVELS * BANDS];
        for (int level = 0; level < LEVELS; level++) {
            // The level's least error, raised to about its middle.
            double error = Double.longBitsToDouble((long) (LEAST_LEVEL + level) << 51) * 1.2;
            for (int at = level * BANDS + 1; at % BANDS > 0; at++)
                edges[at] = Math.max(edges[at - 1] + 1, (long) (error * BAND_STARTS[at % BANDS] + 0.5));
        }
        return edges;
    }

    /// Codes a row of a series of degrees, and returns its number.
    ///
    /// @param error the likely distance from `expected`
    /// @param context less than [#CONTEXTS]
    double code(Coder coder, Series series, int row, double expected, double error, int context) {
        Grid grid = series.grid(row);
        long nearest = grid.nearest(expected);
        double perUnit = grid.pointsPerUnit(expected);
        double fraction = (expected - grid.number(nearest)) * perUnit;
        double steps = error * perUnit;
        int level = Math.min(Math.max(halfOctave(steps) - LEAST_LEVEL, 0), LEVELS - 1);
        // Mirrored if need be, so that the nearest point is 0 and the next nearest is -1.
        long sign = 1 - 2L * Motion.isLess(0, fraction);
        long offset = (series.indexes[row] - nearest) * sign;
        int shape = Math.min(
                level * FRACTIONS + ((int) (Math.abs(fraction) * (2 * FRACTIONS - 0.01)) & (FRACTIONS - 1)),
                SHAPES - 1);

        int first = level * BANDS;
        long distance = offset ^ (offset >> 63);
        int symbol = (int) (offset >>> 63) * BANDS;
        if (coder.encodes()) symbol += band(first, distance);
        symbol = bands.code(coder, symbol, (shape + level) * CONTEXTS + context + SHAPES, shape);
        int band = symbol & (BANDS - 1);
        long start = EDGES[first + band];
        if (band < BANDS - 1) distance = start + coder.uniform(distance - start, EDGES[first + band + 1] - start);
        else distance = start + codeOutlier(coder, distance - start, NumberModel.bitLength(start) - 2);
        if (!coder.encodes()) series.indexes[row] = nearest + (distance ^ -(symbol / BANDS)) * sign;
        return series.number(row, PositionModel.MOST_DEGREES);
    }

    private static int band(int first, long distance) {
        int band = (int) ((EDGES[first + 4] - 1 - distance) >>> 63) * 4;
        band += (int) ((EDGES[first + band + 2] - 1 - distance) >>> 63) * 2;
        return band + (int) ((EDGES[first + band + 1] - 1 - distance) >>> 63);
    }

    private long codeOutlier(Coder coder, long excess, int lowBits) {
        return outliers.code(coder, excess >>> lowBits, 0) << lowBits | coder.bits(excess, lowBits);
    }
}
