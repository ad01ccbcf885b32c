package dev.wayload.internal.trace;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.wayload.UsageException;
import dev.wayload.internal.batch.TableSchema.Field;
import dev.wayload.internal.lake.TableFiles;
import dev.wayload.internal.recipe.Roles;
import dev.wayload.internal.recipe.Spelling;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.Sql;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A table whose roles tell its traces apart and order them.
///
/// @param register the step that numbers its ids, if there is one
record TraceTable(TableFiles files, TableRecipe recipe, Field id, Field time, Step.@Nullable Register register) {
    /// @param name null for the only such table
    static TraceTable choose(List<TableFiles> tables, @Nullable String name) {
        Map<String, TraceTable> fitting = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (TableFiles files : tables) {
            TraceTable table = of(files);
            if (table != null) fitting.put(files.name(), table);
        }
        if (fitting.isEmpty()) {
            throw new UsageException("No table of this lake holds traces. Give one"
                    + " roles: {id: COLUMN, time: COLUMN} in its recipe, and run that again.");
        }
        if (name == null && fitting.size() > 1)
            throw new UsageException(
                    "Several tables hold traces. Name one with --table: " + String.join(", ", fitting.keySet()) + ".");
        TraceTable chosen = name == null ? fitting.values().iterator().next() : fitting.get(name);
        if (chosen != null) return chosen;
        throw new UsageException("There is no table '" + name + "' with the roles id and time. "
                + Spelling.suggest(requireNonNull(name), fitting.keySet()));
    }

    private static @Nullable TraceTable of(TableFiles files) {
        TableRecipe recipe = files.source();
        if (recipe == null) return null;
        String id = recipe.roles().id();
        String time = recipe.roles().time();
        if (id == null || time == null) return null;
        Step.Register register = null;
        for (Step step : recipe.steps())
            if (step instanceof Step.Register found
                    && List.of(found.column(), found.source()).contains(id)) register = found;
        return new TraceTable(
                files, recipe, recipe.schema().field(id), recipe.schema().field(time), register);
    }

    Roles.Position requirePosition(String purpose) {
        Roles.Position position = files.position();
        if (position != null) return position;
        throw new UsageException(purpose + " needs a position, and the table " + files.name()
                + " has none. Add lon and lat to its roles, and run the recipe again.");
    }

    /// The columns that name a trace. The last is the source's own id, which does not depend on the order of loading.
    List<String> ids() {
        return register == null ? List.of(id.name()) : List.of(register.column(), register.source());
    }

    /// Those that its rows have, stored or computed.
    List<String> columns() {
        return Stream.concat(recipe.schema().names().stream(), recipe.computed().keySet().stream())
                .toList();
    }

    TypedTimes typedTimes() {
        return new TypedTimes(recipe.zoneOf(time));
    }

    /// Leaves out the partitions, of this table or a summary of it, that have no time in any of the spans.
    TableFiles during(TableFiles some, List<TimeSpan> spans) {
        return some.inPeriods((period, first) -> !period.time().equals(time.name())
                || spans.stream().anyMatch(TimeSpan.around(period, first)::overlaps));
    }

    /// The SQL that holds for these ids, given as text. Constants let DuckDB skip row groups.
    String idIn(List<String> values) {
        if (values.isEmpty()) return "false";
        return values.stream()
                .map(value -> "TRY_CAST(" + text(value) + " AS " + Sql.type(id.type()) + ")")
                .collect(joining(", ", Sql.name(id.name()) + " IN (", ")"));
    }

    /// A NUL would end the statement.
    static String text(String value) {
        return Sql.literal(value).replace("\0", "' || chr(0) || '");
    }
}
