package dev.wayload.internal.tune;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.load.DryRun;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.store.Delivery;
import dev.wayload.internal.work.MemoryPlan;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// One dry run of a recipe: what its tables take, and samples of their rows.
final class Survey {
    /// Size depends on how dense rows are, which no small sample shows. So so many times more are read and written.
    private static final int READ_PER_SAMPLED_ROW = 16;

    /// Runs keep the neighbours that rows compress with.
    private static final int RUNS = 16;

    private static final int SCATTERED_ROWS = 1 << 16;

    final Map<String, FileSizes> sizes = new HashMap<>();
    final DryRun.Outcome outcome;
    private final Recipe recipe;
    private final Map<String, RowSampler> runs = new HashMap<>();
    private final Map<String, RowSampler> scattered = new HashMap<>();

    Survey(Recipe recipe, List<String> inputs, boolean sampling, Workshop shop) throws IOException {
        this.recipe = recipe;
        MemoryPlan all = shop.options().memory();
        int sampleRows = shop.options().sampleRows();
        long sampleBytes = all.laneBytes() / 12 / recipe.tables().size();
        for (TableRecipe table : recipe.tables()) {
            sizes.put(table.name(), shop.newSizes());
            if (!sampling) continue;
            int columns = table.schema().fields().size() + 1;
            runs.put(table.name(), new RowSampler(columns, sampleRows / RUNS, sampleRows, sampleBytes));
            scattered.put(table.name(), new RowSampler(columns, 1, SCATTERED_ROWS, sampleBytes / 4));
        }
        MemoryPlan rest = new MemoryPlan(1, all.laneBytes() * 3 / 4, all.bundleBytes(), all.recordBytes());
        outcome = new DryRun(recipe, rest, shop.workers(), shop.scratch())
                .read(inputs, (long) READ_PER_SAMPLED_ROW * sampleRows, this::write);
    }

    private void write(TableSchema stored, Delivery.Rows rows) throws IOException {
        FileSizes files = sizes.get(stored.name());
        if (files == null) return;
        files.addCommit(
                stored,
                sink -> rows.into(sorted -> {
                    sink.write(sorted);
                    RowSampler inRuns = runs.get(stored.name());
                    if (inRuns == null) return;
                    sorted.forEachRow(inRuns);
                    sorted.forEachRow(requireNonNull(scattered.get(stored.name())));
                }));
    }

    FileSizes size(String table) {
        return requireNonNull(sizes.get(table));
    }

    /// In all inputs, read or not.
    long rows(String table) {
        return Math.round(size(table).rows() / outcome.share());
    }

    /// For measuring sizes.
    Sample runs(String table) {
        return sample(table, runs);
    }

    /// Single rows from all over, for judging queries.
    Sample scattered(String table) {
        return sample(table, scattered);
    }

    private Sample sample(String table, Map<String, RowSampler> samplers) {
        return new Sample(
                requireNonNull(recipe.table(table)),
                requireNonNull(samplers.get(table)).batches());
    }
}
