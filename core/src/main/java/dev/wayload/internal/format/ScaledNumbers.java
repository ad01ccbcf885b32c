package dev.wayload.internal.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wayload.internal.batch.Bytes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/// Reads decimal text exactly, as a whole number of some power of ten.

final class ScaledNumbers {
    static final long[] POWERS_OF_TEN = new long[19];

    /// Longer text is no number that a column could hold, and would make [BigDecimal] slow.
    private static final int MAX_LENGTH = 400;

    static {
        POWERS_OF_TEN[0] = 1;
        for (int i = 1; i < POWERS_OF_TEN.length; i++) POWERS_OF_TEN[i] = POWERS_OF_TEN[i - 1] * 10;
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
        if (at == to
                && count > 0
                && count + Math.max(shift, 0) < POWERS_OF_TEN.length
                && -shift < POWERS_OF_TEN.length) {
            long signed = negative ? -digits : digits;
            if (shift >= 0) return signed * POWERS_OF_TEN[shift];
            long unit = POWERS_OF_TEN[-shift];
            if (signed % unit == 0) return signed / unit;
            if (rounding == RoundingMode.UNNECESSARY) throw tooPrecise();
            if (rounding == RoundingMode.HALF_UP) return (signed + (negative ? -unit : unit) / 2) / unit;
        }
        BigInteger exact = parseBig(text, from, to, scale, rounding);
        if (exact.bitLength() >= Long.SIZE) throw outOfRange();
        return exact.longValue();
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
