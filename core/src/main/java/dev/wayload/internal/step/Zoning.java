package dev.wayload.internal.step;

import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.zone.ZoneTable;

/// Gives rows the properties of their zones.
record Zoning(Step.Zone step, ZoneTable zones, TableSchema working) {
    void apply(Rows rows) {}
}
