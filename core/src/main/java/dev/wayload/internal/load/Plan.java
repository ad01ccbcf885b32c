package dev.wayload.internal.load;

import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.step.LookupTable;
import dev.wayload.internal.step.TableSteps;
import dev.wayload.internal.work.MemoryPlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// A recipe that is ready to run: its lookups are read and its steps are checked.
///
/// @param steps for each table
record Plan(Recipe recipe, Map<String, LookupTable> lookups, List<TableSteps> steps, SqlEngine engine) {
    /// @throws UsageException if an expression or a lookup will not do
    static Plan of(Recipe recipe, SqlEngine engine, MemoryPlan memory) throws IOException {
        Map<String, LookupTable> lookups = new LinkedHashMap<>();
        List<TableSteps> steps = new ArrayList<>();
        for (TableRecipe table : recipe.tables()) {
            for (Step step : table.steps()) {
                if (step instanceof Step.Lookup used
                        && !lookups.containsKey(used.lookup().name())) {
                    lookups.put(used.lookup().name(), LookupLoader.load(used.lookup(), engine, memory));
                }
            }
            steps.add(new TableSteps(table, lookups, engine, memory));
        }
        return new Plan(recipe, lookups, steps, engine);
    }
}
