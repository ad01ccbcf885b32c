package dev.wayload.internal.codec;

/// Codes each position in one of five ways, of which an encoder picks one and names it.
final class PositionModel {
    /// A coordinate beyond this is coded exactly, but predictions take it as 0.
    static final double MOST_DEGREES = 360;

    private static final int SAME = 0;
    /// By the changes of both indexes, which suits a parked receiver's noise and can code any value.
    private static final int NUDGE = 1;

    private static final int STEP = 2;
    private static final int WINDOW = 3;
    private static final int JUMP = 4;

    private static final double NUDGE_METRES = 20;
    /// A step that is longer than these two allow is no movement, and nothing should be learned from it.
    private static final double JUMP_METRES = 1000;

    private static final double JUMP_METRES_PER_SECOND = 350;

    private final Motion motion = new Motion();

    private final MapModel map;
    private final Series lons;
    private final Series lats;
    private final Instruments instruments;
    private final StepModel steps;
    private final SymbolModel ways = new SymbolModel(12, 8);
    private final NumberModel nudges;
    /// The last ways, three bits each.
    private int history;

    private long lastEastNudge;
    private long lastNorthNudge;

    PositionModel(Series lons, Series lats, Instruments instruments, boolean mapped) {
        this.lons = lons;
        this.lats = lats;
        this.instruments = instruments;
        int rows = lons.indexes.length;

        map = new MapModel(lons, lats, motion, mapped ? rows * 4 : rows / 16);
        steps = new StepModel(lons, lats, motion, instruments);
        nudges = new NumberModel(rows / 16);
    }

    /// Codes the first position of a trace.
    void codeStart(Coder coder, int row) {
        int way = !coder.encodes() || isSame(row) ? SAME : map.locate(row) ? JUMP : NUDGE;
        code(coder, row, 1, way, 0);
        motion.restart();
    }

    /// Codes a row's speed and heading, and by them its position.
    void codeNear(Coder coder, int row, double gap) {
        instruments.codeChanges(coder, row);
        int way = STEP;
        if (coder.encodes()) {
            if (isSame(row)) way = SAME;
            else if (distance(row) > JUMP_METRES + JUMP_METRES_PER_SECOND * gap) way = map.locate(row) ? JUMP : NUDGE;
        }
        int speeds = instruments.stands * 2 + instruments.stood;
        code(coder, row, gap, way, 1 + speeds + 4 * Math.min(NumberModel.bitLength((long) (motion.length * 4)), 5));
    }

    /// Codes a row's position by the map, and by that its speed and heading.
    void codeFar(Coder coder, int row, double gap) {
        map.aim(gap);
        int way = SAME;
        if (coder.encodes() && !isSame(row))
            way = distance(row) < NUDGE_METRES || !map.locate(row) ? NUDGE : map.isInWindow() ? WINDOW : JUMP;
        int gapKind = Math.min(NumberModel.bitLength((long) gap), 12);
        int pace = Math.min(NumberModel.bitLength((long) motion.pace), 5);
        code(coder, row, gap, way, 32 + (gapKind * 8 + pace) * 2 + instruments.stands);
        if (motion.length < NUDGE_METRES) instruments.codeChanges(coder, row);
        else instruments.codeAt(coder, row, motion, map.place());
    }

    private boolean isSame(int row) {
        return lons.indexes[row] == lons.previous(row) && lats.indexes[row] == lats.previous(row);
    }

    private double distance(int row) {
        return Math.abs(lons.number(row, MOST_DEGREES) - motion.lon) * motion.metresPerLon
                + Math.abs(lats.number(row, MOST_DEGREES) - motion.lat) * Motion.METRES_PER_DEGREE;
    }

    private void code(Coder coder, int row, double gap, int way, int context) {
        way = ways.code(coder, way, context << 12 | (history & 0x3F), ~(history & 7));
        history = history << 3 | way;
        switch (way) {
            case STEP -> {
                steps.code(coder, row, gap);
                return;
            }
            case SAME -> {
                lons.indexes[row] = lons.previous(row);
                lats.indexes[row] = lats.previous(row);
            }
            case NUDGE -> codeNudge(coder, row);
            case WINDOW -> map.codeInWindow(coder, row);
            case JUMP -> map.codeJump(coder, row);
            default -> throw new Coder.ImpossibleValueException("it codes a position in an unknown way");
        }
        motion.moveTo(lons.number(row, MOST_DEGREES), lats.number(row, MOST_DEGREES), gap);
        if (motion.length > JUMP_METRES_PER_SECOND * gap) motion.restart();
    }

    private void codeNudge(Coder coder, int row) {
        long lon = lons.previous(row);
        long lat = lats.previous(row);
        long again = ((history >> 3) & 7) == NUDGE ? 1 : 0;
        long east = nudges.codeSigned(
                coder, lons.indexes[row] - lon, ReadingModel.coarse(lastEastNudge) * 4 + again, again);
        long size = NumberModel.bitLength(Math.abs(east));
        long north = nudges.codeSigned(
                coder,
                lats.indexes[row] - lat,
                (ReadingModel.coarse(lastNorthNudge) * 128 + size) * 4 + 2 + again,
                size * 4 + 2 + again);
        lons.indexes[row] = lon + east;
        lats.indexes[row] = lat + north;
        lastEastNudge = east;
        lastNorthNudge = north;
    }
}
