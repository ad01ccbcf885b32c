package dev.wayload.internal.lake;

import dev.wayload.UsageException;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.ledger.Ledger;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.step.Rows;
import dev.wayload.internal.store.Delivery;
import dev.wayload.internal.store.Destination;
import dev.wayload.internal.store.RecipeHistory;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/// Writes one recipe's tables into a lake, once it has checked that they can stand beside what is there.
final class RecipeWriter implements Destination {
    private final LakeWriter lake;
    private final Catalog catalog;
    private final Recipe recipe;
    private final RecipeHistory.Fit fit;
    private final Ledger ledger;
    private boolean committed;

    RecipeWriter(LakeWriter lake, Recipe recipe) throws IOException {
        this.lake = lake;
        this.recipe = recipe;
        catalog = lake.catalog();
        RecipeHistory history = catalog.history();
        fit = history.fit(recipe);
        ledger = catalog.inputs().ledger(recipe.name(), fit.outdated());
        for (TableSchema table : RecipeHistory.schemas(recipe)) {
            if (history.knows(table.name()) || lake.storage().list(table.name()).isEmpty()) continue;
            throw new UsageException(
                    "The folder " + table.name() + " in the target holds Parquet files that its catalog"
                            + " does not know. Move them away, or use another target.");
        }
    }

    @Override
    public Ledger ledger() {
        return ledger;
    }

    @Override
    public @Nullable String conflict() {
        return fit.conflict();
    }

    @Override
    public byte[] memberNames(int inputId) throws IOException {
        return catalog.inputs().memberNames(inputId);
    }

    @Override
    public Path scratch() {
        return lake.staging();
    }

    @Override
    public Delivery begin(List<Ledger.Change> changes) {
        List<StagedFile> files = new ArrayList<>();
        return new Delivery() {
            @Override
            public void write(TableSchema table, Rows rows, Workers workers) throws IOException {
                try (TableStager stager = new TableStager(table, fit.version(), lake.staging())) {
                    rows.into(stager);
                    files.addAll(stager.finish());
                }
            }

            @Override
            public Receipt commit(Workers workers) throws IOException {
                if (!fit.commitsNothing(changes, committed)) publish(files, changes, workers);
                return Receipt.PLAIN;
            }
        };
    }

    /// The first commit also stores the recipe.
    private void publish(List<StagedFile> files, List<Ledger.Change> changes, Workers workers) throws IOException {
        Set<Integer> dropped = new TreeSet<>();
        for (Ledger.Change change : changes)
            if (change instanceof Ledger.Removed removed) dropped.add(removed.inputId());
        InputRecords inputs = catalog.inputs();
        lake.commit(files, dropped, workers, () -> {
            if (!fit.stored() && !committed) catalog.addRecipe(fit.version(), recipe);
            for (Ledger.Change change : changes) {
                if (change instanceof Ledger.Added added) inputs.add(added, fit.version());
                else if (change instanceof Ledger.Removed removed) inputs.remove(removed.inputId());
                else if (change instanceof Ledger.Seen seen) inputs.see(seen.sighting(), recipe.name());
            }
        });
        committed = true;
    }

    @Override
    public void close() throws IOException {
        lake.close();
    }
}
