package dev.wayload.internal.lake;

import dev.wayload.UsageException;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.ledger.Ledger;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.step.Rows;
import dev.wayload.internal.store.Delivery;
import dev.wayload.internal.store.Destination;
import dev.wayload.internal.store.RecipeHistory;
import dev.wayload.internal.store.Register;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Writes one recipe's tables into a lake, once it has checked that they can stand beside what is there.
final class RecipeWriter implements Destination {
    private final LakeWriter lake;
    private final Catalog catalog;
    private final Recipe recipe;
    private final RecipeHistory.Fit fit;
    private final Ledger ledger;
    private final RecipeHistory history;
    private final MemoryPlan memory;
    private @Nullable Restager restager;
    private boolean committed;

    RecipeWriter(LakeWriter lake, Recipe recipe, MemoryPlan memory) throws IOException {
        this.lake = lake;
        this.memory = memory;
        this.recipe = recipe;
        catalog = lake.catalog();
        history = catalog.history();
        fit = history.fit(recipe);
        // The index of keys tells removed rows by their input's number.
        ledger = catalog.inputs().ledger(recipe.name(), fit.outdated(), !recipe.hasKeys());
        for (TableSchema table : Stream.concat(recipe.schemas().stream(), Stream.of(Rejects.SCHEMA))
                .toList()) {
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
    public RecipeHistory history() {
        return history;
    }

    @Override
    public byte[] memberNames(int inputId) throws IOException {
        return catalog.inputs().memberNames(inputId);
    }

    @Override
    public Register register(String table) throws IOException {
        return lake.registers().of(table);
    }

    @Override
    public Path scratch() {
        return lake.staging();
    }

    @Override
    public Path keyFolder(String table) {
        return lake.staging().resolveSibling("keys").resolve(table);
    }

    @Override
    public Map<Integer, String> inputStamps(String table) throws IOException {
        Map<Integer, String> stamps = new HashMap<>();
        for (InputRecords.Loaded input : catalog.inputs().all())
            stamps.put(input.id(), input.loadedAt() + " " + input.counts().get(table));
        return stamps;
    }

    /// An input can only be taken out of a shared file that can be read.
    @Override
    public boolean takesBundles() {
        return recipe.schemas().stream().noneMatch(TableSchema::hidesColumns);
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

            // Only taking rows out of shared files needs much.
            @Override
            public boolean keepsLane() {
                return !Departures.of(changes).isEmpty();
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
        InputRecords inputs = catalog.inputs();

        if (restager == null) restager = new Restager(lake, workers, memory.sortBytes());
        lake.commit(
                InputSwap.changes(files, Departures.of(changes), history.with(fit.version(), recipe), lake, restager),
                () -> {
                    if (!fit.stored() && !committed) catalog.addRecipe(fit.version(), recipe);
                    for (Ledger.Change change : changes) {
                        switch (change) {
                            case Ledger.Added added -> inputs.add(added, fit.version());
                            case Ledger.Removed removed -> inputs.remove(removed.inputId());
                            case Ledger.Retired retired -> inputs.retire(retired.inputId(), recipe.tablesWithoutKey());
                            case Ledger.Superseded superseded -> inputs.supersede(superseded.rows());
                            case Ledger.Seen seen -> inputs.see(seen.sighting(), recipe.name());
                        }
                    }
                });
        committed = true;
    }

    @Override
    public void close() throws IOException {
        try (lake) {
            if (restager != null) restager.close();
        }
    }
}
