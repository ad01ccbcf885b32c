package dev.wayload.internal.codec;

/// Codes a position by predicting the step to it from the vehicle's last steps, its speed and heading, and the road.
/// How much each of these is worth differs between devices, so it is learned.
///
/// The coordinate that changes more is coded first. Its miss then corrects the other, which leaves only the small
/// error across the way.
final class StepModel {
    private static final int SITUATIONS = 24;
    private static final int GAP_KINDS = 32;
    private static final double SLOW_METRES = 1.5;

    private final Series lons;
    private final Series lats;
    private final Motion motion;
    private final Instruments instruments;
    private final RoadMemory road;
    private final Forecast along = new Forecast(
            SITUATIONS, new double[] {1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}, new double[] {0.1, 0.5, 0.3, 0, 0, 0.02, 0, 0
            });
    private final Forecast across = new Forecast(
            SITUATIONS, new double[] {1, 0, 0, 0, 0, 0, 0, 0, 0, 0}, new double[] {0.1, 0.5, 0.3, 0, 0, 0.02, 0, 0});
    private final ResidualModel firstMisses = new ResidualModel();
    private final ResidualModel secondMisses = new ResidualModel();
    /// The mean step after each gap. Many devices report by distance, not by time.
    private final double[] usualLengths = new double[GAP_KINDS * GAP_KINDS];
    /// The direction that counts as along the way.
    private double wayEast;

    private double wayNorth;

    StepModel(Series lons, Series lats, Motion motion, Instruments instruments, RoadMemory road) {
        this.lons = lons;
        this.lats = lats;
        this.motion = motion;
        this.instruments = instruments;
        this.road = road;
    }

    /// Codes a row's position and moves there.
    void code(Coder coder, int row, double gap) {
        int situation = situation(gap);
        int gaps = gapKind(gap) * GAP_KINDS + gapKind(motion.seconds);
        // After a long silence, the last velocity says little about the distance.
        double seconds = Math.min(gap, motion.seconds * 8);
        chooseWay();
        describeAlong(seconds, usualLengths[gaps]);
        along.predictValue(situation);
        describeAcross(seconds);
        across.predictValue(situation);
        codeCoordinates(coder, row, situation, seconds);

        double inEast = motion.east;
        double inNorth = motion.north;
        motion.moveTo(lons.number(row, PositionModel.MOST_DEGREES), lats.number(row, PositionModel.MOST_DEGREES), gap);
        along.learn(situation, along(motion.east, motion.north));
        across.learn(situation, across(motion.east, motion.north) - drift(along.lastMiss));
        usualLengths[gaps] += (motion.length - usualLengths[gaps]) * (usualLengths[gaps] == 0 ? 1 : 0.05);
        remember(inEast, inNorth);
    }

    private double drift(double alongMiss) {
        return 0;
    }

    private static int gapKind(double gap) {
        return (int) Math.min(gap, GAP_KINDS - 1);
    }

    private int situation(double gap) {
        int timing =
                gap > motion.seconds * 2.2 ? 3 : gap > motion.seconds * 1.1 ? 2 : gap < motion.seconds * 0.9 ? 1 : 0;
        int visits = road.visits();
        int known = visits == 0 ? 0 : visits < 5 ? 1 : 2;
        boolean slow = motion.length < SLOW_METRES || instruments.stands;
        return (timing * 3 + known) * 2 + (slow ? 1 : 0);
    }

    private void chooseWay() {
        double east = motion.towardsEast;
        double north = motion.towardsNorth;
        if (instruments.hasHeading && !instruments.stands) {
            east += instruments.headingEast * 2;
            north += instruments.headingNorth * 2;
        } else if (road.visits() > 1) {
            double perMetre = 0.7 / (motion.length + 1);
            east += (road.mean(RoadMemory.OUT_EAST) - road.mean(RoadMemory.IN_EAST)) * perMetre;
            north += (road.mean(RoadMemory.OUT_NORTH) - road.mean(RoadMemory.IN_NORTH)) * perMetre;
        }
        double scale = 1 / Math.sqrt(east * east + north * north + 1e-12);
        wayEast = east * scale;
        wayNorth = north * scale;
    }

    private double along(double east, double north) {
        return east * wayEast + north * wayNorth;
    }

    private double across(double east, double north) {
        return north * wayEast - east * wayNorth;
    }

    private void describeAlong(double seconds, double usualLength) {
        double[] inputs = along.value.inputs;
        inputs[0] = along(motion.east1, motion.north1) * seconds;
        inputs[1] = along(motion.east2, motion.north2) * seconds;
        inputs[2] = along(motion.east3, motion.north3) * seconds;
        inputs[3] = along(motion.east, motion.north);
        inputs[4] = instruments.speed * seconds;
        inputs[5] = instruments.speed1 * seconds;
        inputs[6] = instruments.speed2 * seconds;
        inputs[7] = usualLength;
        inputs[8] = along(road.mean(RoadMemory.OUT_EAST), road.mean(RoadMemory.OUT_NORTH));
        inputs[9] = along(road.mean(RoadMemory.IN_EAST), road.mean(RoadMemory.IN_NORTH));
        inputs[10] = road.mean(RoadMemory.PACE) * seconds;
        inputs[11] = along.lastMiss;
    }

    private void describeAcross(double seconds) {
        double[] inputs = across.value.inputs;
        double length = along.expected;
        inputs[0] = across(motion.towardsEast, motion.towardsNorth) * length;
        inputs[1] = across(motion.east2, motion.north2) * seconds;
        inputs[2] = across(motion.east3, motion.north3) * seconds;
        inputs[3] = across(instruments.headingEast, instruments.headingNorth) * length;
        inputs[4] = across(instruments.headingEast1, instruments.headingNorth1) * length;
        inputs[5] = across(road.mean(RoadMemory.OUT_EAST), road.mean(RoadMemory.OUT_NORTH));
        inputs[6] = across(road.mean(RoadMemory.IN_EAST), road.mean(RoadMemory.IN_NORTH));
        inputs[7] = road.visits() == 0
                ? 0
                : across(road.mean(RoadMemory.EAST) - road.east, road.mean(RoadMemory.NORTH) - road.north);
        inputs[8] = across.lastMiss;
        inputs[9] = across(motion.east1, motion.north1) * seconds;
    }

    private void codeCoordinates(Coder coder, int row, int situation, double seconds) {
        double east = along.expected * wayEast - across.expected * wayNorth;
        double north = along.expected * wayNorth + across.expected * wayEast;
        double lon = motion.lon + east * motion.lonPerMetre;
        double lat = motion.lat + north * (1 / Motion.METRES_PER_DEGREE);
        double[] inputs = along.error.inputs;
        inputs[3] = 1;
        inputs[4] = road.mean(RoadMemory.ALONG_ERROR);
        inputs[5] = Math.abs(along.expected);
        inputs[6] = Math.abs(along.expected - along.value.inputs[0]);
        inputs[7] = Math.abs(across.expected) + Math.abs(across.lastMiss);
        along.predictError(situation);

        boolean lonFirst = Math.abs(wayEast) > Math.abs(wayNorth);
        Series first = lonFirst ? lons : lats;
        Series second = lonFirst ? lats : lons;
        double firstExpected = lonFirst ? lon : lat;
        double firstWay = lonFirst ? wayEast * motion.lonPerMetre : wayNorth * (1 / Motion.METRES_PER_DEGREE);
        double secondWay = lonFirst ? wayNorth * (1 / Motion.METRES_PER_DEGREE) : wayEast * motion.lonPerMetre;
        double firstPerMetre = lonFirst ? motion.lonPerMetre : 1 / Motion.METRES_PER_DEGREE;
        double secondPerMetre = lonFirst ? 1 / Motion.METRES_PER_DEGREE : motion.lonPerMetre;
        double major = Math.max(Math.abs(wayEast), Math.abs(wayNorth));
        double alongPart = along.expectedError * along.expectedError * major * major;
        double acrossVariance = across.expectedError * across.expectedError;
        double acrossPart = acrossVariance * (1 - major * major);
        double firstError = Math.sqrt(alongPart + acrossPart);
        int slow = situation & 1;
        int forward = firstWay > 0 ? 2 : 0;
        first.indexes[row] = firstMisses.code(
                coder, first.indexes[row], first.grid(row), firstExpected, firstError * firstPerMetre, slow + forward);

        double miss = (first.number(row, PositionModel.MOST_DEGREES) - firstExpected) / firstWay;
        inputs = across.error.inputs;
        inputs[3] = 1;
        inputs[4] = road.mean(RoadMemory.ACROSS_ERROR);
        inputs[5] = Math.abs(along.expected);
        inputs[6] = Math.abs(miss);
        inputs[7] = Math.abs(across.expected - across.value.inputs[0]);
        across.predictError(situation);
        // If the errors along and across are alike, one coordinate says nothing about the other.
        double inverse = 1 / (alongPart + acrossPart);
        double trust = (alongPart - acrossVariance * major * major) * inverse;
        double secondExpected = (lonFirst ? lat : lon) + miss * secondWay * trust;
        double secondError = across.expectedError * along.expectedError * firstError * inverse;
        second.indexes[row] = secondMisses.code(
                coder,
                second.indexes[row],
                second.grid(row),
                secondExpected,
                secondError * secondPerMetre,
                slow + (road.visits() > 3 ? 2 : 0));
    }

    private void remember(double inEast, double inNorth) {
        if (motion.steps < 2) return;
        road.visit();
        road.add(RoadMemory.EAST, road.east);
        road.add(RoadMemory.NORTH, road.north);
        road.add(RoadMemory.IN_EAST, inEast);
        road.add(RoadMemory.IN_NORTH, inNorth);
        road.add(RoadMemory.OUT_EAST, motion.east);
        road.add(RoadMemory.OUT_NORTH, motion.north);
        road.add(RoadMemory.PACE, motion.length / motion.seconds);
        road.add(RoadMemory.ALONG_ERROR, Math.abs(along.lastMiss));
        road.add(RoadMemory.ACROSS_ERROR, Math.abs(across.lastMiss));
    }
}
