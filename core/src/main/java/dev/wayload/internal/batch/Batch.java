package dev.wayload.internal.batch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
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
        return from == 0 && to == rows ? this : select(IntStream.range(from, to).toArray());
    }

    /// The given rows, sharing this batch's cells.
    public Batch select(int[] chosen) {
        IdentityHashMap<int @Nullable [], int[]> indexes = new IdentityHashMap<>();
        List<Column> parts = new ArrayList<>(columns.size());
        for (Column column : columns) {
            int[] cellOfRow = indexes.computeIfAbsent(column.cellOfRow(), _ -> {
                int[] cells = new int[chosen.length];
                for (int row = 0; row < cells.length; row++) cells[row] = column.cell(chosen[row]);
                return cells;
            });
            parts.add(new Column(column.cells(), column.texts(), cellOfRow));
        }
        return new Batch(chosen.length, parts);
    }

    /// The rows for which `keeps` holds, sharing this batch's cells. It is asked about each row once, in order.
    public Batch where(IntPredicate keeps) {
        int[] kept = rowsWhere(keeps);
        return kept.length == rows ? this : select(kept);
    }

    public int[] rowsWhere(IntPredicate keeps) {
        int[] kept = new int[rows];
        int count = 0;
        for (int row = 0; row < rows; row++) if (keeps.test(row)) kept[count++] = row;
        return count == rows ? kept : Arrays.copyOf(kept, count);
    }

    /// The given rows in cells of their own, so that the others' memory is freed. Row -1 is all NULL.
    public Batch copy(int[] chosen) {
        CellGrid grid = new CellGrid(columns.size());
        grid.addRows(chosen.length);
        for (int column = 0; column < columns.size(); column++) {
            for (int row = 0; row < chosen.length; row++) {
                if (chosen[row] >= 0) grid.column(column).copy(row, columns.get(column), chosen[row]);
            }
        }
        return grid.takeBatch();
    }

    /// A batch whose rows point at a [#copy] of the chosen ones, as the result of a join does.
    public Batch spread(int[] chosen, int[] choiceOfRow) {
        List<Column> parts = new ArrayList<>(columns.size());
        for (Column column : copy(chosen).columns) parts.add(new Column(column.cells(), column.texts(), choiceOfRow));
        return new Batch(choiceOfRow.length, parts);
    }

    /// These rows with only the given columns.
    public Batch project(int[] chosen) {
        List<Column> parts = new ArrayList<>(chosen.length);
        for (int column : chosen) parts.add(columns.get(column));
        return new Batch(rows, parts);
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
