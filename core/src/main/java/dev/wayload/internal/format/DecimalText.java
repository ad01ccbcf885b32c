package dev.wayload.internal.format;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.PowersOfTen;

/// Reads plain decimal numbers, such as `-73.99`, `.5` or `12`, eight digits at a time.
public final class DecimalText {
    /// What [#digits] returns for any other text.
    public static final long NOT_PLAIN = Long.MIN_VALUE;

    private static final long ZEROS = '0' * Bytes.EACH_BYTE;
    private static final int MAX_DIGITS = 18;

    private int fraction;

    /// How many digits of the last number followed its point.
    public int fraction() {
        return fraction;
    }

    /// The number in `[from, to)` without its point. No digit may follow it, and eight more bytes must be readable.
    public long digits(byte[] text, int from, int to, char point) {
        boolean negative = text[from] == '-';
        int start = negative ? from + 1 : from;
        long digits =
                to - start <= Long.BYTES ? ofWord(text, start, to - start, point) : ofLong(text, start, to, point);
        // Negating leaves NOT_PLAIN as it is. A negative zero is left to a float parser.
        return !negative ? digits : digits == 0 ? NOT_PLAIN : -digits;
    }

    /// No branch depends on the length or on the place of the point, both of which vary from row to row.
    private long ofWord(byte[] text, int start, int length, char point) {
        long word = (Bytes.longAt(text, start) ^ ZEROS) & -1L >>> -(length * Byte.SIZE);
        long mark = nonDigits(word) >>> 7;
        long below = mark - 1;
        int points = (int) (~below >>> 63);
        int count = length - points;
        if (count <= 0 || ((mark & below) | ((word & mark * 0xFF) ^ mark * (point ^ '0'))) != 0) return NOT_PLAIN;
        fraction = (count - Long.numberOfTrailingZeros(mark) / Byte.SIZE) & -points;
        return join(((word & below) | (word >>> Byte.SIZE & ~below)) << -(count * Byte.SIZE));
    }

    /// A few digits and a long fraction, as coordinates have, are read as three words that do not wait for each other.
    private long ofLong(byte[] text, int start, int to, char point) {
        long head = Bytes.longAt(text, start) ^ ZEROS;
        int whole = Long.numberOfTrailingZeros(nonDigits(head)) / Byte.SIZE;
        int places = to - start - whole - 1;
        if (whole == Long.BYTES && to - start <= 2 * Long.BYTES) {
            // Most likely a count of seconds.
            long rest = first(Bytes.longAt(text, start + Long.BYTES) ^ ZEROS, to - start - Long.BYTES);
            fraction = 0;
            if (nonDigits(rest) == 0) return join(head) * PowersOfTen.of(to - start - Long.BYTES) + join(rest);
        }
        if (text[start + whole] != point || places > 2 * Long.BYTES || whole + places > MAX_DIGITS)
            return ofWords(text, start, to, point);
        long middle = first(Bytes.longAt(text, start + whole + 1) ^ ZEROS, Math.max(0, places - Long.BYTES));
        long tail = (Bytes.longAt(text, to - Long.BYTES) ^ ZEROS) & ~Bytes.firstBytes(Long.BYTES - places);
        if ((nonDigits(middle) | nonDigits(tail)) != 0) return NOT_PLAIN;
        fraction = places;
        return join(first(head, whole)) * PowersOfTen.of(places) + join(middle) * 100_000_000 + join(tail);
    }

    /// The first `count` digits of a word, after leading zeros.
    private static long first(long digits, int count) {
        int halfShift = Integer.SIZE - 4 * count; // one shift by 64 would be none
        return digits << halfShift << halfShift;
    }

    private long ofWords(byte[] text, int start, int to, char point) {
        long digits = 0;
        int pointAt = -1;
        for (int at = start; at < to; ) {
            long word = Bytes.longAt(text, at) ^ ZEROS;
            int count = Long.numberOfTrailingZeros(nonDigits(word)) / Byte.SIZE;
            digits = digits * PowersOfTen.of(count) + join(first(word, count));
            at += count;
            if (count == Long.BYTES || at == to) continue;
            if (text[at] != point || pointAt >= 0) return NOT_PLAIN;
            pointAt = at++;
        }
        fraction = pointAt < 0 ? 0 : to - pointAt - 1;
        return to - start - (pointAt < 0 ? 0 : 1) <= MAX_DIGITS ? digits : NOT_PLAIN;
    }

    /// Sets the high bit of bytes above 9. Past the first of them it may set too many.
    static long nonDigits(long word) {
        return (word | (word + 0x76 * Bytes.EACH_BYTE)) & Bytes.HIGH_BITS;
    }

    /// Joins eight digits, the first in the lowest byte: into pairs, then fours, then one number.
    public static long join(long digits) {
        long pairs = ((digits * (1 + (10 << 8))) >>> 8) & 0x00FF00FF00FF00FFL;
        long fours = ((pairs * (1 + (100 << 16))) >>> 16) & 0x0000FFFF0000FFFFL;
        return (fours * (1 + (10_000L << 32))) >>> 32;
    }
}
