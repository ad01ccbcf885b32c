package dev.wayload.internal.codec;

/// Codes a position by where earlier ones were, for steps too long to predict. It names a large cell near the expected
/// place, and then each time one of its 4 by 4 parts. Roads, lanes and stops make few parts likely.
final class MapModel {
    /// The smallest cells are about 14 m high. Each level up is four times that.
    private static final double CELLS_PER_DEGREE = 1 << 13;

    private static final int TOP_LEVEL = 3;
    /// A step of less than this is looked for among the cells one level below the top.
    private static final double SHORT_SECONDS = 45;

    /// How much of its last velocity a vehicle is expected to keep, and for how many seconds.
    private static final double PERSISTENCE = 0.4;

    private static final int LONGEST_RECKONING = 120;
    private static final long NO_CELL = Long.MIN_VALUE;

    private final Series lons;
    private final Series lats;
    private final Motion motion;
    private final SymbolModel parts;
    private final NumberModel offsets = new NumberModel(1 << 10);
    /// The smallest cell that is being coded.
    private long x;

    private long y;

    /// The 4 by 4 cells around the expected place: their level, and the first of them.
    private int windowLevel;

    private long windowX;
    private long windowY;
    private long expectedX;
    private long expectedY;
    private int gapKind;

    MapModel(Series lons, Series lats, Motion motion, int expectedPoints) {
        this.lons = lons;
        this.lats = lats;
        this.motion = motion;
        parts = new SymbolModel(SymbolModel.nodeBits(expectedPoints, 15), 8);
    }

    /// A cell of about 54 m around the vehicle.
    long place() {
        return SymbolModel.key(cell(motion.lon) >> 2, cell(motion.lat) >> 2);
    }

    private static long cell(double degrees) {
        return (long) Math.floor(degrees * CELLS_PER_DEGREE);
    }

    /// A cell holds the indexes from its own border up to that of the next.
    private static long border(Grid grid, long cell) {
        return grid.nearest((double) cell * (1 / CELLS_PER_DEGREE));
    }

    /// Finds an encoder's cell, and tells whether the position has one.
    boolean locate(int row) {
        x = cellOf(lons, row);
        y = cellOf(lats, row);
        return x != NO_CELL && y != NO_CELL;
    }

    private static long cellOf(Series series, int row) {
        Grid grid = series.grid(row);
        long index = series.indexes[row];
        long cell = cell(series.number(row, PositionModel.MOST_DEGREES));
        if (index >= border(grid, cell + 1)) return index < border(grid, cell + 2) ? cell + 1 : NO_CELL;
        return index >= border(grid, cell) ? cell : NO_CELL;
    }

    /// Lays the window around the place that is expected after so many seconds.
    void aim(double gap) {
        double share = Math.min((int) gap, LONGEST_RECKONING) * PERSISTENCE / motion.seconds;
        expectedX = cell(motion.lon + motion.east * share * motion.lonPerMetre);
        expectedY = cell(motion.lat + motion.north * share * Motion.DEGREES_PER_METRE);
        gapKind = Motion.isLess(SHORT_SECONDS, gap)
                + Motion.isLess(2 * SHORT_SECONDS, gap)
                + Motion.isLess(4 * SHORT_SECONDS, gap);
        windowLevel = gapKind == 0 ? TOP_LEVEL - 1 : TOP_LEVEL;
        windowX = ((expectedX >> (2 * windowLevel - 1)) - 3) >> 1;
        windowY = ((expectedY >> (2 * windowLevel - 1)) - 3) >> 1;
    }

    boolean isInWindow() {
        return (((x >> (2 * windowLevel)) - windowX) | ((y >> (2 * windowLevel)) - windowY)) >>> 2 == 0;
    }

    void codeInWindow(Coder coder, int row) {
        int shift = 2 * windowLevel;
        long window = SymbolModel.key(windowX, windowY * 4 + gapKind);
        int symbol = (int) ((((x >> shift) - windowX) & 3) << 2 | (((y >> shift) - windowY) & 3));
        long within = ((expectedX >> (shift - 1)) & 1) * 2 + ((expectedY >> (shift - 1)) & 1);

        symbol = parts.code(
                coder,
                symbol,
                SymbolModel.key(window, motion.compassPoint),
                (within * 4 + gapKind) * 16 + motion.compassPoint);
        descend(coder, row, windowLevel, windowX + (symbol >> 2), windowY + (symbol & 3));
    }

    /// Codes a position anywhere, by how many of the largest cells it lies from the last.
    void codeJump(Coder coder, int row) {
        int shift = 2 * TOP_LEVEL;
        long fromX = cell(motion.lon) >> shift;
        long fromY = cell(motion.lat) >> shift;
        long from = SymbolModel.key(fromX, fromY);
        long east = offsets.codeSigned(coder, (x >> shift) - fromX, from, 0);
        long north = offsets.codeSigned(
                coder, (y >> shift) - fromY, SymbolModel.key(from, east), 256 + ReadingModel.coarse(east));
        descend(coder, row, TOP_LEVEL, fromX + east, fromY + north);
    }

    private void descend(Coder coder, int row, int level, long cellX, long cellY) {
        for (; level > 0; level--) {
            int shift = 2 * level - 2;
            long cell = SymbolModel.key(cellX, cellY * 8 + level);
            int symbol = (int) (((x >> shift) & 3) << 2 | ((y >> shift) & 3));
            symbol = parts.code(coder, symbol, cell, cell);
            cellX = cellX << 2 | symbol >> 2;
            cellY = cellY << 2 | (symbol & 3);
        }
        codeWithin(coder, lons, row, cellX);
        codeWithin(coder, lats, row, cellY);
    }

    private static void codeWithin(Coder coder, Series series, int row, long cell) {
        Grid grid = series.grid(row);
        long first = border(grid, cell);
        long place = coder.uniform(series.indexes[row] - first, border(grid, cell + 1) - first);
        if (!coder.encodes()) series.indexes[row] = first + place;
    }
}
