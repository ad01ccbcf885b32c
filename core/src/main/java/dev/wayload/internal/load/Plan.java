package dev.wayload.internal.load;

import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.step.LookupTable;
import dev.wayload.internal.step.TableSteps;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.zone.ZoneTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/// A recipe that is ready to run: its lookups and zones are read and its steps are checked.
///
/// @param recipe as the target is to store it, with the checksums of those files
/// @param steps for each table
record Plan(
        Recipe recipe,
        Map<String, LookupTable> lookups,
        Map<String, ZoneTable> zones,
        List<TableSteps> steps,
        SqlEngine engine) {
    /// @throws UsageException if an expression, a lookup or a file of zones will not do
    static Plan of(Recipe recipe, SqlEngine engine, MemoryPlan memory) throws IOException {
        SideTables side = SideTables.load(recipe, engine, memory);
        List<TableSteps> steps = new ArrayList<>();
        for (TableRecipe table : recipe.tables())
            steps.add(new TableSteps(table, side.lookups(), side.zones(), engine, memory));
        return new Plan(side.recipe(), side.lookups(), side.zones(), steps, engine);
    }
}
