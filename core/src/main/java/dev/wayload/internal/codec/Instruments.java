package dev.wayload.internal.codec;

import org.jspecify.annotations.Nullable;

/// Codes the speed and heading that a vehicle reports, and keeps the last few for predicting its position.
final class Instruments {
    private static final double MOST_READING = 1e6;

    final boolean hasHeading;
    /// In any unit, the latest first; 0 if the table has none.
    double speed;

    double speed1;
    double speed2;
    boolean stands;
    /// The last two headings as directions of length 1, or 0 if the table has none.
    double headingEast;

    double headingNorth;
    double headingEast1;
    double headingNorth1;

    private final @Nullable ReadingModel speeds;
    private final @Nullable ReadingModel headings;

    Instruments(Coder coder, @Nullable Series speeds, @Nullable Series headings) {
        this.speeds = speeds == null ? null : new ReadingModel(coder, speeds, false);
        this.headings = headings == null ? null : new ReadingModel(coder, headings, true);
        hasHeading = headings != null;
    }

    /// Codes a row's readings by those before, ahead of its position.
    void codeChanges(Coder coder, int row) {
        if (speeds != null) {
            speeds.codeChange(coder, row, 0);
            noteSpeed(speeds.series, row);
        }
        if (headings != null) {
            headings.codeChange(
                    coder, row, Math.min(NumberModel.bitLength((long) Math.abs(speed)), 8) * 2 + (speed1 == 0 ? 1 : 0));
            noteHeading(headings.series, row);
        }
    }

    /// Codes a row's readings by its position, for points so far apart that the place says more than the past.
    void codeAt(Coder coder, int row, Motion motion, long place) {
        long pace = ReadingModel.coarse((long) (motion.length / motion.seconds * 1));
        if (speeds != null) {
            long last = ReadingModel.coarse(speeds.series.previous(row));
            speeds.codeValue(coder, row, SymbolModel.key(place, motion.compassPoint), pace * 256 + last, pace);
            noteSpeed(speeds.series, row);
        }
        if (headings != null) {
            long way = motion.compassPoint * 2L + (stands ? 1 : 0);
            headings.codeValue(
                    coder,
                    row,
                    SymbolModel.key(place, way),
                    SymbolModel.key(headings.series.previous(row), stands ? 1 : 0),
                    way);
            noteHeading(headings.series, row);
        }
    }

    private void noteSpeed(Series series, int row) {
        speed2 = speed1;
        speed1 = speed;
        speed = series.number(row, MOST_READING);
        stands = speed == 0;
    }

    private void noteHeading(Series series, int row) {
        double degrees = series.number(row, MOST_READING);
        headingEast1 = headingEast;
        headingNorth1 = headingNorth;
        headingEast = Motion.sine(degrees);
        headingNorth = Motion.sine(degrees + 90);
    }
}
