package dev.wayload.internal.codec;

/// Codes a position by predicting the step to it from the vehicle's last steps, its speed and heading, and the road.
/// How much each of these is worth differs between devices, so it is learned.
///
/// The coordinate that changes more is coded first. Its miss then corrects the other, which leaves only the small
/// error across the way. No prediction waits for another, so that the processor can work on all at once.
final class StepModel {
    private static final int SITUATIONS = 16;
    private static final int GAP_KINDS = 32;
    private static final double SLOW_METRES = 3;
    private static final double LENGTH_RATE = 0.05;
    /// A first miss of so many expected errors hints at a large second one.
    private static final double SURPRISE = 1.5;
    /// A situation learns from each of its first steps and then from ever fewer, which spares most of the time.
    private static final int STEPS_PER_SKIP = 64;

    private static final int MOST_SKIPPED = 32;

    /// Longitude and latitude, as are the pairs below.
    private final Series[] axes;

    private final double[] expected = new double[2];
    private final double[] towards = new double[2];
    private final double[] degreesPerMetre = {0, Motion.DEGREES_PER_METRE};
    private final double[] found = new double[2];

    private final Motion motion;
    private final Instruments instruments;
    private final RoadMemory road;
    private final Forecast along = new Forecast(SITUATIONS, 1, 0, 0, 0, 0, 0, 0, 0);
    private final Forecast across = new Forecast(SITUATIONS, 0, 0, 0, 0, 0, 0, 0, 0);
    private final ResidualModel firstMisses = new ResidualModel();
    private final ResidualModel secondMisses = new ResidualModel();
    /// The mean step for each pair of gaps. Many devices report by distance, not by time.
    private final double[] usualLengths = new double[GAP_KINDS * GAP_KINDS];

    private final int[] seen = new int[SITUATIONS];
    private final int[] nextLesson = new int[SITUATIONS];

    StepModel(Series lons, Series lats, Motion motion, Instruments instruments) {
        axes = new Series[] {lons, lats};
        this.motion = motion;
        this.instruments = instruments;
        road = new RoadMemory(lons.indexes.length);
    }

    /// Codes a row's position and moves there.
    void code(Coder coder, int row, double gap) {
        road.find(motion, gap);
        int situation = situation(gap);
        int gaps = Math.min((int) gap, GAP_KINDS - 1) * GAP_KINDS + Math.min((int) motion.seconds, GAP_KINDS - 1);
        // After a long silence, the last pace says little about the distance.
        describe(gap < motion.seconds * 16 ? gap : motion.seconds, usualLengths[gaps]);
        along.predict(situation);
        across.predict(situation);
        codeCoordinates(coder, row, situation & 1);

        double east = (found[0] - motion.lon) * motion.metresPerLon;
        double north = (found[1] - motion.lat) * Motion.METRES_PER_DEGREE;
        along.observe(motion.along(east, north));
        across.observe(motion.across(east, north));
        motion.moveTo(found[0], found[1], gap);
        usualLengths[gaps] += (motion.length - usualLengths[gaps]) * (usualLengths[gaps] == 0 ? 1 : LENGTH_RATE);
        if (motion.steps < 2) return;
        road.add(motion, along.lastMiss, across.lastMiss);
        if (++seen[situation] > nextLesson[situation]) learn(situation);
    }

    private void learn(int situation) {
        along.learn(situation);
        across.learn(situation);
        nextLesson[situation] = seen[situation] + Math.min(seen[situation] / STEPS_PER_SKIP, MOST_SKIPPED);
    }

    /// How the gap compares with the last, whether the road is known, and whether the vehicle is slow.
    private int situation(double gap) {
        double last = motion.seconds;
        int timing = Motion.isLess(last * 0.9, gap) + Motion.isLess(last * 1.1, gap) + Motion.isLess(last * 2.2, gap);
        int slow = Motion.isLess(motion.length, SLOW_METRES) | instruments.stands;
        return timing * 4 + Motion.isLess(1, road.visits) * 2 + slow;
    }

    private void describe(double seconds, double usualLength) {
        double length = motion.pace * seconds;
        double reckoned = instruments.speed * seconds;
        double reckonedBefore = instruments.speedBefore * seconds;
        double[] inputs = along.value.inputs;
        inputs[0] = length;
        inputs[1] = motion.paceBefore * seconds;
        inputs[2] = motion.length;
        inputs[3] = usualLength;
        inputs[4] = reckoned;
        inputs[5] = reckonedBefore;
        if (instruments.hasHeading) {
            inputs[4] *= motion.along(instruments.headingEast, instruments.headingNorth);
            inputs[5] *= motion.along(instruments.headingEastBefore, instruments.headingNorthBefore);
        }
        inputs[6] = instruments.hasSpeed
                ? instruments.speedBeforeThat * seconds
                : road.length * motion.along(road.outEast, road.outNorth);
        inputs[7] = along.lastMiss;

        double bend = motion.across(road.outEast, road.outNorth);
        double steering = motion.across(instruments.headingEast, instruments.headingNorth);
        inputs = across.value.inputs;
        inputs[0] = motion.turn * motion.length;
        inputs[1] = motion.turnBefore * motion.length;
        inputs[2] = across.lastMiss;
        inputs[3] = steering * (instruments.hasSpeed ? reckoned : length);
        inputs[4] = motion.across(instruments.headingEastBefore, instruments.headingNorthBefore)
                * (instruments.hasSpeed ? reckonedBefore : length);
        inputs[5] = bend * motion.length;
        inputs[6] = road.offset - road.ownOffset * Motion.isLess(0, road.visits);
        inputs[7] = motion.turn * length;

        inputs = along.error.inputs;
        inputs[4] = length;
        inputs[5] = road.alongError;
        inputs[6] = Math.abs(reckoned - reckonedBefore);
        inputs[7] = Math.abs(across.lastMiss);
        inputs = across.error.inputs;
        inputs[4] = length;
        inputs[5] = road.acrossError;
        inputs[6] = Math.abs(bend * motion.length) + Math.abs(steering * length);
        inputs[7] = Math.abs(motion.turn * motion.length);
    }

    private void codeCoordinates(Coder coder, int row, int slow) {
        towards[0] = motion.towardsEast;
        towards[1] = motion.towardsNorth;
        degreesPerMetre[0] = motion.lonPerMetre;
        expected[0] = motion.lon + (along.expected * towards[0] - across.expected * towards[1]) * degreesPerMetre[0];
        expected[1] = motion.lat + (along.expected * towards[1] + across.expected * towards[0]) * degreesPerMetre[1];
        int first = Motion.isLess(Math.abs(towards[0]), Math.abs(towards[1]));
        int second = 1 - first;

        // The two errors make an ellipse. The first coordinate sees its width, the second a cut through it.
        double alongVariance = along.expectedError * along.expectedError;
        double acrossVariance = across.expectedError * across.expectedError;
        double variance = acrossVariance + (alongVariance - acrossVariance) * towards[first] * towards[first];
        double firstError = Math.sqrt(variance);
        double secondError = along.expectedError * across.expectedError / firstError;
        double slope = (alongVariance - acrossVariance)
                * towards[0]
                * towards[1]
                * degreesPerMetre[second]
                / (variance * degreesPerMetre[first]);

        int forward = Motion.isLess(0, towards[first]);
        double coded = firstMisses.code(
                coder, axes[first], row, expected[first], firstError * degreesPerMetre[first], forward * 2 + slow);
        found[first] = coded;
        double miss = coded - expected[first];
        int surprise = Motion.isLess(firstError * degreesPerMetre[first] * SURPRISE, Math.abs(miss));
        found[second] = secondMisses.code(
                coder,
                axes[second],
                row,
                expected[second] + miss * slope,
                secondError * degreesPerMetre[second],
                surprise * 2 + slow);
    }
}
