package dev.wayload.internal.load;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.recipe.LookupRecipe;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.step.LookupTable;
import dev.wayload.internal.work.MemoryPlan;
import java.io.IOException;
import java.util.List;

/// Reads a lookup into memory.
public final class LookupLoader {
    private LookupLoader() {}

    /// Fetches and decodes a lookup that is switched on.
    ///
    /// @throws UsageException if its source cannot be had or read
    public static LookupTable load(LookupRecipe lookup, SqlEngine engine, MemoryPlan memory) throws IOException {
        try (SideReader reader = new SideReader(engine, memory)) {
            return load(lookup, reader);
        }
    }

    static LookupTable load(LookupRecipe lookup, SideReader reader) throws IOException {
        String subject = "the lookup " + lookup.name() + " from " + lookup.source();
        List<Batch> batches = reader.decode(lookup.table(), reader.fetch(lookup.source(), subject), subject)
                .batches();
        LookupTable table = new LookupTable(lookup, batches);
        if (table.rows().rows() > 0 || batches.stream().allMatch(batch -> batch.rows() == 0)) return table;
        throw SideReader.failure(subject, "It has no row with a value for " + String.join(" and ", lookup.key()) + ".");
    }
}
