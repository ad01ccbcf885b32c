package dev.wayload.internal.report;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.batch.TableSchema.Field;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.trace.TimeSpan;
import dev.wayload.internal.trace.TypedTimes;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The column that places a table's rows in time.
///
/// @param zone where its days begin; null for a wall clock
record Timeline(String table, Field column, @Nullable ZoneId zone) {
    /// Every offset from UTC that is in use is a multiple of this.
    private static final int QUARTER_HOUR_SECONDS = 900;

    /// Those of a recipe's tables, and then of its summaries, that have one.
    static List<Timeline> of(Recipe recipe) {
        List<Timeline> timelines = new ArrayList<>();
        for (TableRecipe table : recipe.tables()) {
            TableSchema schema = table.schema();
            Stream<String> candidates = Stream.of(
                            Stream.ofNullable(table.roles().time()).toList(),
                            schema.sort(),
                            schema.partition(),
                            schema.names())
                    .flatMap(List::stream);
            firstTime(candidates.map(schema::field))
                    .ifPresent(time -> timelines.add(new Timeline(table.name(), time, table.zoneOf(time))));
        }
        for (Summary summary : recipe.summaries()) {
            TableRecipe source = requireNonNull(recipe.table(summary.source()));
            firstTime(summary.by().stream())
                    .ifPresent(time -> timelines.add(new Timeline(summary.name(), time, source.zoneOf(time))));
        }
        return timelines;
    }

    private static Optional<Field> firstTime(Stream<Field> fields) {
        return fields.filter(field ->
                        field.type().kind() == Kind.TIMESTAMP || field.type().kind() == Kind.DATE)
                .findFirst();
    }

    /// The SQL that holds for its rows in a period, as a user has typed it.
    String during(@Nullable String from, @Nullable String until) {
        TimeSpan period = new TypedTimes(zone).period(from, until);
        return column.type().kind() == Kind.DATE
                ? period.overlapsDay(column, requireNonNull(zone))
                : period.contains(column);
    }

    String rowsPerDay() {
        String time = Sql.name(column.name());
        if (zone == null || column.type().kind() == Kind.DATE) {
            return "SELECT %1$s::DATE AS day, count(*) AS rows\nFROM %2$s WHERE %1$s IS NOT NULL\nGROUP BY 1 ORDER BY 1"
                    .formatted(time, Sql.name(table));
        }
        // A zone's rules are slow to apply, so rows are first counted by the quarter of an hour.
        String start = "to_timestamp(quarter * " + QUARTER_HOUR_SECONDS + ")";
        String local = zone.normalized() instanceof ZoneOffset offset
                ? "(timezone('UTC', " + start + ") + to_seconds(" + offset.getTotalSeconds() + "))"
                : "timezone(" + Sql.literal(zone.getId()) + ", " + start + ")";
        return """
                SELECT %s::DATE AS day, sum(rows) AS rows
                FROM (SELECT floor(epoch(%s) / %s) AS quarter, count(*) AS rows FROM %s GROUP BY 1)
                WHERE quarter IS NOT NULL
                GROUP BY 1 ORDER BY 1""".formatted(local, time, QUARTER_HOUR_SECONDS, Sql.name(table));
    }
}
