package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.TableSchema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// How one table is filled.
///
/// @param schema what is stored
/// @param format null if each file's name says
/// @param records the keys that lead from the top of a document to its records
/// @param columns those that are read from the files
/// @param working the columns that are read, then those that steps add, stored or not
public record TableRecipe(
        TableSchema schema,
        PathPattern files,
        @Nullable Format format,
        List<String> records,
        CsvOptions csv,
        List<ColumnRecipe> columns,
        List<Step> steps,
        TableSchema working,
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
}
