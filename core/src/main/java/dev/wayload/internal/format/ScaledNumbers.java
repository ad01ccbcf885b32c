package dev.wayload.internal.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.PowersOfTen;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;

/// Reads decimal text exactly, as a whole number of some power of ten.

final class ScaledNumbers {
    /// What a quick way returns where it leaves the answer to the general one.
    static final long UNKNOWN = Long.MIN_VALUE;

    /// The first 64 bits of the reciprocal of each power of ten.
    private static final long[] RECIPROCALS = new long[PowersOfTen.COUNT];

    /// Longer text is no number that a column could hold, and would make [BigDecimal] slow.
    private static final int MAX_LENGTH = 400;

    static {
        Arrays.setAll(
                RECIPROCALS,
                power -> BigInteger.ONE
                        .shiftLeft(63 + powerBits(power))
                        .divide(BigInteger.valueOf(PowersOfTen.of(power)))
                        .longValue());
    }

    private ScaledNumbers() {}

    /// The number times ten to the `scale`.
    ///
    /// @param rounding [RoundingMode#UNNECESSARY] refuses a number that this does not make whole
    static long parse(byte[] text, int from, int to, int scale, RoundingMode rounding) throws BadValueException {
        boolean negative = text[from] == '-';
        long digits = 0;
        int count = 0;
        int point = -1;
        int at = negative ? from + 1 : from;
        for (; at < to; at++) {
            int digit = text[at] - '0';
            if (digit >= 0 && digit <= 9) {
                digits = digits * 10 + digit;
                count++;
            } else if (text[at] == '.' && point < 0) {
                point = count;
            } else {
                break;
            }
        }
        int shift = scale - (point < 0 ? 0 : count - point);
        if (at == to && count > 0 && count < PowersOfTen.COUNT) {
            long value = rescale(negative ? -digits : digits, shift, rounding == RoundingMode.HALF_UP);
            if (value != UNKNOWN) return value;
        }
        BigInteger exact = parseBig(text, from, to, scale, rounding);
        if (exact.bitLength() >= Long.SIZE) throw outOfRange();
        return exact.longValue();
    }

    /// `digits` times ten to the `shift`, or [#UNKNOWN] if that overflows, or is not whole and may not be rounded.
    static long rescale(long digits, int shift, boolean round) {
        if (Math.abs(shift) >= PowersOfTen.COUNT) return UNKNOWN;
        if (shift < 0) return divide(digits, PowersOfTen.of(-shift), round);
        long value = digits * PowersOfTen.of(shift);
        return Math.multiplyHigh(digits, PowersOfTen.of(shift)) == value >> 63 ? value : UNKNOWN;
    }

    private static long divide(long digits, long unit, boolean round) {
        long whole = digits / unit;
        long rest = digits - whole * unit;
        return rest == 0 ? whole : round ? whole + 2 * rest / unit : UNKNOWN;
    }

    /// The double nearest to `digits` / 10^`fraction`, or NaN in the rare case that this quick way cannot be sure.
    static double toDouble(long digits, int fraction) {
        // Up to 2^53 both operands are exact, so the division rounds correctly. Coordinates lie on both sides of that,
        // and would mispredict the branch there.
        if (Math.abs(digits) < (fraction == 0 ? 1L << 53 : 1L << 27))
            return (double) digits / (double) PowersOfTen.of(fraction);
        int shift = Long.numberOfLeadingZeros(Math.abs(digits));
        // The product is less than 2 below the true one, which matters only next to halfway between two doubles.
        long product = Math.unsignedMultiplyHigh(Math.abs(digits) << shift, RECIPROCALS[fraction]);
        int spare = 10 + (int) (product >>> 63);
        long rounded = product + (1L << (spare - 1));
        if ((rounded + 2 & ~(-1L << spare)) <= 2) return Double.NaN;
        int exponent = spare - shift + 1 - powerBits(fraction);
        long bits = ((long) (exponent + 1074) << 52) + (rounded >>> spare);
        return Double.longBitsToDouble(bits | (digits & Long.MIN_VALUE));
    }

    /// The least n for which 2^n is at least 10^`power`.
    private static int powerBits(int power) {
        return Long.SIZE - Long.numberOfLeadingZeros(PowersOfTen.of(power) - 1);
    }

    /// Whether the float nearest to `value` is a usual one, and also the nearest to whatever was rounded to `value`.
    static boolean narrowsSafely(double value) {
        double size = Math.abs(value);
        boolean halfway = (Double.doubleToRawLongBits(value) & (1 << 29) - 1) == 1 << 28;
        return value == 0 || (size >= Float.MIN_NORMAL && size <= Float.MAX_VALUE && !halfway);
    }

    /// The shortest decimal that stands for `value`, times ten to the `scale`; or [#UNKNOWN].
    static long ofDouble(double value, int scale, boolean round) {
        double unit = PowersOfTen.of(scale);
        double whole = Math.rint(value * unit);
        boolean sure = whole / unit == value || (round && Math.abs(value * unit - whole) < 0.49);
        return sure && Math.abs(whole) < 1e13 ? (long) whole : UNKNOWN;
    }

    static BigInteger parseBig(byte[] text, int from, int to, int scale, RoundingMode rounding)
            throws BadValueException {
        try {
            if (to - from > MAX_LENGTH) throw notANumber(text, from, to);
            BigDecimal number = new BigDecimal(new String(text, from, to - from, ISO_8859_1));
            if (number.signum() == 0) return BigInteger.ZERO;
            if (Math.abs((long) number.scale()) > 2 * MAX_LENGTH) throw outOfRange();
            return number.scaleByPowerOfTen(scale).setScale(0, rounding).unscaledValue();
        } catch (NumberFormatException e) {
            throw notANumber(text, from, to);
        } catch (ArithmeticException e) {
            throw tooPrecise();
        }
    }

    static BadValueException notANumber(byte[] text, int from, int to) {
        boolean comma = Bytes.indexOf(text, from, to, ',') < to;
        return new BadValueException(comma ? "a comma could mark decimals or thousands" : "it is not a number");
    }

    static BadValueException tooPrecise() {
        return new BadValueException("it has more digits after the point than the column keeps");
    }

    static BadValueException outOfRange() {
        return new BadValueException("it is out of range");
    }
}
