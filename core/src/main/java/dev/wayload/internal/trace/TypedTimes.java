package dev.wayload.internal.trace;

import dev.wayload.UsageException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Reads the ends of a period as people type them. Each end includes all that it names: a month, a day or an instant.
///
/// @param zone of what is typed without an offset; null for a wall clock, which has neither
public record TypedTimes(@Nullable ZoneId zone) {
    private static final Pattern TIME = Pattern.compile("(?i)(?<year>\\d{4})[-/](?<month>\\d\\d?)(?:[-/](?<day>\\d\\d?)"
            + "(?:[T ]+(?<clock>\\d\\d?:\\d\\d(?::\\d\\d(?:\\.\\d{1,6})?)?) ?(?<offset>Z|UTC|[-+][\\d:]+)?)?)?");

    public TimeSpan period(@Nullable String from, @Nullable String until) {
        TimeSpan period = new TimeSpan(
                (from == null ? TimeSpan.ALWAYS : named("--from", from)).from(),
                (until == null ? TimeSpan.ALWAYS : named("--until", until)).to());
        if (period.from().isBefore(period.to())) return period;
        throw new UsageException("--from " + from + " is later than --until " + until + ". Are they swapped?");
    }

    private TimeSpan named(String option, String text) {
        Matcher typed = TIME.matcher(text.strip());
        String problem = "";
        try {
            if (typed.matches()) return span(typed);
        } catch (DateTimeException e) {
            problem = ": " + e.getMessage();
        }
        throw new UsageException("Cannot read " + option + " '" + text + "'" + problem
                + ". Write it like 2020-04, 2020-04-01 or '2020-04-01 08:30'"
                + (zone == null ? "." : ", or with an offset, like 2020-04-01T08:30:00+07:00."));
    }

    private TimeSpan span(Matcher typed) {
        ZoneId local = zone == null ? ZoneOffset.UTC : zone;
        YearMonth month = YearMonth.of(Integer.parseInt(typed.group("year")), Integer.parseInt(typed.group("month")));
        if (typed.group("day") == null)
            return TimeSpan.ofDays(month.atDay(1), month.plusMonths(1).atDay(1), local);
        LocalDate day = month.atDay(Integer.parseInt(typed.group("day")));
        String clock = typed.group("clock");
        if (clock == null) return TimeSpan.ofDays(day, day.plusDays(1), local);
        String offset = typed.group("offset");
        if (offset != null && zone == null)
            throw new DateTimeException("the table has wall-clock times, without offsets");
        ZonedDateTime time = day.atTime(LocalTime.parse(clock.indexOf(':') == 1 ? "0" + clock : clock))
                .atZone(offset == null ? local : ZoneId.of(offset.toUpperCase(Locale.ROOT)));
        // A reading that clocks show twice names both. SQL's times are whole microseconds.
        return new TimeSpan(
                time.toInstant(), time.withLaterOffsetAtOverlap().toInstant().plus(1, ChronoUnit.MICROS));
    }
}
