package dev.wayload.samples;

/// The two kinds of device that show in HANEL's files, and how each spells a fix.
enum Tracker {
    /// Holds seven significant digits in a 32-bit float, which is then printed as a double. It reports at once.
    FLOAT {
        @Override
        void appendDegrees(StringBuilder text, double degrees) {
            double scale = degrees < 100 ? 1e5 : 1e4;
            text.append((double) (float) (Math.rint(degrees * scale) / scale));
        }

        @Override
        void appendHeading(StringBuilder text, double heading) {
            int tenths = (int) (heading * 10);
            text.append(tenths / 10).append('.').append(tenths % 10);
        }

        @Override
        int delaySeconds(Dice dice) {
            return dice.below(20);
        }
    },

    /// Holds minutes of arc to four places, which are then printed as degrees to ten. It reports hours late.
    MINUTES {
        @Override
        void appendDegrees(StringBuilder text, double degrees) {
            double minutes = Math.rint(degrees * 60e4) / 1e4;
            text.append(Math.rint(minutes / 60 * 1e10) / 1e10);
        }

        @Override
        void appendHeading(StringBuilder text, double heading) {
            text.append((int) heading).append(".0");
        }

        @Override
        int delaySeconds(Dice dice) {
            return dice.between(3600, 4 * 3600);
        }
    };

    /// In the proportion of the published sample.
    static Tracker roll(Dice dice) {
        return dice.below(8) < 5 ? FLOAT : MINUTES;
    }

    abstract void appendDegrees(StringBuilder text, double degrees);

    abstract void appendHeading(StringBuilder text, double heading);

    /// From a ping to its arrival.
    abstract int delaySeconds(Dice dice);
}
