package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.TableSchema;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/// How one table is filled.
///
/// @param schema what is stored
/// @param format null if each file's name says
/// @param records the keys that lead from the top of a document to its records
/// @param columns those that are read from the files
/// @param working the columns that are read, then those that steps add, stored or not
/// @param computed further columns, which queries compute from the stored ones
/// @param key null if every row is kept
public record TableRecipe(
        TableSchema schema,
        PathPattern files,
        @Nullable Format format,
        List<String> records,
        CsvOptions csv,
        List<ColumnRecipe> columns,
        List<Step> steps,
        TableSchema working,
        SequencedMap<String, Step.Expression> computed,
        Roles roles,
        @Nullable RowKey key,
        ClickHouseOptions clickHouse,
        ElasticsearchOptions elasticsearch) {
    public String name() {
        return schema.name();
    }

    /// How the file whose name ends at `path[end]` is read.
    public Format formatOf(byte[] path, int end) {
        if (format != null) return format;
        Format named = Format.named(path, end);
        return named != null ? named : csv.equals(CsvOptions.OPEN) ? Format.JSON : Format.CSV;
    }

    public @Nullable ColumnRecipe column(String columnName) {
        for (ColumnRecipe column : columns) if (column.name().equals(columnName)) return column;
        return null;
    }

    /// Where the days of a date or timestamp begin: as the recipe's own do, or else in the zone in which it is read.
    /// Null for a wall clock.
    public @Nullable ZoneId zoneOf(TableSchema.Field time) {
        if (time.type().wallClock()) return null;
        for (Step step : steps)
            if (step instanceof Step.Period period
                    && List.of(period.time(), period.column()).contains(time.name())) return period.zone();
        ColumnRecipe column = column(time.name());
        return Objects.requireNonNullElse(column == null ? null : column.zone(), ZoneOffset.UTC);
    }

    /// The step that makes this column from a stored one, if it is a day or month that no other step changes.
    public Step.@Nullable Period periodOfStored(String columnName) {
        Step.Period found = null;
        for (Step step : steps) {
            if (step instanceof Step.Period period && period.column().equals(columnName)) found = period;
            if (found != null
                    && step instanceof Step.Derive derive
                    && List.of(found.column(), found.time())
                            .contains(derive.column().name())) return null;
        }
        return found != null && schema.names().contains(found.time()) ? found : null;
    }
}
