package dev.wayload.internal.lake;

import dev.wayload.Compaction;
import dev.wayload.UsageException;
import dev.wayload.internal.batch.RowGroups;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.Spelling;
import dev.wayload.internal.store.RecipeHistory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/// Merges each partition's files into few sorted ones, plain or packed, in a commit for each partition.
final class Compactor {
    /// A search for one trace or town reads the footer, and the row groups at its edges. Their sum is least where a
    /// group has about this many times the square root of all rows.
    private static final int GROUP_ROWS_PER_ROOT = 8;

    private final LakeWriter lake;
    private final Restager restager;
    private final RecipeHistory recipes;
    private final Snapshot snapshot;
    private final Set<Integer> outdatedInputs = new HashSet<>();

    Compactor(LakeWriter lake, Restager restager) throws IOException {
        this.lake = lake;
        this.restager = restager;
        snapshot = Snapshot.read(lake.catalog());
        recipes = snapshot.recipes();
        Set<Integer> outdated = recipes.outdated();
        for (InputRecords.Loaded input : snapshot.inputs())
            if (outdated.contains(input.recipeVersion())) outdatedInputs.add(input.id());
    }

    /// A partition that has packed files is packed as a whole.
    List<Compaction> compact() throws IOException {
        List<Compaction> done = new ArrayList<>();
        for (Snapshot.Table table : snapshot.tables()) {
            for (List<DataFile> files : partitions(table)) {
                boolean merged = (files.size() == 1 && !table.holdsTraces())
                        || files.stream().allMatch(DataFile::compacted);
                if (!merged || !files.stream().allMatch(file -> isLaidOutAs(table, file)))
                    done.add(rewrite(table, files, files.stream().anyMatch(DataFile::isPacked)));
            }
        }
        return done;
    }

    private boolean isLaidOutAs(Snapshot.Table table, DataFile file) {
        return Snapshot.schema(recipes.recipe(file.recipeVersion()), file.table())
                .withInputColumn()
                .equals(table.schema());
    }

    /// Packs or unpacks the partitions of a table that are not so yet.
    List<Compaction> setPacked(String name, boolean packed) throws IOException {
        Snapshot.Table table = named(name);
        if (packed && !table.holdsTraces()) {
            throw new UsageException("Only a table of traces can be packed. Say in the recipe which columns of " + name
                    + " hold them, as in roles: {id: ..., time: ..., lon: ..., lat: ...}, and run it once more.");
        }

        if (table.files().stream().anyMatch(this::awaitsReload))
            throw new UsageException(
                    "Some inputs of " + name + " wait for --reload. Run them first; 'wayload status' names them.");
        List<Compaction> done = new ArrayList<>();
        for (List<DataFile> files : partitions(table))
            if (files.stream().anyMatch(file -> file.isPacked() != packed)) done.add(rewrite(table, files, packed));
        return done;
    }

    private boolean awaitsReload(DataFile file) {
        return !Collections.disjoint(outdatedInputs, file.rowsByInput().keySet());
    }

    private Snapshot.Table named(String name) {
        for (Snapshot.Table table : snapshot.tables()) if (table.schema().name().equalsIgnoreCase(name)) return table;
        List<String> names =
                snapshot.tables().stream().map(table -> table.schema().name()).toList();
        throw new UsageException("The lake has no table '" + name + "'. " + Spelling.suggest(name, names));
    }

    private Collection<List<DataFile>> partitions(Snapshot.Table table) {

        Map<String, List<DataFile>> partitions = new TreeMap<>();
        for (DataFile file : table.files()) {
            if (file.isComputed() || awaitsReload(file)) continue;
            partitions.computeIfAbsent(file.partition(), _ -> new ArrayList<>()).add(file);
        }
        return partitions.values();
    }

    private Compaction rewrite(Snapshot.Table table, List<DataFile> files, boolean packed) throws IOException {
        files.sort(DataFile.BY_FIRST_INPUT);
        int version = recipes.newestVersion(
                recipes.recipe(files.getFirst().recipeVersion()).name());
        long rows = files.stream().mapToLong(DataFile::rows).sum();
        TableSchema schema = schema(recipes.recipe(version), table.schema().name(), rows);
        if (schema.hidesColumns()) {
            throw new UsageException(
                    "Cannot rewrite " + schema.name() + ": its recipe gives integers the encoding"
                            + " split, which Wayload cannot read back. Choose another, and run its inputs again with --reload.");
        }
        List<StagedFile> merged = restager.rewrite(files, Set.of(), all -> all, schema, version, recipes, packed);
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

    /// How the rows that stay of some files are stored: as they were, compacted or not.
    static TableSchema schemaOfRest(Recipe recipe, String table, long rows, boolean compacted) {
        return compacted
                ? schema(recipe, table, rows)
                : Snapshot.schema(recipe, table).withInputColumn();
    }

    /// How so many compacted rows of a table are stored.
    static TableSchema schema(Recipe recipe, String table, long rows) {
        TableSchema schema = Snapshot.schema(recipe, table).withInputColumn();
        if (!Snapshot.roles(recipe, table).anyGiven()) return schema;
        RowGroups groups = schema.rowGroups();
        return schema.with(new RowGroups(
                Math.clamp(
                        Math.round(GROUP_ROWS_PER_ROOT * Math.sqrt((double) rows)), RowGroups.MIN_ROWS, groups.rows()),
                groups.filled()));
    }
}
