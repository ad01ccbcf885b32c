package dev.wayload.internal.recipe;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// A checked recipe with its settings filled in.
///
/// @param unit the captures that loose files must share to form one input
/// @param text the YAML, which together with `settings` gives this recipe again
/// @param settings the values that were given in place of defaults

public record Recipe(
        String name,
        String description,
        List<String> unit,
        List<LookupRecipe> lookups,
        List<TableRecipe> tables,
        String text,
        Map<String, String> settings) {

    public @Nullable TableRecipe table(String tableName) {
        for (TableRecipe table : tables) if (table.name().equals(tableName)) return table;
        return null;
    }
}
