package dev.wayload.internal.lake;

import static java.util.stream.Collectors.joining;

import dev.wayload.WayloadException;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.RowGroups;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.TableSorter;
import dev.wayload.internal.sql.RowReader;
import dev.wayload.internal.store.RecipeHistory;
import dev.wayload.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/// Sorts and stages rows that the lake has already, or that are computed from them.
final class Restager implements Closeable {
    /// More at once would leave each too little memory.
    private static final int MAX_SIDE_BY_SIDE = 4;

    final RowReader reader;
    /// The files that this command has written in place of ones that a removed input shared.
    final Set<String> rewritten = new HashSet<>();

    private final LakeWriter lake;
    private final Workers workers;
    private final long laneBytes;

    interface Rows {
        void into(RowReader.Sink sink) throws IOException;
    }

    interface Work {
        void run(int index, Restager restager) throws IOException;
    }

    Restager(LakeWriter lake, Workers workers, long laneBytes) {
        this(lake, workers, laneBytes, new RowReader(TableScan::openDuckDb));
    }

    private Restager(LakeWriter lake, Workers workers, long laneBytes, RowReader reader) {
        this.reader = reader;
        this.lake = lake;
        this.workers = workers;
        this.laneBytes = laneBytes;
    }

    /// Runs `work` for each index below `count`, several at once. Each is given a restager with its share of the
    /// memory.
    void forEach(int count, Work work) throws IOException {
        int width = Math.clamp(Math.min(count, workers.count()), 1, MAX_SIDE_BY_SIDE);
        Restager share = new Restager(lake, workers, laneBytes / width, reader);
        workers.forEach(count, width, index -> work.run(index, share));
    }

    /// Stages rows in little memory, since a run may be reading its next input.
    ///
    /// @param schema with the input column
    List<StagedFile> stage(TableSchema schema, int recipeVersion, Rows rows) throws IOException {
        return stage(new TableStager(schema, recipeVersion, lake.staging()), schema, laneBytes / 8, false, rows);
    }

    /// @param inOrder whether the rows come sorted, and so need no spill
    private List<StagedFile> stage(TableStager stager, TableSchema schema, long budgetBytes, boolean inOrder, Rows rows)
            throws IOException {
        try (stager;
                TableSorter sorter = new TableSorter(schema, workers, lake.staging(), budgetBytes)) {
            rows.into(
                    !inOrder
                            ? sorter::addOrSpill
                            : batch -> {
                                sorter.add(batch);
                                if (sorter.heldBytes() > budgetBytes) sorter.drain(stager);
                            });
            sorter.drain(stager);
            return stager.finish();
        }
    }

    /// Stages the rows of some files of one table anew, but for those of the inputs `dropped`.
    ///
    /// @param staying chooses among the other rows
    /// @param schema with the input column; it has every column of the files
    List<StagedFile> rewrite(
            List<DataFile> files,
            Set<Integer> dropped,
            UnaryOperator<Batch> staying,
            TableSchema schema,
            int recipeVersion,
            RecipeHistory recipes,
            boolean packed)
            throws IOException {
        String kept = dropped.stream().map(String::valueOf).collect(joining(", ", " WHERE _input NOT IN (", ")"));
        Rows rows = sink -> {
            for (DataFile file : files) {
                requireIntact(file);
                String scan = TableScan.of(recipes, schema, List.of(file), lake.storage());
                reader.read(
                        "FROM (" + scan + ")" + (dropped.isEmpty() ? "" : kept),
                        schema.fields(),
                        file.rowsBut(dropped),
                        batch -> sink.accept(staying.apply(batch)));
            }
        };
        TableSchema first = Snapshot.schema(recipes.recipe(files.getFirst().recipeVersion()), schema.name());
        boolean inOrder = files.size() == 1
                && first.sort().equals(schema.sort())
                && !first.rowGroups().filled()
                && !schema.rowGroups().filled();
        // Blocks that are being decoded or encoded take memory beside the sort.
        long budgetBytes = packed || files.stream().anyMatch(DataFile::isPacked) ? laneBytes / 2 : laneBytes;
        if (!packed)
            return stage(new TableStager(schema, recipeVersion, lake.staging()), schema, budgetBytes, inOrder, rows);
        int blockRows =
                PackedGroups.blockRows(files.stream().mapToLong(DataFile::rows).sum());
        TableSchema blocks =
                schema.with(new RowGroups(blockRows, schema.rowGroups().filled()));
        int threads = Math.clamp(laneBytes / 3 / PackedGroups.WORKING_BYTES_PER_ROW / blockRows, 1, workers.count());
        GroupFormat format = new PackedGroups(
                blocks, Snapshot.roles(recipes.recipe(recipeVersion), schema.name()), workers, threads);
        return stage(
                new TableStager(blocks, recipeVersion, lake.staging(), format), blocks, budgetBytes, inOrder, rows);
    }

    /// What is computed from a damaged file would get a fresh checksum.
    void requireIntact(DataFile file) throws IOException {
        String damage = LakeVerifier.damage(file, lake.storage());
        if (damage == null) return;
        throw new WayloadException(damage + " Restore it, or follow the remedy that 'wayload verify' names.");
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
