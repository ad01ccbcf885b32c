package dev.wayload.internal.trace;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.sql.Sql;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.StringJoiner;

/// The times from `from` up to, but without, `to`. A wall clock's readings count as UTC.
public record TimeSpan(Instant from, Instant to) {
    static final TimeSpan ALWAYS = new TimeSpan(Instant.MIN, Instant.MAX);

    /// All times whose local day is from `first` up to, but without, `next`.
    static TimeSpan ofDays(LocalDate first, LocalDate next, ZoneId zone) {
        return new TimeSpan(
                first.atStartOfDay(zone).toInstant(), next.atStartOfDay(zone).toInstant());
    }

    /// At least the times that a step puts into the day or month that begins on `first`.
    static TimeSpan around(Step.Period period, LocalDate first) {
        LocalDate next = period.month() ? first.plusMonths(1) : first.plusDays(1);
        // Clocks that go back just after midnight return to the day before.
        return new TimeSpan(
                first.atStartOfDay(period.zone()).toInstant(),
                next.atStartOfDay(period.zone()).withLaterOffsetAtOverlap().toInstant());
    }

    boolean overlaps(TimeSpan other) {
        return from.isBefore(other.to) && other.from.isBefore(to);
    }

    /// The SQL that holds for a column's times in this span.
    public String contains(TableSchema.Field time) {
        StringJoiner bounds = new StringJoiner(" AND ").setEmptyValue("true");
        if (!from.equals(ALWAYS.from)) bounds.add(Sql.name(time.name()) + " >= " + literal(from, time.type()));
        if (!to.equals(ALWAYS.to)) bounds.add(Sql.name(time.name()) + " < " + literal(to, time.type()));
        return bounds.toString();
    }

    /// The SQL that holds for a column's days, in a zone, that have some time in this span.
    public String overlapsDay(TableSchema.Field day, ZoneId zone) {
        StringJoiner bounds = new StringJoiner(" AND ").setEmptyValue("true");
        if (!from.equals(ALWAYS.from))
            bounds.add(Sql.name(day.name()) + " >= '" + LocalDate.ofInstant(from, zone) + "'");
        if (!to.equals(ALWAYS.to))
            bounds.add(Sql.name(day.name()) + " <= '" + LocalDate.ofInstant(to.minusNanos(1), zone) + "'");
        return bounds.toString();
    }

    private static String literal(Instant time, ColumnType type) {
        return "'" + time.toString().replace("+", "") + "'::" + Sql.type(type);
    }
}
