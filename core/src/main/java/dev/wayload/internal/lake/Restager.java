package dev.wayload.internal.lake;

import static java.util.stream.Collectors.joining;

import dev.wayload.WayloadException;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.TableSorter;
import dev.wayload.internal.sql.RowReader;
import dev.wayload.internal.store.RecipeHistory;
import dev.wayload.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/// Sorts and stages rows that the lake has already, or that are computed from them.
final class Restager implements Closeable {
    final RowReader reader = new RowReader();
    private final LakeWriter lake;
    private final Workers workers;
    private final long laneBytes;

    interface Rows {
        void into(RowReader.Sink sink) throws IOException;
    }

    Restager(LakeWriter lake, Workers workers, long laneBytes) {
        this.lake = lake;
        this.workers = workers;
        this.laneBytes = laneBytes;
    }

    /// Stages rows in little memory, since a run may be reading its next input.
    ///
    /// @param schema with the input column
    List<StagedFile> stage(TableSchema schema, int recipeVersion, Rows rows) throws IOException {
        return stage(schema, recipeVersion, laneBytes / 8, rows);
    }

    private List<StagedFile> stage(TableSchema schema, int recipeVersion, long budgetBytes, Rows rows)
            throws IOException {
        try (TableSorter sorter = new TableSorter(schema, workers, lake.staging(), budgetBytes);
                TableStager stager = new TableStager(schema, recipeVersion, lake.staging())) {
            rows.into(sorter::addOrSpill);
            sorter.drain(stager);
            return stager.finish();
        }
    }

    /// Stages the rows of some files of one table anew, but for those of the inputs `dropped`.
    ///
    /// @param schema with the input column; it has every column of the files
    List<StagedFile> rewrite(
            List<DataFile> files, Set<Integer> dropped, TableSchema schema, int recipeVersion, RecipeHistory recipes)
            throws IOException {
        String kept = dropped.stream().map(id -> " AND _input <> " + id).collect(joining("", " WHERE true", ""));
        return stage(schema, recipeVersion, laneBytes, sink -> {
            for (DataFile file : files) {
                requireIntact(file);
                String scan = TableScan.of(recipes, schema, List.of(file), lake.storage());
                reader.read("FROM (" + scan + ")" + kept, schema.fields(), file.rowsBut(dropped), sink);
            }
        });
    }

    /// What is computed from a damaged file would get a fresh checksum.
    void requireIntact(DataFile file) throws IOException {
        String damage = LakeVerifier.damage(file, lake.storage());
        if (damage == null) return;
        throw new WayloadException(damage + " Restore it, or unload all inputs that share it, by the numbers "
                + file.rowsByInput().keySet() + ".");
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
