package dev.wayload.internal.summary;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema.Field;
import dev.wayload.internal.recipe.Accumulator;
import dev.wayload.internal.recipe.Aggregate;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.Sql;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/// Writes the SQL that merges a summary's shares and finishes its columns, and that computes it afresh for `verify`.
public final class SummarySql {
    private SummarySql() {}

    /// One row of [Summary#shares] for each group that the statement `shares` has.
    static String merged(Summary summary, String shares) {
        List<String> items = new ArrayList<>(names(summary.by()));
        for (Accumulator accumulator : summary.accumulators()) {
            List<String> columns = names(accumulator.fields());
            String first = columns.getFirst();
            Field field = accumulator.fields().getFirst();
            switch (accumulator) {
                case Accumulator.Count _ -> items.add(as("sum(" + first + ")", field));
                case Accumulator.Sum sum -> items.add(as(total(sum), field));
                case Accumulator.Extreme extreme ->
                    items.add(as((extreme.greatest() ? "max(" : "min(") + first + ")", field));
                case Accumulator.Latest _ -> {
                    items.add(as("max(" + first + ")", field));
                    String text = columns.getLast();
                    items.add("arg_max(" + text + ", (" + first + ", " + text + ")) AS " + text);
                }
            }
        }
        return "SELECT " + String.join(", ", items) + " FROM (" + shares + ") GROUP BY ALL";
    }

    /// Floats are added in one order, so that their last digits do not depend on the cores.
    private static String total(Accumulator.Sum sum) {
        Field field = sum.fields().getFirst();
        String share = Sql.name(field.name());
        String total = "sum(" + share + (field.type().isFloat() ? " ORDER BY " + share : "") + ")";
        String fits = field.type().isFloat()
                ? "isfinite(" + total + ")"
                : "TRY_CAST(" + total + " AS " + Sql.type(field.type()) + ") IS NOT NULL";
        return "CASE WHEN %1$s IS NULL OR %2$s THEN %1$s ELSE error(%3$s) END"
                .formatted(total, fits, Sql.literal(Fold.outOfRange(sum.column().name())));
    }

    /// What an aggregate is in a row of [#merged]. A box is its west, south, east and north.
    static List<String> finished(Aggregate aggregate) {
        List<String> parts = aggregate.accumulators().stream()
                .map(accumulator -> Sql.name(accumulator.fields().getLast().name()))
                .toList();
        return switch (aggregate.function()) {
            case COUNT, SUM, MIN, MAX, LATEST -> parts;
            case AVG -> List.of(parts.get(0) + "::DOUBLE / " + parts.get(1));
            case WEST -> List.of(edge(parts, true));
            case EAST -> List.of(edge(parts, false));
            case BOX -> List.of(edge(parts, true), parts.get(4), edge(parts, false), parts.get(5));
        };
    }

    /// Longitudes on both sides of zero lie in a band across the prime meridian, or in one across the antimeridian.
    private static String edge(List<String> parts, boolean west) {
        String template = "CASE WHEN %2$s::DOUBLE + 360 - %3$s < %4$s::DOUBLE - %1$s THEN "
                + (west ? "%3$s ELSE coalesce(%1$s, %3$s) END" : "%2$s ELSE coalesce(%4$s, %2$s) END");
        return template.formatted(parts.toArray());
    }

    /// Counts the groups in which a summary differs from the rows that it sums up. It compares the columns that can be
    /// computed from stored ones, but for polygons.
    ///
    /// @param rows the statement that reads the source, and `stored` the one that reads the summary
    public static String countDifferences(Summary summary, TableRecipe source, String rows, String stored) {
        List<String> items = new ArrayList<>();
        List<String> sameGroup = new ArrayList<>();
        for (Field key : summary.by()) {
            Step.Period period = source.periodOfStored(key.name());
            String name = Sql.name(key.name());
            items.add((period == null
                            ? name
                            : period(
                                    period, source.schema().field(period.time()).type())) + " AS " + name);
            sameGroup.add("fresh." + name + " IS NOT DISTINCT FROM stored." + name);
        }
        List<String> differences = new ArrayList<>(List.of("_found IS NULL", "_input IS NULL"));
        Set<Accumulator> needed = new LinkedHashSet<>();
        for (Aggregate aggregate : summary.aggregates()) {
            boolean computable = aggregate.accumulators().stream()
                    .allMatch(part -> !(part instanceof Accumulator.Latest)
                            && source.schema().fields().containsAll(part.inputs()));
            if (!computable || aggregate.function() == Aggregate.Function.BOX) continue;
            needed.addAll(aggregate.accumulators());
            differences.add(differs(aggregate));
        }
        for (Accumulator accumulator : needed)
            items.add(as(overRows(accumulator), accumulator.fields().getFirst()));
        String listed = summary.register() ? " WHERE " + names(summary.by()).getFirst() + " IS NOT NULL" : "";
        return "SELECT count(*) FROM (SELECT *, true AS _found FROM (SELECT " + String.join(", ", items) + " FROM ("
                + rows + ")" + listed + " GROUP BY ALL)) AS fresh FULL JOIN (FROM (" + stored + ")) AS stored ON "
                + String.join(" AND ", sameGroup)
                + " WHERE " + String.join(" OR ", differences);
    }

    /// Sums of floats depend on the order in which they were added.
    private static String differs(Aggregate aggregate) {
        String fresh = "(" + finished(aggregate).getFirst() + ")";
        String stored = "stored." + Sql.name(aggregate.field().name());
        boolean inexact = aggregate.accumulators().getFirst() instanceof Accumulator.Sum
                && aggregate.field().type().isFloat();
        return inexact
                ? "coalesce(abs(%1$s - %2$s) > 1e-6 * (1 + abs(%1$s)), %1$s IS DISTINCT FROM %2$s)"
                        .formatted(fresh, stored)
                : fresh + " IS DISTINCT FROM " + stored;
    }

    private static String overRows(Accumulator accumulator) {
        String column = accumulator.inputs().isEmpty()
                ? "*"
                : Sql.name(accumulator.inputs().getFirst().name());
        if (!(accumulator instanceof Accumulator.Extreme extreme))
            return (accumulator instanceof Accumulator.Sum ? "sum(" : "count(") + column + ")";
        String value = extreme.side() == Accumulator.Side.BOTH
                ? column
                : "CASE WHEN " + column + extreme.side().condition + " THEN " + column + " END";
        return (extreme.greatest() ? "max(" : "min(") + value + ")";
    }

    private static String period(Step.Period period, ColumnType time) {
        String column = Sql.name(period.time());
        String clock = time.wallClock()
                ? column
                : period.zone().normalized() instanceof ZoneOffset offset
                        ? "make_timestamp(epoch_us(" + column + ") + " + offset.getTotalSeconds() * 1_000_000L + ")"
                        : "timezone(" + Sql.literal(period.zone().getId()) + ", " + column + ")";
        return "date_trunc('" + (period.month() ? "month" : "day") + "', " + clock + ")::DATE";
    }

    private static String as(String value, Field field) {
        return "(" + value + ")::" + Sql.type(field.type()) + " AS " + Sql.name(field.name());
    }

    static List<String> names(List<Field> fields) {
        return fields.stream().map(field -> Sql.name(field.name())).toList();
    }
}
