package dev.wayload.internal.lake;

import dev.wayload.Compaction;
import dev.wayload.UsageException;
import dev.wayload.internal.batch.RowGroups;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.store.RecipeHistory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/// Merges each partition's files into few sorted ones, in a commit for each partition.
final class Compactor {
    /// A partition of traces is cut into at least this many row groups, so that one trace or town is a small part.
    private static final int MIN_ROW_GROUPS = 256;

    private final LakeWriter lake;
    private final Restager restager;
    private final RecipeHistory recipes;

    Compactor(LakeWriter lake, Restager restager) throws IOException {
        this.lake = lake;
        this.restager = restager;
        recipes = lake.catalog().history();
    }

    List<Compaction> run() throws IOException {
        List<Compaction> done = new ArrayList<>();
        Set<Integer> outdated = recipes.outdated();
        for (Snapshot.Table table : Snapshot.read(lake.catalog()).tables()) {
            Map<String, List<DataFile>> partitions = new TreeMap<>();
            for (DataFile file : table.files()) {
                if (file.isComputed() || outdated.contains(file.recipeVersion())) continue;
                partitions
                        .computeIfAbsent(file.partition(), _ -> new ArrayList<>())
                        .add(file);
            }
            for (List<DataFile> files : partitions.values()) {
                boolean settled = files.size() == 1 && !table.holdsTraces();
                if (!settled && !files.stream().allMatch(DataFile::compacted)) done.add(compact(table, files));
            }
        }
        return done;
    }

    private Compaction compact(Snapshot.Table table, List<DataFile> files) throws IOException {
        // Rows that tie keep the order of their inputs.
        files.sort(
                Comparator.comparing(file -> Collections.min(file.rowsByInput().keySet())));
        int version = recipes.newestVersion(
                recipes.recipe(files.getFirst().recipeVersion()).name());
        long rows = files.stream().mapToLong(DataFile::rows).sum();
        TableSchema schema = schema(recipes.recipe(version), table.schema().name(), rows);
        if (schema.hidesColumns()) {
            throw new UsageException(
                    "Cannot compact " + schema.name() + ": its recipe gives integers the encoding"
                            + " split, which Wayload cannot read back. Choose another, and run its inputs again with --reload.");
        }
        List<StagedFile> merged = restager.rewrite(files, Set.of(), schema, version, recipes);
        FileChanges changes = new FileChanges();
        files.forEach(changes::remove);
        changes.add(merged.stream().map(StagedFile::compacted).toList());
        lake.commit(changes, () -> {});
        return new Compaction(
                schema.name(),
                files.getFirst().partition(),
                rows,
                files.size(),
                merged.size(),
                files.stream().mapToLong(DataFile::bytes).sum(),
                merged.stream().mapToLong(staged -> staged.file.bytes()).sum());
    }

    /// How so many compacted rows of a table are stored.
    static TableSchema schema(Recipe recipe, String table, long rows) {
        TableSchema schema = Snapshot.schema(recipe, table).withInputColumn();
        TableRecipe read = recipe.table(table);
        if (read == null || !read.roles().anyGiven()) return schema;
        RowGroups groups = schema.rowGroups();
        return schema.with(
                new RowGroups(Math.clamp(rows / MIN_ROW_GROUPS, RowGroups.MIN_ROWS, groups.rows()), groups.filled()));
    }
}
