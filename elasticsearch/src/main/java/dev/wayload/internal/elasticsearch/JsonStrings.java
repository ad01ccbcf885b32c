package dev.wayload.internal.elasticsearch;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.wayload.internal.batch.ByteSink;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// Writes UTF-8 text as a JSON string.
final class JsonStrings {
    /// By byte; null for those that stand for themselves.
    private static final byte[] @Nullable [] ESCAPES = new byte[256][];

    static {
        for (int control = 0; control < ' '; control++)
            ESCAPES[control] = String.format(Locale.ROOT, "\\u%04x", control).getBytes(US_ASCII);
        ESCAPES['\n'] = new byte[] {'\\', 'n'};
        ESCAPES['"'] = new byte[] {'\\', '"'};
        ESCAPES['\\'] = new byte[] {'\\', '\\'};
    }

    private JsonStrings() {}

    static void write(byte[] text, int from, int to, ByteSink out) {
        out.write('"');
        int copied = from;
        for (int at = from; at < to; at++) {
            byte[] escape = ESCAPES[text[at] & 0xFF];
            if (escape == null) continue;
            out.write(text, copied, at - copied);
            out.write(escape);
            copied = at + 1;
        }
        out.write(text, copied, to - copied);
        out.write('"');
    }
}
