package dev.wayload.internal.codec;

import dev.wayload.internal.batch.Bytes;

/// Remembers, for each spot and direction, the mean of what earlier vehicles did next. That tells of bends, lanes and
/// traffic lights before a vehicle's own past does.
final class RoadMemory {
    private static final int VISITS = 0;
    private static final int TAG = 1;
    private static final int OUT_EAST = 2;
    private static final int OUT_NORTH = 3;
    private static final int OFFSET = 4;
    private static final int LENGTH = 5;
    private static final int ALONG_ERROR = 6;
    private static final int ACROSS_ERROR = 7;
    private static final int FIELDS = 8;

    /// A spot is about 22 m high.
    private static final double SPOTS_PER_DEGREE = 5000;

    private static final double MOST_SECONDS = 90;
    private static final int NOWHERE = -1;
    private static final int MOST_VISITS = 24;

    // Of the current spot; all are 0 if it is new.
    float visits;
    float outEast;
    float outNorth;
    /// How far to the left of the spot's middle earlier vehicles drove.
    float offset;
    float length;
    float alongError;
    float acrossError;

    /// How far to the left of the spot's middle this vehicle drives.
    double ownOffset;

    private final float[] spots;
    private final int hashShift;
    private int at;
    private float tag;

    RoadMemory(int rows) {
        int bits = SymbolModel.nodeBits(rows, 14);
        spots = new float[FIELDS << bits];
        hashShift = Long.SIZE - bits;
    }

    /// Turns to a vehicle's spot, or to none if it has had time to leave that far behind.
    void find(Motion motion, double gap) {
        if (gap < MOST_SECONDS) read(motion);
        else {
            at = NOWHERE;
            ownOffset = visits = outEast = outNorth = offset = length = alongError = acrossError = 0;
        }
    }

    private void read(Motion motion) {
        double column = Math.rint(motion.lon * SPOTS_PER_DEGREE);
        double row = Math.rint(motion.lat * SPOTS_PER_DEGREE);
        long hash = ((((long) column << 24) + (long) row) * 16 + motion.compassPoint) * Bytes.SPREAD;
        at = (int) (hash >>> hashShift) * FIELDS;
        int wanted = (char) (hash >>> 32);
        tag = wanted;
        float known = (((int) spots[at + TAG] ^ wanted) - 1) >>> 31;
        visits = spots[at + VISITS] * known;
        outEast = spots[at + OUT_EAST] * known;
        outNorth = spots[at + OUT_NORTH] * known;
        offset = spots[at + OFFSET] * known;
        length = spots[at + LENGTH] * known;
        alongError = spots[at + ALONG_ERROR] * known;
        acrossError = spots[at + ACROSS_ERROR] * known;
        ownOffset = motion.across(
                (motion.lon - column * (1 / SPOTS_PER_DEGREE)) * motion.metresPerLon,
                (motion.lat - row * (1 / SPOTS_PER_DEGREE)) * Motion.METRES_PER_DEGREE);
    }

    /// Adds the step that a vehicle has just taken from the spot, which takes over its slot from any other.
    void add(Motion motion, double alongMiss, double acrossMiss) {
        if (at == NOWHERE) return;
        float count = Math.min((int) visits + 1, MOST_VISITS);
        float share = 1 / count;
        spots[at + VISITS] = count;
        spots[at + TAG] = tag;
        spots[at + OUT_EAST] = outEast + ((float) motion.towardsEast - outEast) * share;
        spots[at + OUT_NORTH] = outNorth + ((float) motion.towardsNorth - outNorth) * share;
        spots[at + OFFSET] = offset + ((float) ownOffset - offset) * share;
        spots[at + LENGTH] = length + ((float) motion.length - length) * share;
        spots[at + ALONG_ERROR] = alongError + ((float) Math.abs(alongMiss) - alongError) * share;
        spots[at + ACROSS_ERROR] = acrossError + ((float) Math.abs(acrossMiss) - acrossError) * share;
    }
}
