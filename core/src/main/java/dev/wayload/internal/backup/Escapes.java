package dev.wayload.internal.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.format.Utf8;
import java.util.HexFormat;

/// Any bytes as valid UTF-8 without a `{`. That, `%`, and the high bytes of text that is not UTF-8 are written `%NN`.
final class Escapes {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private Escapes() {}

    static void escape(byte[] bytes, int from, int to, ByteSink out) {
        boolean valid = to - from == 1 ? bytes[from] >= 0 : Utf8.isValid(bytes, from, to);
        for (int at = from; at < to; at++) {
            byte next = bytes[at];
            if (next == '%' || next == '{' || (next < 0 && !valid)) {
                out.write('%');
                out.write(HEX.toHighHexDigit(next));
                out.write(HEX.toLowHexDigit(next));
            } else {
                out.write(next);
            }
        }
    }

    static void unescape(byte[] text, int from, int to, ByteSink out) {
        for (int at = from; at < to; at++) {
            boolean escaped = text[at] == '%' && at + 2 < to;
            out.write(escaped ? Character.digit(text[++at], 16) << 4 | Character.digit(text[++at], 16) : text[at]);
        }
    }

    static String escape(byte[] bytes) {
        ByteSink text = new ByteSink(bytes.length);
        escape(bytes, 0, bytes.length, text);
        return new String(text.array(), 0, text.size(), UTF_8);
    }

    static byte[] unescape(byte[] text, int from, int to) {
        ByteSink bytes = new ByteSink(to - from);
        unescape(text, from, to, bytes);
        return bytes.toArray();
    }
}
