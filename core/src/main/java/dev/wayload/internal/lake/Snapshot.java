package dev.wayload.internal.lake;

import static java.util.Objects.requireNonNull;

import dev.wayload.LakeStatus;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.RecipeChange;
import dev.wayload.internal.recipe.TableRecipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;

/// A lake's committed state at one moment.
///
/// @param recipes by version
public record Snapshot(
        SortedMap<Integer, Recipe> recipes,
        List<InputRecords.Loaded> inputs,
        List<DataFile> files,
        List<String> garbage) {
    /// @param schema the newest, with the input column
    record Table(String recipe, TableSchema schema, List<DataFile> files) {}

    public static Snapshot read(Path lake) throws IOException {
        try (Catalog catalog = Catalog.open(lake)) {
            return read(catalog);
        }
    }

    static Snapshot read(Catalog catalog) throws IOException {
        return catalog.inTransaction(
                () -> new Snapshot(catalog.recipes(), catalog.inputs().all(), catalog.files(), catalog.garbage()));
    }

    /// The columns that a table has under one version of its recipe.
    static TableSchema schema(Recipe recipe, String table) {
        return table.equals(Rejects.SCHEMA.name())
                ? Rejects.SCHEMA
                : requireNonNull(recipe.table(table)).schema();
    }

    Recipe recipe(int version) {
        return requireNonNull(recipes.get(version));
    }

    /// The newest version of each recipe, by name.
    Map<String, Recipe> newestRecipes() {
        Map<String, Recipe> newest = new LinkedHashMap<>();
        for (Recipe recipe : recipes.values()) newest.put(recipe.name(), recipe);
        return newest;
    }

    Collection<Table> tables() {
        Map<String, Table> tables = new LinkedHashMap<>();
        Set<String> inUse = new HashSet<>();
        for (InputRecords.Loaded input : inputs)
            inUse.add(recipe(input.recipeVersion()).name());
        for (Recipe recipe : recipes.values()) {
            for (TableRecipe table : recipe.tables()) {
                Table other = tables.get(table.name());
                if (other != null && inUse.contains(other.recipe) && !inUse.contains(recipe.name())) continue;
                tables.put(table.name(), new Table(recipe.name(), table.schema().withInputColumn(), new ArrayList<>()));
            }
        }
        tables.put(Rejects.SCHEMA.name(), new Table("", Rejects.SCHEMA.withInputColumn(), new ArrayList<>()));
        for (DataFile file : files)
            requireNonNull(tables.get(file.table())).files.add(file);
        return tables.values();
    }

    public LakeStatus status() {
        List<LakeStatus.Table> tables = new ArrayList<>();
        for (Table table : tables()) {
            long rows = table.files.stream().mapToLong(DataFile::rows).sum();
            long bytes = table.files.stream().mapToLong(DataFile::bytes).sum();
            tables.add(new LakeStatus.Table(table.schema.name(), table.recipe, rows, table.files.size(), bytes));
        }
        Map<String, Recipe> newest = newestRecipes();
        Set<Integer> outdated = new HashSet<>();
        recipes.forEach((version, recipe) -> {
            if (RecipeChange.conflict(recipe, requireNonNull(newest.get(recipe.name()))) != null) outdated.add(version);
        });
        List<LakeStatus.LoadedInput> loaded = new ArrayList<>();
        for (InputRecords.Loaded input : inputs) {
            int version = input.recipeVersion();
            loaded.add(new LakeStatus.LoadedInput(
                    input.id(),
                    input.name(),
                    recipe(version).name(),
                    input.loadedAt(),
                    input.counts(),
                    outdated.contains(version)));
        }
        return new LakeStatus(Catalog.FORMAT_VERSION, tables, loaded, garbage.size());
    }
}
