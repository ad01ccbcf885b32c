package dev.wayload.internal.lake;

import dev.wayload.UsageException;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.ledger.Ledger;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.RecipeChange;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/// Writes one recipe's tables into a lake, once it has checked that they can stand beside what is there.
public final class RecipeWriter {
    private final LakeWriter lake;
    private final Catalog catalog;
    private final Recipe recipe;
    private final int version;
    private final Ledger ledger;
    private @Nullable String conflict;
    private boolean recipeStored;

    public RecipeWriter(LakeWriter lake, Recipe recipe) throws IOException {
        this.lake = lake;
        this.recipe = recipe;
        catalog = lake.catalog();
        SortedMap<Integer, Recipe> stored = catalog.recipes();
        Set<Integer> outdated = new HashSet<>();
        int newest = 0;
        for (Map.Entry<Integer, Recipe> entry : stored.entrySet()) {
            Recipe earlier = entry.getValue();
            if (!earlier.name().equals(recipe.name())) continue;
            recipeStored =
                    earlier.text().equals(recipe.text()) && earlier.settings().equals(recipe.settings());
            newest = entry.getKey();
            String difference = RecipeChange.conflict(earlier, recipe);
            if (difference != null && catalog.inputs().any(newest)) {
                outdated.add(newest);
                conflict = difference;
            }
        }
        version = recipeStored ? newest : stored.isEmpty() ? 1 : stored.lastKey() + 1;
        ledger = catalog.inputs().ledger(recipe.name(), outdated);
        checkTablesAreFree(stored);
    }

    private void checkTablesAreFree(SortedMap<Integer, Recipe> stored) throws IOException {
        for (TableSchema table : schemas(recipe)) {
            boolean known = table.equals(Rejects.SCHEMA) && !stored.isEmpty();
            for (Map.Entry<Integer, Recipe> entry : stored.entrySet()) {
                Recipe other = entry.getValue();
                if (other.tables().stream().noneMatch(each -> each.name().equalsIgnoreCase(table.name()))) continue;
                known = true;
                if (!other.name().equals(recipe.name()) && catalog.inputs().any(entry.getKey())) {
                    throw new UsageException("The lake's table " + table.name() + " belongs to the recipe "
                            + other.name() + ". Give this recipe's table another name, or use another lake.");
                }
            }
            if (!known && !lake.storage().list(table.name()).isEmpty()) {
                throw new UsageException(
                        "The folder " + table.name() + " in the target holds Parquet files that its catalog"
                                + " does not know. Move them away, or use another target.");
            }
        }
    }

    /// The recipe's tables, then `rejects`.
    public static List<TableSchema> schemas(Recipe recipe) {
        List<TableSchema> schemas = new ArrayList<>();
        for (TableRecipe table : recipe.tables()) schemas.add(table.schema());
        schemas.add(Rejects.SCHEMA);
        return schemas;
    }

    public Ledger ledger() {
        return ledger;
    }

    /// Why the ledger has outdated entries, or null if it has none.
    public @Nullable String conflict() {
        return conflict;
    }

    public byte[] memberNames(int inputId) throws IOException {
        return catalog.inputs().memberNames(inputId);
    }

    /// Safe to call, and to use the result of, on any thread.
    public TableStager stager(TableSchema table) {
        return new TableStager(table.withInputColumn(), version, lake.staging());
    }

    /// Makes staged files and the ledger's changes durable as one. The first commit also stores the recipe.
    public void commit(List<StagedFile> files, List<Ledger.Change> changes, Workers workers) throws IOException {
        // A recipe that conflicts with the rows in the lake only takes over once it has loaded some of its own.
        if (changes.isEmpty() && (recipeStored || conflict != null)) return;
        Set<Integer> dropped = new TreeSet<>();
        for (Ledger.Change change : changes)
            if (change instanceof Ledger.Removed removed) dropped.add(removed.inputId());
        InputRecords inputs = catalog.inputs();
        lake.commit(files, dropped, workers, () -> {
            if (!recipeStored) catalog.addRecipe(version, recipe);
            for (Ledger.Change change : changes) {
                if (change instanceof Ledger.Added added) inputs.add(added, version);
                else if (change instanceof Ledger.Removed removed) inputs.remove(removed.inputId());
                else if (change instanceof Ledger.Seen seen) inputs.see(seen.sighting(), recipe.name());
            }
        });
        recipeStored = true;
    }
}
