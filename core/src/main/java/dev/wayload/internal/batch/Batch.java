package dev.wayload.internal.batch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Some rows of one table, as columns in the order of its schema.
public record Batch(int rows, List<Column> columns) {
    public Column column(int index) {
        return columns.get(index);
    }

    /// These rows with one more column, which has the same value in all of them.
    public Batch withConstant(long value) {
        List<Column> wider = new ArrayList<>(columns);
        wider.add(new Column(PackedLongs.constant(value, rows), Texts.NONE, null));
        return new Batch(rows, wider);
    }

    /// The rows in `[from, to)`, sharing this batch's cells.
    public Batch slice(int from, int to) {
        if (from == 0 && to == rows) return this;
        IdentityHashMap<int @Nullable [], int[]> sliced = new IdentityHashMap<>();
        List<Column> parts = new ArrayList<>(columns.size());
        for (Column column : columns) {
            int[] cellOfRow = sliced.computeIfAbsent(column.cellOfRow(), _ -> {
                int[] cells = new int[to - from];
                Arrays.setAll(cells, row -> column.cell(from + row));
                return cells;
            });
            parts.add(new Column(column.cells(), column.texts(), cellOfRow));
        }
        return new Batch(to - from, parts);
    }

    public long retainedBytes() {
        Set<int @Nullable []> indexes = Collections.newSetFromMap(new IdentityHashMap<>());
        long bytes = 64;
        for (Column column : columns) {
            bytes += 32 + column.cells().retainedBytes() + column.texts().retainedBytes();
            if (column.cellOfRow() != null && indexes.add(column.cellOfRow())) bytes += (long) rows * Integer.BYTES;
        }
        return bytes;
    }
}
