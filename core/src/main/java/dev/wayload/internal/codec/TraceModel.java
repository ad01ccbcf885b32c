package dev.wayload.internal.codec;

import dev.wayload.internal.batch.Bytes;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/// Codes the times, positions, speeds and headings of a block together, row by row, since each tells of the others.
final class TraceModel {
    /// After this long a vehicle may have taken any turn, and the map says more than its velocity.
    private static final double FAR_SECONDS = 15;

    private static final double LEAST_SECONDS = 1e-3;
    private static final double MOST_SECONDS = 1e6;
    /// An encoder uses the map if this part of the long steps end within about 14 m of an earlier one.
    private static final double LEAST_REVISITED = 0.4;

    private static final double REVISIT_CELLS_PER_DEGREE = 1 << 13;

    private TraceModel() {}

    /// The series that a block has. It has positions if it has both coordinates.
    record Parts(
            @Nullable Series times,
            @Nullable Series lons,
            @Nullable Series lats,
            @Nullable Series speeds,
            @Nullable Series headings) {}

    static void code(Coder coder, Parts parts, int rows, BitSet starts) {
        GapModel gaps = parts.times == null ? null : new GapModel(coder, parts.times);
        Instruments instruments = new Instruments(coder, parts.speeds, parts.headings);
        boolean mapped = coder.flag(coder.encodes() && followsRoads(parts));
        PositionModel positions = parts.lons == null || parts.lats == null
                ? null
                : new PositionModel(parts.lons, parts.lats, instruments, mapped);
        for (int row = 0; row < rows; row++) {
            if (starts.get(row)) {
                if (gaps != null) gaps.codeStart(coder, row);
                instruments.codeChanges(coder, row);
                if (positions != null) positions.codeStart(coder, row);
                continue;
            }
            double gap = gaps == null ? 1 : gaps.code(coder, row);
            // A time that repeats or runs backward has most likely lost a fraction of a second.
            if (gap < LEAST_SECONDS || gap > MOST_SECONDS) gap = gap > 1 ? MOST_SECONDS : 1;
            if (positions == null) instruments.codeChanges(coder, row);
            else if (mapped && gap >= FAR_SECONDS) positions.codeFar(coder, row, gap);
            else positions.codeNear(coder, row, gap);
        }
    }

    private static boolean followsRoads(Parts parts) {
        if (parts.times == null || parts.lons == null || parts.lats == null) return false;
        long[] times = parts.times.indexes;
        double farSteps = FAR_SECONDS * parts.times.grid(0).perUnit();
        int bits = SymbolModel.nodeBits(times.length, 20) + 3;
        long[] visited = new long[1 << (bits - 6)];
        long last = 0;
        int steps = 0;
        int revisits = 0;
        for (int row = 1; row < times.length; row++) {
            if ((double) (times[row] - times[row - 1]) < farSteps) continue;
            long x = (long) (parts.lons.number(row, PositionModel.MOST_DEGREES) * REVISIT_CELLS_PER_DEGREE);
            long y = (long) (parts.lats.number(row, PositionModel.MOST_DEGREES) * REVISIT_CELLS_PER_DEGREE);
            long area = SymbolModel.key(x >> 3, y >> 3);
            if (area == last) continue;
            last = area;
            int slot = (int) ((SymbolModel.key(x, y) * Bytes.SPREAD) >>> (Long.SIZE - bits));
            steps++;
            revisits += (int) (visited[slot >> 6] >>> slot) & 1;
            visited[slot >> 6] |= 1L << slot;
        }
        return steps > times.length / 8 && revisits > steps * LEAST_REVISITED;
    }
}
