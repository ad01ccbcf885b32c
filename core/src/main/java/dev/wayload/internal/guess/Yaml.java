package dev.wayload.internal.guess;

import java.util.regex.Pattern;

/// Spells users' words so that they stay text, on one line, in a value or in a comment.
final class Yaml {
    private static final Pattern PLAIN =
            Pattern.compile("(?!(?i:null|true|false|yes|no|on|off|y|n)$)[A-Za-z_/][\\w/]*");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{C}\\p{Z}&&[^ ]]");
    private static final int MAX_EXAMPLE_CHARS = 40;

    private Yaml() {}

    static String scalar(String text) {
        return PLAIN.matcher(text).matches() ? text : quoted(text);
    }

    static String quoted(String text) {
        return '"' + oneLine(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }

    /// The start of a value.
    static String example(String text) {
        return quoted(text.length() > MAX_EXAMPLE_CHARS ? text.substring(0, MAX_EXAMPLE_CHARS) + "..." : text);
    }

    /// Escapes what would end a line, or could not be seen.
    static String oneLine(String text) {
        return INVISIBLE.matcher(text).replaceAll(found -> {
            int point = found.group().codePointAt(0);
            return point == '\t' ? "\\\\t" : (point > 0xFFFF ? "\\\\U%08X" : "\\\\u%04X").formatted(point);
        });
    }
}
