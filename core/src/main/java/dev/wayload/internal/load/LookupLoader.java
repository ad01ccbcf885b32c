package dev.wayload.internal.load;

import dev.wayload.Counts;
import dev.wayload.UsageException;
import dev.wayload.internal.input.Download;
import dev.wayload.internal.input.InputFinder;
import dev.wayload.internal.recipe.LookupRecipe;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.step.LookupTable;
import dev.wayload.internal.work.Failures;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.work.TemporaryFolder;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/// Reads a lookup as any other input is read. All of it must be readable, since a row that is left out would pass for
/// a miss.
public final class LookupLoader {
    private LookupLoader() {}

    /// Fetches and decodes a lookup that is switched on.
    ///
    /// @throws UsageException if its source cannot be had or read
    public static LookupTable load(LookupRecipe lookup, SqlEngine engine, MemoryPlan memory) throws IOException {
        Recipe recipe =
                new Recipe(lookup.name(), "", List.of(), List.of(), List.of(lookup.table()), List.of(), "", Map.of());
        try (TemporaryFolder scratch = new TemporaryFolder();
                Workers workers = new Workers(1)) {
            Path file = fetch(lookup, scratch.path(), memory.lookupBytes());
            RunContext run = new RunContext(Plan.of(recipe, engine, memory), memory, workers, scratch.path());
            InputFinder.Found found = InputFinder.find(List.of(file.toString()), run.router, scratch.path());
            if (found.inputs().isEmpty()) throw failure(lookup, "It holds no table.");
            try (DecodedInput decoded = new InputLoader(run, found.inputs().getFirst()).load()) {
                String problem = decoded.damage != null ? decoded.damage : decoded.firstReject;
                if (problem != null)
                    throw failure(
                            lookup, problem.replace(file + ", line", "Line").replace(file.toString(), "It"));
                if (decoded.hasSpilled() || decoded.heldBytes() > memory.lookupBytes()) {
                    throw failure(lookup, "It is too large to hold. Give it fewer columns, or the run more --memory.");
                }
                LookupTable table =
                        new LookupTable(lookup, decoded.sorters.getFirst().takeHeld());
                if (table.rows().rows() > 0
                        || Counts.sum(decoded.counts.values()).read() == 0) return table;
                throw failure(lookup, "It has no row with a value for " + String.join(" and ", lookup.key()) + ".");
            }
        }
    }

    private static Path fetch(LookupRecipe lookup, Path scratch, long maxBytes) {
        try {
            if (LookupRecipe.isAddress(lookup.source())) return Download.into(scratch, lookup.source(), maxBytes);
        } catch (IOException e) {
            throw failure(lookup, Failures.reason(e) + ".");
        }
        Path file = Path.of(lookup.source());
        if (!Files.isRegularFile(file)) throw failure(lookup, "There is no such file.");
        return file;
    }

    private static UsageException failure(LookupRecipe lookup, String reason) {
        return new UsageException(
                "Cannot read the lookup " + lookup.name() + " from " + lookup.source() + ": " + reason);
    }
}
