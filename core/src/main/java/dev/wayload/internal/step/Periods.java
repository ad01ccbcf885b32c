package dev.wayload.internal.step;

import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.recipe.Step;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;

/// Takes the local day or month of timestamps. Neighbouring rows nearly always share theirs, so the zone's rules are
/// seldom asked.
final class Periods {
    private final Step.Period step;
    private final long ticksPerSecond;
    /// The period found last, and before it, since late rows make two alternate.
    private Span last = Span.NONE;
    private Span other = Span.NONE;

    /// All held times in `[from, to)` lie in the period that starts on this day.
    private record Span(long from, long to, long epochDay) {
        static final Span NONE = new Span(0, 0, 0);
    }

    private Periods(Step.Period step, ColumnType type) {
        this.step = step;
        ticksPerSecond = Math.powExact(10L, type.storedScale());
    }

    static Column of(Step.Period step, Column times, ColumnType type, int rows) {
        Periods periods = new Periods(step, type);
        long[] values = new long[rows];
        times.copyValues(0, rows, values);
        for (int row = 0; row < rows; row++) values[row] = periods.epochDay(values[row]);
        return Column.of(values, times.marks(rows));
    }

    private long epochDay(long time) {
        if (time >= last.from && time < last.to) return last.epochDay;
        Span found = time >= other.from && time < other.to ? other : spanAround(time);
        other = last;
        last = found;
        return found.epochDay;
    }

    /// A span ends where the offset changes, since clocks that go back can leave a day and return to it.
    private Span spanAround(long time) {
        Instant instant = Instant.ofEpochSecond(Math.floorDiv(time, ticksPerSecond));
        ZoneRules rules = step.zone().getRules();
        ZoneOffset offset = rules.getOffset(instant);
        LocalDate day = LocalDate.ofInstant(instant, offset);
        LocalDate first = step.month() ? day.withDayOfMonth(1) : day;
        long from = first.toEpochSecond(LocalTime.MIDNIGHT, offset);
        long to = (step.month() ? first.plusMonths(1) : first.plusDays(1)).toEpochSecond(LocalTime.MIDNIGHT, offset);
        ZoneOffsetTransition before = rules.previousTransition(instant.plusSeconds(1));
        ZoneOffsetTransition after = rules.nextTransition(instant);
        if (before != null) from = Math.max(from, before.toEpochSecond());
        if (after != null) to = Math.min(to, after.toEpochSecond());
        return new Span(from * ticksPerSecond, to * ticksPerSecond, first.toEpochDay());
    }
}
