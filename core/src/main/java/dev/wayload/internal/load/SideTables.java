package dev.wayload.internal.load;

import dev.wayload.internal.recipe.LookupRecipe;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.step.LookupTable;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.zone.ZoneTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// What a recipe's steps need beside the inputs, read into memory.
///
/// @param recipe with the checksums of the files that were read
/// @param zones by the name of their step
record SideTables(Recipe recipe, Map<String, LookupTable> lookups, Map<String, ZoneTable> zones) {
    static SideTables load(Recipe recipe, SqlEngine engine, MemoryPlan memory) throws IOException {
        Map<String, LookupRecipe> used = new LinkedHashMap<>();
        Map<String, List<Step.Zone>> stepsOfSource = new LinkedHashMap<>();
        for (TableRecipe table : recipe.tables()) {
            for (Step step : table.steps()) {
                if (step instanceof Step.Lookup lookup) used.put(lookup.lookup().name(), lookup.lookup());
                if (step instanceof Step.Zone zone)
                    stepsOfSource
                            .computeIfAbsent(zone.source(), _ -> new ArrayList<>())
                            .add(zone);
            }
        }
        try (SideReader reader = new SideReader(engine, memory)) {
            // Zones go first, since their index is built while the rest is read.
            Map<String, ZoneTable> zones = new LinkedHashMap<>();
            for (Map.Entry<String, List<Step.Zone>> source : stepsOfSource.entrySet())
                zones.putAll(ZoneLoader.load(source.getKey(), source.getValue(), reader));
            Map<String, LookupTable> lookups = new LinkedHashMap<>();
            for (LookupRecipe lookup : used.values()) lookups.put(lookup.name(), LookupLoader.load(lookup, reader));
            return new SideTables(recipe.withChecksums(reader.checksums()), lookups, zones);
        }
    }
}
