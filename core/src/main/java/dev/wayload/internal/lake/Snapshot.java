package dev.wayload.internal.lake;

import static java.util.Objects.requireNonNull;

import dev.wayload.TargetStatus;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.Roles;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.store.RecipeHistory;
import dev.wayload.internal.store.SideFileChanges;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A lake's committed state at one moment.
public record Snapshot(
        RecipeHistory recipes, List<InputRecords.Loaded> inputs, List<DataFile> files, List<String> garbage) {
    /// @param schema the newest, with the input column
    /// @param source how it is filled; null for a summary and for `rejects`
    record Table(
            String recipe, TableSchema schema, @Nullable TableRecipe source, List<DataFile> files) {
        boolean holdsTraces() {
            return source != null && source.roles().anyGiven();
        }
    }

    public static Snapshot read(Path lake) throws IOException {
        try (Catalog catalog = Catalog.open(lake)) {
            return read(catalog);
        }
    }

    static Snapshot read(Catalog catalog) throws IOException {
        return catalog.inTransaction(
                () -> new Snapshot(catalog.history(), catalog.inputs().all(), catalog.files(), catalog.garbage()));
    }

    /// The columns that a table has under one version of its recipe.
    static TableSchema schema(Recipe recipe, String table) {
        return Stream.concat(RecipeHistory.schemas(recipe).stream(), recipe.schemas().stream())
                .filter(schema -> schema.name().equals(table))
                .findFirst()
                .orElseThrow();
    }

    static Roles roles(Recipe recipe, String table) {
        TableRecipe read = recipe.table(table);
        return read == null ? Roles.NONE : read.roles();
    }

    boolean isSummary(Table table) {
        return table.source == null && !table.recipe.isEmpty();
    }

    Recipe recipe(int version) {
        return recipes.recipe(version);
    }

    Collection<Table> tables() {
        Map<String, Table> tables = new LinkedHashMap<>();
        recipes.owners()
                .forEach((name, recipe) -> tables.put(
                        name,
                        new Table(
                                recipe.name(),
                                schema(recipe, name).withInputColumn(),
                                recipe.table(name),
                                new ArrayList<>())));
        tables.put(Rejects.SCHEMA.name(), new Table("", Rejects.SCHEMA.withInputColumn(), null, new ArrayList<>()));
        for (DataFile file : files)
            if (!Summary.isShares(file.table()))
                requireNonNull(tables.get(file.table())).files.add(file);
        return tables.values();
    }

    public TargetStatus status() {
        List<TargetStatus.Table> tables = new ArrayList<>();
        for (Table table : tables()) {
            long rows = table.files.stream().mapToLong(DataFile::rows).sum();
            long bytes = table.files.stream().mapToLong(DataFile::bytes).sum();
            tables.add(new TargetStatus.Table(table.schema.name(), table.recipe, rows, table.files.size(), bytes));
        }
        Set<Integer> outdated = recipes.outdated();
        SideFileChanges changes = new SideFileChanges(recipes);
        List<TargetStatus.LoadedInput> loaded = new ArrayList<>();
        for (InputRecords.Loaded input : inputs) {
            int version = input.recipeVersion();
            loaded.add(new TargetStatus.LoadedInput(
                    input.id(),
                    input.name(),
                    recipe(version).name(),
                    input.loadedAt(),
                    input.counts(),
                    outdated.contains(version),
                    changes.since(version)));
        }
        return new TargetStatus(Catalog.FORMAT_VERSION, tables, loaded, List.of(), garbage.size(), List.of());
    }
}
