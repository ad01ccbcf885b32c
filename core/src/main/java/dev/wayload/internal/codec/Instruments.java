package dev.wayload.internal.codec;

import org.jspecify.annotations.Nullable;

/// Codes the speed and heading that a vehicle reports, and keeps the last few for predicting its position.
final class Instruments {
    private static final double MOST_READING = 1e6;

    final boolean hasSpeed;
    final boolean hasHeading;

    // In any unit; 0 if the table has none.
    double speed;
    double speedBefore;
    double speedBeforeThat;

    // 1 if the speed is 0 now, and was so before. These are numbers, since a branch on them would often be
    // mispredicted.
    int stands;
    int stood;

    // The last two headings as directions of length 1, or 0 if the table has none.
    double headingEast;
    double headingNorth;
    double headingEastBefore;
    double headingNorthBefore;

    private final @Nullable ReadingModel speeds;
    private final @Nullable ReadingModel headings;

    Instruments(Coder coder, @Nullable Series speeds, @Nullable Series headings) {
        this.speeds = speeds == null ? null : new ReadingModel(coder, speeds, false);
        this.headings = headings == null ? null : new ReadingModel(coder, headings, true);
        hasSpeed = speeds != null;
        hasHeading = headings != null;
    }

    /// Codes a row's readings by those before, ahead of its position.
    void codeChanges(Coder coder, int row) {
        if (speeds != null) {
            speeds.codeChange(coder, row, 0);
            noteSpeed(speeds.series, row);
        }
        if (headings != null) {
            headings.codeChange(coder, row, Math.min(NumberModel.bitLength((long) Math.abs(speed)), 8) * 2 + stood);
            noteHeading(headings.series, row);
        }
    }

    /// Codes a row's readings by its position, for points so far apart that the place says more than the past.
    void codeAt(Coder coder, int row, Motion motion, long place) {
        long pace = ReadingModel.coarse((long) motion.pace);
        if (speeds != null) {
            long last = ReadingModel.coarse(speeds.series.previous(row));
            speeds.codeValue(coder, row, pace * 256 + last, pace);
            noteSpeed(speeds.series, row);
        }
        if (headings != null) {
            long way = motion.compassPoint * 2L + stands;
            headings.codeValue(coder, row, SymbolModel.key(place, way), way);
            noteHeading(headings.series, row);
        }
    }

    private void noteSpeed(Series series, int row) {
        stood = stands;
        speedBeforeThat = speedBefore;
        speedBefore = speed;
        speed = series.number(row, MOST_READING);
        stands = Motion.isLess(Math.abs(speed), Double.MIN_NORMAL);
    }

    private void noteHeading(Series series, int row) {
        double degrees = series.number(row, MOST_READING);
        headingEastBefore = headingEast;
        headingNorthBefore = headingNorth;
        headingEast = Motion.sine(degrees);
        headingNorth = Motion.sine(degrees + 90);
    }
}
