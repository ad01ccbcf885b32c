package dev.wayload.internal.format;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.PowersOfTen;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import org.jspecify.annotations.Nullable;

/// Reads `2024-06-15 08:30:00`, with `T` or a space, perhaps a fraction, and perhaps `Z` or `+02:00`, a word at a time
/// and without objects. It refuses nothing: what it cannot read, it leaves to [TimeParser]'s general way.
final class UsualTimes {
    private static final int LENGTH = 19;
    private static final int SECONDS_PER_DAY = 86_400;
    private static final long DATE_SHAPE = Bytes.longAt("0000-00-".getBytes(US_ASCII), 0);
    private static final long TIME_SHAPE = Bytes.longAt("00:00:00".getBytes(US_ASCII), 0);
    private static final long DATE_MARKS = 0xFF0000FF00000000L;
    private static final long TIME_MARKS = 0x0000FF0000FF0000L;

    private final ColumnType type;
    private final @Nullable ZoneId zone;
    private final long unit;

    /// The month last read: as written, its first day since 1970, and its days.
    private long month;
    private long firstDay;
    private int days;

    /// The clock readings in `[steadyFrom, steadyTo)` occur once in the zone, at this offset.
    private long steadyFrom;
    private long steadyTo;
    private int steadyOffset;

    UsualTimes(ColumnType type, @Nullable ZoneId zone) {
        this.type = type;
        this.zone = zone;
        unit = PowersOfTen.of(type.storedScale());
    }

    /// The held value, or [ScaledNumbers#UNKNOWN].
    long parse(byte[] text, int from, int to) {
        if (to - from < LENGTH || (text[from + 10] != ' ' && text[from + 10] != 'T')) return ScaledNumbers.UNKNOWN;
        long date = Bytes.longAt(text, from);
        if (date != month && !learnMonth(date)) return ScaledNumbers.UNKNOWN;
        int day = pair(text, from + 8);
        long time = Bytes.longAt(text, from + 11) ^ TIME_SHAPE;
        long pairs = time * 10 + (time >>> 8);
        long hour = pairs & 0xFF;
        long minute = pairs >>> 24 & 0xFF;
        long second = pairs >>> 48 & 0xFF;
        if (!fits(time, TIME_MARKS) || day < 1 || day > days || hour > 23 || minute > 59 || second > 59) {
            return ScaledNumbers.UNKNOWN;
        }
        long clock = (firstDay + day - 1) * SECONDS_PER_DAY + hour * 3600 + minute * 60 + second;
        return to - from == LENGTH && type.wallClock() ? clock * unit : finish(clock, text, from + LENGTH, to);
    }

    private static boolean fits(long digits, long marks) {
        return (DecimalText.nonDigits(digits) | (digits & marks)) == 0;
    }

    /// The number of two digits, or more than 99 if they are not both digits.
    private static int pair(byte[] text, int at) {
        int tens = (char) (text[at] - '0');
        int ones = (char) (text[at + 1] - '0');
        return ones > 9 ? 100 : tens * 10 + ones;
    }

    private boolean learnMonth(long date) {
        long digits = date ^ DATE_SHAPE;
        long pairs = digits * 10 + (digits >>> 8);
        int year = (int) ((pairs & 0xFF) * 100 + (pairs >>> 16 & 0xFF));
        int number = (int) (pairs >>> 40 & 0xFF);
        // In the first and last year an offset could lead out of range.
        if (!fits(digits, DATE_MARKS) || year < 2 || year > 9998 || number < 1 || number > 12) return false;
        LocalDate first = LocalDate.of(year, number, 1);
        month = date;
        firstDay = first.toEpochDay();
        days = first.lengthOfMonth();
        return true;
    }

    /// Reads what follows the seconds.
    private long finish(long clock, byte[] text, int at, int to) {
        long ticks = 0;
        if (at < to && text[at] == '.') {
            int start = ++at;
            for (; at < to && at - start < 9 && (char) (text[at] - '0') <= 9; at++)
                ticks = ticks * 10 + (text[at] - '0');
            ticks = ScaledNumbers.rescale(ticks, type.scale() - (at - start), false);
            if (at == start || ticks == ScaledNumbers.UNKNOWN) return ScaledNumbers.UNKNOWN;
            ticks *= PowersOfTen.of(type.storedScale() - type.scale());
        }
        if (type.wallClock()) return at == to ? clock * unit + ticks : ScaledNumbers.UNKNOWN;
        long offset = at == to ? offsetInZone(clock) : writtenOffset(text, at, to);
        return offset == ScaledNumbers.UNKNOWN ? offset : (clock - offset) * unit + ticks;
    }

    private static long writtenOffset(byte[] text, int at, int to) {
        if (to - at == 1 && text[at] == 'Z') return 0;
        boolean hasMinutes = to - at == 6 && text[at + 3] == ':';
        if ((text[at] != '+' && text[at] != '-') || (to - at != 3 && !hasMinutes)) return ScaledNumbers.UNKNOWN;
        int hours = pair(text, at + 1);
        int minutes = hasMinutes ? pair(text, at + 4) : 0;
        if (hours > 17 || minutes > 59) return ScaledNumbers.UNKNOWN;
        return (text[at] == '+' ? 60L : -60L) * (hours * 60 + minutes);
    }

    private long offsetInZone(long clock) {
        if (zone != null && (clock < steadyFrom || clock >= steadyTo)) learnOffset(zone.getRules(), clock);
        return clock >= steadyFrom && clock < steadyTo ? steadyOffset : ScaledNumbers.UNKNOWN;
    }

    private void learnOffset(ZoneRules rules, long clock) {
        ZoneOffset guess = rules.getOffset(LocalDateTime.ofEpochSecond(clock, 0, ZoneOffset.UTC));
        Instant instant = Instant.ofEpochSecond(clock - guess.getTotalSeconds());
        ZoneOffsetTransition before = rules.previousTransition(instant.plusSeconds(1));
        ZoneOffsetTransition after = rules.nextTransition(instant);
        steadyOffset = rules.getOffset(instant).getTotalSeconds();
        steadyFrom = before == null
                ? Long.MIN_VALUE
                : before.toEpochSecond()
                        + Math.max(steadyOffset, before.getOffsetBefore().getTotalSeconds());
        steadyTo = after == null
                ? Long.MAX_VALUE
                : after.toEpochSecond()
                        + Math.min(steadyOffset, after.getOffsetAfter().getTotalSeconds());
    }
}
