package dev.wayload.internal.trace;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.TableSchema.Field;
import dev.wayload.internal.geo.AreaFilter;
import dev.wayload.internal.lake.TableFiles;
import dev.wayload.internal.recipe.Aggregate;
import dev.wayload.internal.recipe.Aggregate.Function;
import dev.wayload.internal.recipe.Roles;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// A summary by a table's id, used to rule traces and partitions out. A group may reach beyond the period, and a box
/// beyond the pings, so what it lets through is still checked against the rows.
///
/// @param files those of the summary in the period
record SummaryIndex(TraceTable table, Summary summary, TableFiles files) {
    /// The step whose day or month is one of the summary's keys.
    Step.@Nullable Period period() {
        for (Field key : summary.by()) {
            Step.Period period = table.recipe().periodOfStored(key.name());
            if (period != null && period.time().equals(table.time().name())) return period;
        }
        return null;
    }

    /// What must hold, over all the groups of one id, for its trace to be wanted; as far as the summary can tell.
    List<String> conditions(TraceRequest request, @Nullable AreaFilter area) {
        List<String> conditions = new ArrayList<>();
        Field pings = column(Function.COUNT, null);
        if (pings != null && request.minPings() > 1) conditions.add(over("sum", pings) + " >= " + request.minPings());
        Field first = column(Function.MIN, table.time().name());
        Field last = column(Function.MAX, table.time().name());
        if (first != null && last != null && request.minDuration().isPositive())
            conditions.add(request.lasts(over("min", first), over("max", last)));
        String meets = area == null ? null : meets(area);
        if (meets != null) conditions.add("bool_or(" + meets + ")");
        return conditions;
    }

    private @Nullable String meets(AreaFilter area) {
        Roles.Position position = requireNonNull(table.files().position());
        Field west = column(Function.WEST, position.lon());
        Field east = column(Function.EAST, position.lon());
        if (west == null || east == null) {
            west = column(Function.MIN, position.lon());
            east = column(Function.MAX, position.lon());
        }
        Field south = column(Function.MIN, position.lat());
        Field north = column(Function.MAX, position.lat());
        if (west == null || east == null || south == null || north == null) return null;
        return area.mayMeetBox(west, south, east, north);
    }

    /// @param of the table's column; null for `*`
    private @Nullable Field column(Function function, @Nullable String of) {
        for (Aggregate aggregate : summary.aggregates()) {
            List<Field> inputs = aggregate.accumulators().getFirst().inputs();
            if (aggregate.function() == function
                    && Objects.equals(
                            of, inputs.isEmpty() ? null : inputs.getFirst().name())) return aggregate.field();
        }
        return null;
    }

    private static String over(String function, Field column) {
        return function + "(" + Sql.name(column.name()) + ")";
    }
}
