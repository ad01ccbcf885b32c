package dev.wayload.internal.format;

import dev.wayload.internal.batch.PowersOfTen;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/// Reads the spellings of a time that need no `format`, because they can mean only one thing.
final class IsoTimes {
    /// What was written: a clock's reading, and its offset or zone if it had one.
    record Written(LocalDateTime clock, @Nullable ZoneId zone) {}

    private final byte[] text;
    private final int end;
    private int at;

    private IsoTimes(byte[] text, int from, int to) {
        this.text = text;
        at = from;
        end = to;
    }

    /// Reads `2024-06-15`, `2024/06/15`, `20240615` or `15.06.2024`; then perhaps `T` or a space and `08:30`,
    /// `08:30:00` or `08:30:00.25`; then perhaps `Z`, `UTC`, `+02`, `+0200` or `+02:00`.
    ///
    /// @return null if the text has none of these forms
    /// @throws DateTimeException if it has, but names no real time
    static @Nullable Written parse(byte[] text, int from, int to) {
        IsoTimes reader = new IsoTimes(text, from, to);
        LocalDate date = reader.date();
        if (date == null) return null;
        if (reader.at == to) return new Written(date.atStartOfDay(), null);
        LocalTime time = reader.take('T') || reader.take('t') || reader.take(' ') ? reader.time() : null;
        if (time == null) return null;
        if (reader.at == to) return new Written(date.atTime(time), null);
        ZoneOffset offset = reader.offset();
        return offset != null && reader.at == to ? new Written(date.atTime(time), offset) : null;
    }

    private @Nullable LocalDate date() {
        int start = at;
        int first = digits(1, 8);
        int length = at - start;
        if (length == 8 && at < end && isDigit()) return null; // most likely a count from 1970
        if (length == 8) return LocalDate.of(first / 10_000, first / 100 % 100, first % 100);
        char separator = at < end ? (char) text[at++] : ' ';
        boolean yearFirst = length == 4 && (separator == '-' || separator == '/' || separator == '.');
        if (first < 0 || !(yearFirst || (length <= 2 && separator == '.'))) return null;
        int month = digits(1, 2);
        int last = !take(separator) ? -1 : yearFirst ? digits(1, 2) : digits(4, 4);
        if (month < 0 || last < 0) return null;
        return yearFirst ? LocalDate.of(first, month, last) : LocalDate.of(last, month, first);
    }

    private @Nullable LocalTime time() {
        int hour = digits(1, 2);
        boolean colons = take(':');
        int minute = digits(2, 2);
        boolean hasSecond = colons ? take(':') : at < end && isDigit();
        int second = hasSecond ? digits(2, 2) : 0;
        int nanos = 0;
        if (hasSecond && (take('.') || take(','))) {
            int start = at;
            nanos = digits(1, 9);
            nanos *= (int) PowersOfTen.of(9 - (at - start));
        }
        return (hour | minute | second | nanos) < 0 ? null : LocalTime.of(hour, minute, second, nanos);
    }

    private @Nullable ZoneOffset offset() {
        take(' ');
        if (take('Z') || take('z')) return ZoneOffset.UTC;
        if (take('U')) return take('T') && take('C') ? ZoneOffset.UTC : null;
        int sign = take('+') ? 1 : take('-') ? -1 : 0;
        int hours = digits(2, 2);
        int minutes = take(':') || at < end ? digits(2, 2) : 0;
        return sign == 0 || (hours | minutes) < 0 ? null : ZoneOffset.ofHoursMinutes(sign * hours, sign * minutes);
    }

    /// The number of up to `most` digits here, or -1 if there are fewer than `least`.
    private int digits(int least, int most) {
        int start = at;
        int value = 0;
        while (at < end && at - start < most && isDigit()) value = value * 10 + (text[at++] - '0');
        return at - start < least ? -1 : value;
    }

    private boolean isDigit() {
        return text[at] >= '0' && text[at] <= '9';
    }

    private boolean take(char expected) {
        boolean found = at < end && text[at] == expected;
        if (found) at++;
        return found;
    }
}
