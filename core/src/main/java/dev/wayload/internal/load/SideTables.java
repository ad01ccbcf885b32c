package dev.wayload.internal.load;

import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.step.LookupTable;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.zone.ZoneTable;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/// What a recipe's steps need beside the inputs, read into memory.
///
/// @param recipe with the checksums of the files that were read
/// @param zones by the name of their step
record SideTables(Recipe recipe, Map<String, LookupTable> lookups, Map<String, ZoneTable> zones) {
    static SideTables load(Recipe recipe, SqlEngine engine, MemoryPlan memory) throws IOException {
        Map<String, LookupTable> lookups = new LinkedHashMap<>();
        for (TableRecipe table : recipe.tables()) {
            for (Step step : table.steps()) {
                if (step instanceof Step.Lookup used
                        && !lookups.containsKey(used.lookup().name())) {
                    lookups.put(used.lookup().name(), LookupLoader.load(used.lookup(), engine, memory));
                }
            }
        }
        return new SideTables(recipe, lookups, Map.of());
    }
}
