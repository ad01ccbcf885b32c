package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.TableSchema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// How one table is filled.
///
/// @param records the keys that lead from the top of a document to its records
public record TableRecipe(TableSchema schema, PathPattern files, List<String> records, List<ColumnRecipe> columns) {
    public String name() {
        return schema.name();
    }

    public @Nullable ColumnRecipe column(String columnName) {
        for (ColumnRecipe column : columns) if (column.name().equals(columnName)) return column;
        return null;
    }
}
