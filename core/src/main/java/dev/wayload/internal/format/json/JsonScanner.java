package dev.wayload.internal.format.json;

import dev.wayload.internal.batch.Bytes;
import java.util.HexFormat;

/// Finds where JSON tokens end, and checks them on the way. Every loop stops at the zero byte that ends a
/// [dev.wayload.internal.format.Document], so none needs to know the length.

final class JsonScanner {
    static final int MAX_DEPTH = 256;

    static final int TRUE = 0x65757274;
    static final int NULL = 0x6C6C756E;
    static final long FALSE = 0x65736C6166L;

    private static final long EIGHT_SPACES = ' ' * Bytes.EACH_BYTE;

    private JsonScanner() {}

    static int skipSpace(byte[] bytes, int at) {
        return bytes[at] > ' ' ? at : skipSomeSpace(bytes, at);
    }

    private static int skipSomeSpace(byte[] bytes, int at) {
        while (isSpace(bytes[at])) {
            at++;
            at += Long.numberOfTrailingZeros(Bytes.longAt(bytes, at) ^ EIGHT_SPACES) / Byte.SIZE;
        }
        return at;
    }

    static boolean isSpace(byte value) {
        return value == ' ' || value == '\n' || value == '\r' || value == '\t';
    }

    /// The first quote, backslash or control character from `at` on.
    static int plainTextEnd(byte[] bytes, int at) {
        for (; ; at += Long.BYTES) {
            long stops = plainTextStops(Bytes.longAt(bytes, at));
            if (stops != 0) return at + Long.numberOfTrailingZeros(stops) / Byte.SIZE;
        }
    }

    /// Sets the high bit of the word's first quote, backslash or control character, and perhaps of later bytes.
    /// Flipping bit 1 turns a quote into 0x20 and keeps control characters below it.
    static long plainTextStops(long word) {
        long low = (word ^ 2 * Bytes.EACH_BYTE) - 0x21 * Bytes.EACH_BYTE;
        long backslash = (word ^ '\\' * Bytes.EACH_BYTE) - Bytes.EACH_BYTE;
        return (low | backslash) & ~word & Bytes.HIGH_BITS;
    }

    /// The position after the closing quote of the string in which `at` lies.
    static int stringEnd(byte[] bytes, int at) throws MalformedJsonException {
        at = plainTextEnd(bytes, at);
        while (bytes[at] != '"') at = plainTextEnd(bytes, escapeEnd(bytes, at));
        return at + 1;
    }

    private static int escapeEnd(byte[] bytes, int at) throws MalformedJsonException {
        if (bytes[at] != '\\') throw new MalformedJsonException(at, "a closing quote");
        if ("\"\\/bfnrt".indexOf(bytes[at + 1]) >= 0) return at + 2;
        if (bytes[at + 1] != 'u') throw new MalformedJsonException(at + 1, "an escape such as \\n");
        for (int digit = at + 2; digit < at + 6; digit++) {
            if (!HexFormat.isHexDigit(bytes[digit])) throw new MalformedJsonException(digit, "a hexadecimal digit");
        }
        return at + 6;
    }

    /// The position after a number, `true`, `false` or `null`.
    static int scalarEnd(byte[] bytes, int at) throws MalformedJsonException {
        int word = Bytes.intAt(bytes, at);
        if (word == TRUE || word == NULL) return at + 4;
        if ((Bytes.longAt(bytes, at) & Bytes.firstBytes(5)) == FALSE) return at + 5;
        if (bytes[at] == '-') at++;
        else if (!isDigit(bytes[at])) throw new MalformedJsonException(at, "a value");
        at = bytes[at] == '0' ? at + 1 : digitsEnd(bytes, at);
        if (bytes[at] == '.') at = digitsEnd(bytes, at + 1);
        if ((bytes[at] | 0x20) != 'e') return at;
        return digitsEnd(bytes, bytes[at + 1] == '+' || bytes[at + 1] == '-' ? at + 2 : at + 1);
    }

    private static int digitsEnd(byte[] bytes, int at) throws MalformedJsonException {
        if (!isDigit(bytes[at])) throw new MalformedJsonException(at, "a digit");
        do at++;
        while (isDigit(bytes[at]));
        return at;
    }

    static boolean isDigit(byte value) {
        return (char) (value - '0') <= 9;
    }

    /// The position after the colon and any space that follow the key whose opening quote should be at `at`.
    static int keyEnd(byte[] bytes, int at) throws MalformedJsonException {
        if (bytes[at] != '"') throw new MalformedJsonException(at, "a key in double quotes");
        at = skipSpace(bytes, stringEnd(bytes, at + 1));
        if (bytes[at] != ':') throw new MalformedJsonException(at, "a colon");
        return skipSpace(bytes, at + 1);
    }

    /// The position after the value that starts at `at`.
    static int valueEnd(byte[] bytes, int at) throws MalformedJsonException {
        if (bytes[at] == '"') return stringEnd(bytes, at + 1);
        return isOpener(bytes[at]) ? containerEnd(bytes, at, 1) : scalarEnd(bytes, at);
    }

    static boolean isOpener(byte value) {
        return (value | 0x20) == '{';
    }

    private static int containerEnd(byte[] bytes, int at, int depth) throws MalformedJsonException {
        checkDepth(depth, at);
        boolean object = bytes[at] == '{';
        int closer = bytes[at] + 2;
        at = skipSpace(bytes, at + 1);
        if (bytes[at] == closer) return at + 1;
        while (true) {
            if (object) at = keyEnd(bytes, at);
            at = skipSpace(bytes, isOpener(bytes[at]) ? containerEnd(bytes, at, depth + 1) : valueEnd(bytes, at));
            if (bytes[at] == closer) return at + 1;
            at = afterComma(bytes, at, closer);
        }
    }

    static void checkDepth(int depth, int at) throws MalformedJsonException {
        if (depth > MAX_DEPTH) throw new MalformedJsonException(at, "at most " + MAX_DEPTH + " levels of nesting");
    }

    static int afterComma(byte[] bytes, int at, int closer) throws MalformedJsonException {
        if (bytes[at] != ',') throw new MalformedJsonException(at, "a comma or " + (char) closer);
        return skipSpace(bytes, at + 1);
    }

    /// The position after the string whose quote is at `at`, or the end of its line. Anything may stand in it.
    static int looseStringEnd(byte[] bytes, int at, int end) {
        for (at++; at < end; at++) {
            at = Math.min(end, plainTextEnd(bytes, at));
            if (at == end || bytes[at] == '\n') return at;
            if (bytes[at] == '"') return at + 1;
            if (bytes[at] == '\\' && bytes[at + 1] != '\n') at++;
        }
        return end;
    }

    /// The first `{` or `[` from `at` on that starts a line, or `end`. After broken JSON, reading goes on there.
    static int nextOpeningLine(byte[] bytes, int at, int end) {
        for (at--; at < end; ) {
            at = Bytes.indexOf(bytes, at, end, '\n') + 1;
            if (at < end && isOpener(bytes[at])) return at;
        }
        return end;
    }
}
