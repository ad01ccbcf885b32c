package dev.wayload.internal.codec;

import dev.wayload.internal.batch.Bytes;

/// Remembers, for each spot and direction, the mean of what earlier vehicles did next. That tells of bends, lanes and
/// traffic lights before a vehicle's own past does.
final class RoadMemory {
    /// Where they were, in metres from the spot's corner.
    static final int EAST = 0;

    static final int NORTH = 1;
    /// The step that brought them here.
    static final int IN_EAST = 2;

    static final int IN_NORTH = 3;
    /// The step that took them on.
    static final int OUT_EAST = 4;

    static final int OUT_NORTH = 5;
    static final int PACE = 6;
    static final int SPEED_CHANGE = 7;
    static final int ALONG_ERROR = 8;
    static final int ACROSS_ERROR = 9;

    private static final int VISITS = 10;
    private static final int TAG = 11;
    private static final int FIELDS = 12;
    private static final double SPOTS_PER_DEGREE = 6000;
    private static final int MOST_VISITS = 24;

    private final float[] spots;
    private final int hashShift;
    private int at;
    private float share;
    /// The vehicle's place, in metres from the corner of its spot.
    double east;

    double north;

    RoadMemory(int rows) {
        int bits = SymbolModel.nodeBits(rows, 16);
        spots = new float[FIELDS << bits];
        hashShift = Long.SIZE - bits;
    }

    /// Turns to a vehicle's spot, and takes over its slot if another spot has it.
    void find(Motion motion) {
        double column = Math.floor(motion.lon * SPOTS_PER_DEGREE);
        double row = Math.floor(motion.lat * SPOTS_PER_DEGREE);
        east = (motion.lon - column * (1 / SPOTS_PER_DEGREE)) * motion.metresPerLon;
        north = (motion.lat - row * (1 / SPOTS_PER_DEGREE)) * Motion.METRES_PER_DEGREE;
        long hash = SymbolModel.key((long) column, (long) row * 16 + motion.compassPoint) * Bytes.SPREAD;
        at = (int) (hash >>> hashShift) * FIELDS;
        float tag = (char) (hash >>> 24);
        if (spots[at + TAG] == tag) return;
        for (int field = 0; field < TAG; field++) spots[at + field] = 0;
        spots[at + TAG] = tag;
    }

    int visits() {
        return (int) spots[at + VISITS];
    }

    double mean(int field) {
        return spots[at + field];
    }

    /// Counts a visit, whose fields must then each be added.
    void visit() {
        spots[at + VISITS] = Math.min(visits() + 1, MOST_VISITS);
        share = 1 / spots[at + VISITS];
    }

    void add(int field, double value) {
        spots[at + field] += ((float) value - spots[at + field]) * share;
    }
}
