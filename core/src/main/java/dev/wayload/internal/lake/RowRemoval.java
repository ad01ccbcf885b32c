package dev.wayload.internal.lake;

import dev.wayload.WayloadException;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.key.Displaced;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.store.RecipeHistory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;

/// Writes anew the files that hold rows which a commit replaces, so that the table has one row for each key.
final class RowRemoval {
    private final Displaced displaced;
    private final Set<Integer> dropped;
    private final RecipeHistory recipes;
    private final Restager restager;
    private final FileChanges changes;

    /// Files that can become one.
    private record Group(String partition, int recipeVersion, boolean packed) {}

    /// @param dropped the inputs that the commit removes whole
    RowRemoval(
            Displaced displaced, Set<Integer> dropped, RecipeHistory recipes, Restager restager, FileChanges changes) {
        this.displaced = displaced;
        this.dropped = dropped;
        this.recipes = recipes;
        this.restager = restager;
        this.changes = changes;
    }

    /// @param files all that the table has
    /// @param arriving the commit's own inputs
    void run(List<DataFile> files, Set<Integer> arriving) throws IOException {
        long expected = 0;
        for (Map.Entry<Integer, Long> rows : displaced.rowsByInput().entrySet())
            if (!arriving.contains(rows.getKey()) && !dropped.contains(rows.getKey())) expected += rows.getValue();
        Map<Group, List<DataFile>> groups = new LinkedHashMap<>();
        for (DataFile file : files) {
            if (!mayHoldSome(file)) continue;
            groups.computeIfAbsent(
                            new Group(file.partition(), file.recipeVersion(), file.isPacked()), _ -> new ArrayList<>())
                    .add(file);
        }
        List<List<DataFile>> all = List.copyOf(groups.values());
        LongAdder found = new LongAdder();
        restager.forEach(all.size(), (index, share) -> found.add(rewrite(all.get(index), share)));
        if (found.sum() == expected) return;
        throw new WayloadException("The index of keys does not agree with the table "
                + displaced.table().name() + ". It has been discarded; run the same command again.");
    }

    private boolean mayHoldSome(DataFile file) {
        Set<Integer> inputs = file.rowsByInput().keySet();
        if (inputs.stream().noneMatch(displaced.rowsByInput()::containsKey)) return false;
        TableSchema table = displaced.table().schema();
        TableSchema partition = new TableSchema(
                table.name(), table.partition().stream().map(table::field).toList(), List.of(), List.of());
        return displaced.mayBeIn(inputs, PartitionPath.values(file.partition(), partition), partition);
    }

    /// Returns how many displaced rows the files had.
    private long rewrite(List<DataFile> files, Restager share) throws IOException {
        files.sort(DataFile.BY_FIRST_INPUT);
        DataFile first = files.getFirst();
        long rows = files.stream().mapToLong(file -> file.rowsBut(dropped)).sum();
        boolean compacted = files.stream().allMatch(DataFile::compacted);
        Recipe recipe = recipes.recipe(first.recipeVersion());
        TableSchema schema = Compactor.schemaOfRest(recipe, first.table(), rows, compacted);
        List<StagedFile> kept = share.rewrite(
                files,
                dropped,
                batch -> displaced.others(batch, schema),
                schema,
                first.recipeVersion(),
                recipes,
                first.isPacked());
        synchronized (changes) {
            files.forEach(changes::remove);
            changes.add(compacted ? kept.stream().map(StagedFile::compacted).toList() : kept);
        }
        return rows - kept.stream().mapToLong(staged -> staged.file.rows()).sum();
    }
}
