package dev.wayload.internal.codec;

import dev.wayload.internal.batch.ColumnType;
import java.util.Arrays;
import java.util.BitSet;

/// A column's values as indexes into the coarsest grids that hold them. The grid may change from stretch to stretch,
/// since a fleet mixes devices. The indexes take the place of the values in their array.
final class Series {
    /// A stretch has so many changes of value that it lies on no grid by chance.
    private static final int CHANGES_PER_STRETCH = 64;
    /// With fewer changes than this, only a far coarser grid pays for naming it.
    private static final int FEW_CHANGES = 6;

    private static final double FAR_COARSER = 1e4;

    final long[] indexes;
    private final Grid[] grids;
    private final byte[] gridOfRow;

    /// Codes which grids the rows use. An encoder's values become indexes; a decoder's model must fill them in.
    ///
    /// @param starts the rows at which traces start
    Series(Coder coder, long[] values, ColumnType type, boolean degrees, BitSet starts) {
        indexes = values;
        grids = Grids.of(type, degrees).toArray(Grid[]::new);
        gridOfRow = new byte[values.length];
        if (coder.encodes()) {
            if (degrees || type.isFloat()) chooseByStretch(starts);
            else use(coarsest(0, values.length, 0, 1), 0, values.length);
        }
        Runs.code(coder, gridOfRow, grids.length);
    }

    Grid grid(int row) {
        return grids[gridOfRow[row]];
    }

    /// A row's number for use in predictions: 0 in place of one that is absurd.
    double number(int row, double limit) {
        double number = grid(row).number(indexes[row]);
        return Math.abs(number) <= limit ? number : 0;
    }

    /// The value of the row before, on this row's grid.
    long previous(int row) {
        return row > 0 && gridOfRow[row] == gridOfRow[row - 1] ? indexes[row - 1] : convertPrevious(row);
    }

    private long convertPrevious(int row) {
        return row == 0 ? 0 : grid(row).nearest(grid(row - 1).number(indexes[row - 1]));
    }

    /// Turns the indexes back into values.
    void restore() {
        for (int row = 0; row < indexes.length; row++) indexes[row] = grid(row).held(indexes[row]);
    }

    private void chooseByStretch(BitSet starts) {
        int grid = 0;
        int traceEnd = 0;
        for (int from = 0; from < indexes.length; ) {
            if (from == traceEnd) traceEnd = starts.nextSetBit(from + 1);
            if (traceEnd < 0) traceEnd = indexes.length;
            int changes = 0;
            int to = from + 1;
            for (; to < traceEnd && changes < CHANGES_PER_STRETCH; to++)
                changes += indexes[to] != indexes[to - 1] ? 1 : 0;
            boolean keeps = holds(grids[grid], from, to);
            grid = coarsest(from, to, keeps ? grid : 0, keeps && changes < FEW_CHANGES ? FAR_COARSER : 1);
            use(grid, from, to);
            from = to;
        }
    }

    /// The coarsest grid for these rows, if it is more than `margin` times as coarse as `known`, which holds them.
    private int coarsest(int from, int to, int known, double margin) {
        double typical = 0;
        for (int row = from; row < to && typical == 0; row++) typical = grids[0].number(grids[0].index(indexes[row]));
        double density = grids[known].pointsPerUnit(typical) / margin;
        for (int grid = grids.length - 1; grid > 0; grid--) {
            double candidate = grids[grid].pointsPerUnit(typical);
            if (candidate < density && holds(grids[grid], from, to)) {
                known = grid;
                density = candidate;
            }
        }
        return known;
    }

    private boolean holds(Grid grid, int from, int to) {
        for (int row = from; row < to; row++) if (grid.held(grid.index(indexes[row])) != indexes[row]) return false;
        return true;
    }

    private void use(int grid, int from, int to) {
        Arrays.fill(gridOfRow, from, to, (byte) grid);
        for (int row = from; row < to; row++) indexes[row] = grids[grid].index(indexes[row]);
    }
}
