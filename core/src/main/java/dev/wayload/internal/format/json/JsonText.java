package dev.wayload.internal.format.json;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.format.Document;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/// Rewrites checked JSON as the text that a column holds. Results lie in [#bytes()] from [#start()] to [#end()], and
/// stay there: space is taken from blocks that are never reused, because dictionaries point into them.

public final class JsonText {
    private static final int BLOCK_BYTES = 1 << 16;

    private byte[] bytes = {};
    private int start;
    private int end;

    byte[] bytes() {
        return bytes;
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    /// The value in `[from, to)` without space between its tokens, or null if that is not one JSON value.
    public static byte @Nullable [] compact(byte[] text, int from, int to) {
        byte[] padded = new byte[to - from + Document.PADDING];
        System.arraycopy(text, from, padded, 0, to - from);
        JsonText compact = new JsonText();
        compact.bytes = new byte[padded.length];
        try {
            int start = JsonScanner.skipSpace(padded, 0);
            int end = JsonScanner.valueEnd(padded, start);
            if (JsonScanner.skipSpace(padded, end) != to - from) return null;
            compact.minify(padded, start, end);
            return Arrays.copyOf(compact.bytes, compact.end);
        } catch (MalformedJsonException e) {
            return null;
        }
    }

    /// Neither rewriting makes text longer.
    private void begin(int length) {
        if (end + length + Long.BYTES > bytes.length) {
            bytes = new byte[Math.max(BLOCK_BYTES, length + Long.BYTES)];
            end = 0;
        }
        start = end;
    }

    /// Drops the space between tokens, so that a value is the same text however it was indented.
    void minify(byte[] source, int from, int to) throws MalformedJsonException {
        begin(to - from);
        for (int at = from; at < to; ) {
            if (source[at] == '"') {
                int stringEnd = JsonScanner.stringEnd(source, at + 1);
                append(source, at, stringEnd);
                at = stringEnd;
            } else if (source[at] > ' ') {
                bytes[end++] = source[at++];
            } else {
                at = JsonScanner.skipSpace(source, at);
            }
        }
    }

    /// Undoes the escapes of a string's content. Half a surrogate pair becomes bytes that are not UTF-8, and is
    /// refused as such.
    void unescape(byte[] source, int from, int to) {
        begin(to - from);
        for (int at = from; at < to; ) {
            int escape = Bytes.indexOf(source, at, to, '\\');
            append(source, at, escape);
            if (escape == to) return;
            at = escape + 2;
            if (source[escape + 1] != 'u') {
                int named = "bfnrt".indexOf(source[escape + 1]);
                bytes[end++] = named < 0 ? source[escape + 1] : (byte) "\b\f\n\r\t".charAt(named);
                continue;
            }
            int point = hex(source, at);
            at += 4;
            if (Character.isHighSurrogate((char) point)
                    && source[at] == '\\'
                    && source[at + 1] == 'u'
                    && Character.isLowSurrogate(hex(source, at + 2))) {
                point = Character.toCodePoint((char) point, hex(source, at + 2));
                at += 6;
            }
            appendCodePoint(point);
        }
    }

    private static char hex(byte[] source, int at) {
        int value = 0;
        for (int i = 0; i < 4; i++) value = value << 4 | HexFormat.fromHexDigit(source[at + i]);
        return (char) value;
    }

    private void appendCodePoint(int point) {
        int following = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
        bytes[end++] = (byte) (following == 0 ? point : 0xFF80 >> following | point >> (6 * following));
        for (int i = following - 1; i >= 0; i--) bytes[end++] = (byte) (0x80 | (point >> (6 * i) & 0x3F));
    }

    private void append(byte[] source, int from, int to) {
        System.arraycopy(source, from, bytes, end, to - from);
        end += to - from;
    }
}
