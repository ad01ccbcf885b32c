package dev.wayload.cli;

import dev.wayload.UsageException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Figures and names as people read them, the same in every locale.
final class Text {
    private static final String[] BYTE_UNITS = {"B", "kB", "MB", "GB", "TB", "PB"};

    private Text() {}

    /// `1,234,567`
    static String number(long value) {
        StringBuilder digits = new StringBuilder(Long.toString(value));
        for (int at = digits.length() - 3; at > 0; at -= 3) digits.insert(at, ',');
        return digits.toString();
    }

    /// `1 file`, `2 files`
    static String counted(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /// `41.2 MB`
    static String bytes(long bytes) {
        int unit = 0;
        double value = bytes;
        for (; value >= 999.95 && unit < BYTE_UNITS.length - 1; unit++) value /= 1000;
        return (unit == 0 ? Long.toString(bytes) : tenths(value)) + " " + BYTE_UNITS[unit];
    }

    /// `2.4 s`, `3 min 20 s`, `2 h 5 min`
    static String duration(Duration duration) {
        if (duration.toSeconds() < 60) return tenths(duration.toMillis() / 1000.0) + " s";
        if (duration.toHours() == 0) return duration.toMinutes() + " min " + duration.toSecondsPart() + " s";
        return duration.toHours() + " h " + duration.toMinutesPart() + " min";
    }

    private static String tenths(double value) {
        long tenths = Math.round(value * 10);
        return tenths / 10 + "." + tenths % 10;
    }

    /// The constant `ALREADY_LOADED` as `already loaded`.
    static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /// Paths inside the working folder, relative to it.
    static String shortPaths(String text) {
        String here = System.getProperty("user.dir") + "/";
        return (" " + text).replace(" " + here, " ").substring(1);
    }

    /// Keeps text from an input from steering the terminal; line breaks stay.
    static String printable(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || !Character.isISOControl(c)) safe.append(c);
            else
                safe.append(
                        c == '\t'
                                ? "\\t"
                                : c == '\r' ? "\\r" : "\\x" + HexFormat.of().toHexDigits((byte) c));
        }
        return safe.toString();
    }

    /// Reads the value of `--memory`.
    static long memoryBytes(String size) {
        Matcher matcher = Pattern.compile("(?i)(\\d{1,7})([mg])(i?b)?").matcher(size);
        if (!matcher.matches())
            throw new UsageException(
                    "Cannot read --memory " + size + ". Write a whole number of m or g, as in 1536m or 4g.");
        return Long.parseLong(matcher.group(1)) << (matcher.group(2).equalsIgnoreCase("g") ? 30 : 20);
    }
}
