package dev.wayload.internal.step;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.LongDictionary;
import dev.wayload.internal.batch.RowHashes;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.LookupRecipe;
import java.util.Arrays;
import java.util.List;

/// A lookup's rows in memory, one for each key. Once built it is only read, by any number of threads.
public final class LookupTable {
    private final TableSchema schema;
    private final int[] keyColumns;
    private final List<ColumnType> keyTypes;
    /// The hashes of the keys; an entry's number is its row.
    private final LongDictionary keys = new LongDictionary();
    private final Batch rows;
    private long repeatedKeys;

    /// Of rows with the same key the first counts. Rows with a NULL in their key are left out, since they match
    /// nothing.
    public LookupTable(LookupRecipe recipe, List<Batch> batches) {
        schema = recipe.table().schema();
        keyColumns = recipe.key().stream().mapToInt(schema::indexOf).toArray();
        keyTypes = Arrays.stream(keyColumns).mapToObj(schema::type).toList();
        CellGrid grid = new CellGrid(schema.fields().size());
        for (Batch batch : batches) {
            long[] hashes = RowHashes.of(batch, keyColumns, keyTypes).high();
            for (int row = 0; row < batch.rows(); row++) {
                if (lacksKey(batch, row)) continue;
                if (!keys.add(hashes[row])) {
                    repeatedKeys++;
                    continue;
                }
                int kept = grid.addRow();
                for (int column = 0; column < batch.columns().size(); column++)
                    grid.column(column).copy(kept, batch.column(column), row);
            }
        }
        rows = grid.takeBatch();
    }

    private boolean lacksKey(Batch batch, int row) {
        for (int column : keyColumns) if (batch.column(column).isNull(row)) return true;
        return false;
    }

    public TableSchema schema() {
        return schema;
    }

    public Batch rows() {
        return rows;
    }

    /// The rows that were left out because an earlier one had their key.
    public long repeatedKeys() {
        return repeatedKeys;
    }

    /// Adds the columns `taken` to `target`, by the values of its columns `on`.
    void addTo(Rows target, int[] on, int[] taken) {
        Batch batch = target.batch();
        long[] hashes = RowHashes.of(batch, on, keyTypes).high();
        // Each key is looked up once, and its rows share their cells.
        LongDictionary met = new LongDictionary();
        int[] cellOfRow = new int[batch.rows()];
        int[] matches = new int[16];
        long misses = 0;
        for (int row = 0; row < cellOfRow.length; row++) {
            int known = met.size();
            int cell = met.intern(hashes[row]);
            if (cell == matches.length) matches = Arrays.copyOf(matches, 2 * cell);
            if (cell == known) matches[cell] = find(hashes[row], batch, on, row);
            cellOfRow[row] = cell;
            misses += matches[cell] >>> 31;
        }
        target.misses().merge(schema.name(), misses, Long::sum);
        rows.project(taken)
                .spread(Arrays.copyOf(matches, met.size()), cellOfRow)
                .columns()
                .forEach(target::add);
    }

    private int find(long hash, Batch batch, int[] on, int row) {
        int match = keys.find(hash);
        for (int i = 0; match >= 0 && i < on.length; i++) {
            if (batch.column(on[i]).compare(keyTypes.get(i), row, rows.column(keyColumns[i]), match) != 0) return -1;
        }
        return match;
    }
}
