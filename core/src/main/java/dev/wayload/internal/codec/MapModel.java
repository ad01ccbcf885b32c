package dev.wayload.internal.codec;

/// Codes a position by where earlier ones were, for steps too long to predict. It names a large cell near the expected
/// place, and then each time one of its 4 by 4 parts. Roads, lanes and stops make few parts likely.
final class MapModel {
    /// The smallest cells are about 3.4 m high. Each level up is four times that.
    private static final double CELLS_PER_DEGREE = 1 << 15;

    private static final int TOP_LEVEL = 4;
    /// A step of less than this is looked for among the cells one level below the top.
    private static final double SHORT_SECONDS = 45;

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
        parts = new SymbolModel(SymbolModel.nodeBits(expectedPoints, 19), 6, 1024);
    }

    /// A cell of about 54 m around the vehicle.
    long place() {
        return SymbolModel.key(cell(motion.lon) >> 4, cell(motion.lat) >> 4);
    }

    private static long cell(double degrees) {
        return (long) Math.floor(degrees * CELLS_PER_DEGREE);
    }

    /// A cell holds the indexes after its own border, up to that of the next.
    private static long border(Grid grid, long cell) {
        return grid.below((double) cell * (1 / CELLS_PER_DEGREE));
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
        if (index <= border(grid, cell)) cell--;
        return index > border(grid, cell) && index <= border(grid, cell + 1) ? cell : NO_CELL;
    }

    /// Lays the window around the place that is expected after so many seconds.
    void aim(double gap) {
        double seconds = Math.min(gap, 120) * 0.5;
        expectedX = cell(motion.lon + motion.east1 * seconds * motion.lonPerMetre);
        expectedY = cell(motion.lat + motion.north1 * seconds * (1 / Motion.METRES_PER_DEGREE));
        gapKind = gap < SHORT_SECONDS ? 0 : gap < 90 ? 1 : gap < 180 ? 2 : 3;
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
        long origin = origin();
        symbol = parts.code(
                coder,
                symbol,
                parts.hashed(SymbolModel.key(window, origin)),
                parts.hashed(SymbolModel.key(window, motion.compassPoint)),
                parts.hashed((within * 4 + gapKind) * 16 + motion.compassPoint));
        descend(coder, row, windowLevel, windowX + (symbol >> 2), windowY + (symbol & 3), origin);
    }

    /// Codes a position anywhere, by how many of the largest cells it lies from the last.
    void codeJump(Coder coder, int row) {
        int shift = 2 * TOP_LEVEL;
        long fromX = cell(motion.lon) >> shift;
        long fromY = cell(motion.lat) >> shift;
        long from = SymbolModel.key(fromX, fromY);
        long east = offsets.codeSigned(coder, (x >> shift) - fromX, from, motion.compassPoint, 0);
        long north = offsets.codeSigned(
                coder,
                (y >> shift) - fromY,
                SymbolModel.key(from, east),
                256 + ReadingModel.coarse(east) * 16 + motion.compassPoint,
                1);
        descend(coder, row, TOP_LEVEL, fromX + east, fromY + north, origin());
    }

    private long origin() {
        return SymbolModel.key(cell(motion.lon) >> 6, ((cell(motion.lat) >> 6) * 4 + gapKind));
    }

    private void descend(Coder coder, int row, int level, long cellX, long cellY, long origin) {
        for (; level > 0; level--) {
            int shift = 2 * level - 2;
            long cell = SymbolModel.key(cellX, cellY * 8 + level);
            int symbol = (int) (((x >> shift) & 3) << 2 | ((y >> shift) & 3));
            int narrow = parts.hashed(cell);
            int middle = SymbolModel.NONE;
            int wide = SymbolModel.NONE;
            if (level == TOP_LEVEL) {
                wide = narrow;
                int side = Math.clamp((cell(motion.lon) >> (shift + 2)) - cellX, -1, 1) * 3
                        + Math.clamp((cell(motion.lat) >> (shift + 2)) - cellY, -1, 1);
                middle = parts.hashed(SymbolModel.key(cell, side * 4L + gapKind));
                narrow = parts.hashed(SymbolModel.key(cell, origin));
            } else if (level >= 3) {
                middle = narrow;
                int side = (cell(motion.lon) >> (shift + 2) < cellX ? 2 : 0)
                        + (cell(motion.lat) >> (shift + 2) < cellY ? 1 : 0);
                narrow = parts.hashed(SymbolModel.key(cell, side));
            }
            symbol = parts.code(coder, symbol, narrow, middle, wide);
            cellX = cellX << 2 | symbol >> 2;
            cellY = cellY << 2 | (symbol & 3);
        }
        codeWithin(coder, lons, row, cellX);
        codeWithin(coder, lats, row, cellY);
    }

    private static void codeWithin(Coder coder, Series series, int row, long cell) {
        Grid grid = series.grid(row);
        long first = border(grid, cell) + 1;
        series.indexes[row] = first + coder.uniform(series.indexes[row] - first, border(grid, cell + 1) + 1 - first);
    }
}
