package dev.wayload.internal.codec;

import dev.wayload.internal.batch.ColumnType;

/// The values that a device can report, numbered in order by an index, and the way in which they were written down on
/// their way into a column. Coding the index leaves out the digits that only follow from that.
///
/// @param perUnit how many evenly spaced points make 1, such as 600,000 to the degree
/// @param step the reciprocal of `perUnit`
/// @param factor for [Print#MULTIPLIED], what the index is multiplied by; for others, 10 to the power of the places
record Grid(ColumnType type, Spacing spacing, double perUnit, double step, Print print, long factor) {
    enum Spacing {
        EVEN,
        FLOAT32,
        FLOAT64
    }

    enum Print {
        /// The column holds a whole multiple of the index.
        MULTIPLIED,
        /// The column is of the spacing's own type.
        BITS,
        EXACT,
        /// By way of the nearest float.
        NARROWED,
        ROUNDED,
        TRUNCATED,
        /// With the fewest places that tell a float from its neighbours.
        SHORTEST
    }

    Grid(ColumnType type, Spacing spacing, double perUnit, Print print, long factor) {
        this(type, spacing, perUnit, 1 / perUnit, print, factor);
    }

    /// About the number at an index.
    double number(long index) {
        return spacing == Spacing.EVEN ? (double) index * step : floatAt(index);
    }

    private double floatAt(long index) {
        return spacing == Spacing.FLOAT32
                ? Float.intBitsToFloat((int) flip(index))
                : Double.longBitsToDouble(flip(index));
    }

    /// Turns a float's bits into an index that rises with it, and back.
    private long flip(long bits) {
        return bits ^ ((bits >> 63) & (spacing == Spacing.FLOAT32 ? Integer.MAX_VALUE : Long.MAX_VALUE));
    }

    long nearest(double number) {
        if (spacing == Spacing.EVEN) return (long) Math.rint(number * perUnit);
        return flip(
                spacing == Spacing.FLOAT32 ? Float.floatToIntBits((float) number) : Double.doubleToLongBits(number));
    }

    /// How dense the points are around a number.
    double pointsPerUnit(double number) {
        return spacing == Spacing.EVEN ? perUnit : floatsPerUnit(number);
    }

    private double floatsPerUnit(double number) {
        int digits = spacing == Spacing.FLOAT32 ? Float.PRECISION : Double.PRECISION;
        long exponent = digits - 1L - Math.max(Math.getExponent(number), Float.MIN_EXPONENT);
        return Double.longBitsToDouble((exponent + Double.MAX_EXPONENT) << (Double.PRECISION - 1));
    }

    /// The index of a column's value, if [#held] gives that value back.
    long index(long held) {
        if (print == Print.MULTIPLIED) return factor == 1 ? held : held / factor;
        if (print == Print.BITS) return flip(held);
        double number = type.toDouble(held);
        return nearest(print == Print.TRUNCATED ? number + Math.copySign(0.5 / (double) factor, number) : number);
    }

    /// The column's value at an index.
    long held(long index) {
        if (print == Print.MULTIPLIED) return index * factor;
        if (print == Print.BITS) return flip(index);
        double power = (double) factor;
        double number = spacing == Spacing.EVEN ? (double) index * power / perUnit : floatAt(index) * power;
        double digits = switch (print) {
            case ROUNDED -> Math.rint(number);
            case NARROWED -> (double) (float) number;
            case TRUNCATED -> (double) (long) number;
            case SHORTEST -> shortest(number, Math.ulp((float) floatAt(index)) * power / 2);
            default -> number;
        };
        return switch (type.kind()) {
            case FLOAT64 -> Double.doubleToLongBits(digits / power);
            case FLOAT32 -> Float.floatToIntBits((float) (digits / power));
            default -> (long) digits;
        };
    }

    /// The roundest whole number that lies less than `slack` away, or else the nearest.
    private static double shortest(double number, double slack) {
        double digits = Math.rint(number);
        for (double unit = 10, part = 0.1; unit < 20 * slack; unit *= 10, part *= 0.1) {
            double round = Math.rint(number * part) * unit;
            digits += (round - digits) * Motion.isLess(Math.abs(round - number), slack);
        }
        return digits;
    }
}
