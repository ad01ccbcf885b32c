package dev.wayload.internal.backup;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.ColumnType;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// A date or time with the year first. Its code is `-` for `2024-06-15`, and `-T3+02:00` for
/// `2024-06-15T10:00:00.000+02:00`.
///
/// @param zone as it is written; empty if there is none
record TimeSpelling(ColumnType type, char dateMark, char timeMark, int decimals, String zone, int offsetSeconds)
        implements Spelling {
    /// The groups are the marks in the date and before the time, the decimals, and the zone.
    static final Pattern TIME = Pattern.compile("\\d{4}([-/.])\\d\\d\\1\\d\\d"
            + "(?:([T ])\\d\\d:\\d\\d:\\d\\d(?:\\.(\\d{1,6}))?(Z| UTC|[-+](?:0\\d|1[0-4])(?::?[0-5]\\d)?)?)?");

    private static final int DATE_BYTES = 10;
    private static final int TIME_BYTES = 19;
    private static final int DAY_SECONDS = 86_400;

    static @Nullable TimeSpelling of(ColumnType type, String text) {
        Matcher time = TIME.matcher(text);
        if (!time.matches() || (time.group(2) == null) != (type.kind() == ColumnType.Kind.DATE)) return null;
        if (time.group(2) == null) return withCode(type, time.group(1));
        int decimals = time.group(3) == null ? 0 : time.group(3).length();
        if (decimals > type.scale() || (time.group(4) == null) != type.wallClock()) return null;
        return withCode(type, time.group(1) + time.group(2) + decimals + Objects.toString(time.group(4), ""));
    }

    static TimeSpelling withCode(ColumnType type, String code) {
        if (code.length() == 1) return new TimeSpelling(type, code.charAt(0), ' ', 0, "", 0);
        String zone = code.substring(3);
        int offset = zone.matches("[-+].*") ? ZoneOffset.of(zone).getTotalSeconds() : 0;
        return new TimeSpelling(type, code.charAt(0), code.charAt(1), code.charAt(2) - '0', zone, offset);
    }

    private boolean isDate() {
        return type.kind() == ColumnType.Kind.DATE;
    }

    @Override
    public String code() {
        return isDate() ? String.valueOf(dateMark) : "" + dateMark + timeMark + decimals + zone;
    }

    @Override
    public long read(byte[] bytes, int from, int to) {
        if (to - from < (isDate() ? DATE_BYTES : TIME_BYTES + decimals + Integer.signum(decimals))) return NONE;
        try {
            long day = LocalDate.of(number(bytes, from, 4), number(bytes, from + 5, 2), number(bytes, from + 8, 2))
                    .toEpochDay();
            if (isDate()) return day;
            int second = LocalTime.of(
                            number(bytes, from + 11, 2), number(bytes, from + 14, 2), number(bytes, from + 17, 2))
                    .toSecondOfDay();
            long fraction = number(bytes, from + TIME_BYTES + 1, decimals) * ticksOfDigit(decimals);
            return (day * DAY_SECONDS + second - offsetSeconds) * ticksOfDigit(0) + fraction;
        } catch (DateTimeException _) {
            return NONE;
        }
    }

    private static int number(byte[] bytes, int from, int count) {
        int number = 0;
        for (int at = from; at < from + count; at++) number = number * 10 + (bytes[at] & 0xF);
        return number;
    }

    private long ticksOfDigit(int place) {
        return Math.powExact(10L, type.storedScale() - place);
    }

    @Override
    public void print(long value, ByteSink out) {
        long seconds = isDate() ? value * DAY_SECONDS : Math.floorDiv(value, ticksOfDigit(0)) + offsetSeconds;
        LocalDateTime time = LocalDateTime.ofEpochSecond(seconds, 0, ZoneOffset.UTC);
        Spelling.printDigits(time.getYear(), 4, out);
        printPart(dateMark, time.getMonthValue(), out);
        printPart(dateMark, time.getDayOfMonth(), out);
        if (isDate()) return;
        printPart(timeMark, time.getHour(), out);
        printPart(':', time.getMinute(), out);
        printPart(':', time.getSecond(), out);
        if (decimals > 0) {
            out.write('.');
            Spelling.printDigits(Math.floorMod(value, ticksOfDigit(0)) / ticksOfDigit(decimals), decimals, out);
        }
        for (int i = 0; i < zone.length(); i++) out.write(zone.charAt(i));
    }

    private static void printPart(char mark, int number, ByteSink out) {
        out.write(mark);
        Spelling.printDigits(number, 2, out);
    }
}
