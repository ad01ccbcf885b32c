package dev.wayload.internal.tune;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.layout.SortedRows;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/// Keeps evenly spaced runs of a stream of rows whose length is not known. Whenever it is full, it drops every other
/// run.
final class RowSampler implements SortedRows.RowWork {
    private static final int BATCH_ROWS = 1 << 14;

    private final int runRows;
    private final int maxRows;
    private final long maxBytes;
    private final CellGrid grid;
    private final List<Batch> batches = new ArrayList<>();
    private long seenRows;
    private long stride = 1;
    private int keptRows;
    private long keptBytes;

    RowSampler(int columns, int runRows, int maxRows, long maxBytes) {
        this.runRows = runRows;
        this.maxRows = maxRows;
        this.maxBytes = maxBytes;
        grid = new CellGrid(columns);
    }

    @Override
    public void run(Batch batch, int row) {
        long place = seenRows++;
        long run = place / runRows;
        if (place % runRows == 0 && isWanted(run) && keptRows > runRows && isFull()) thin();
        if (!isWanted(run)) return;
        int copy = grid.addRow();
        for (int column = 0; column < batch.columns().size(); column++)
            grid.column(column).copy(copy, batch.column(column), row);
        keptRows++;
        if (grid.rows() == BATCH_ROWS) keep(grid.takeBatch());
    }

    private boolean isWanted(long run) {
        return (run & (stride - 1)) == 0;
    }

    private boolean isFull() {
        return keptRows + runRows > maxRows || keptBytes > maxBytes;
    }

    private void thin() {
        List<Batch> all = batches();
        batches.clear();
        keptBytes = 0;
        keptRows = 0;
        int passed = 0;
        for (Batch batch : all) {
            int first = passed;
            int[] chosen = IntStream.range(0, batch.rows())
                    .filter(row -> (first + row) / runRows % 2 == 0)
                    .toArray();
            keep(batch.copy(chosen));
            keptRows += chosen.length;
            passed += batch.rows();
        }
        stride *= 2;
    }

    private void keep(Batch batch) {
        if (batch.rows() == 0) return;
        batches.add(batch);
        keptBytes += batch.retainedBytes();
    }

    /// None is empty.
    List<Batch> batches() {
        if (grid.rows() > 0) keep(grid.takeBatch());
        return List.copyOf(batches);
    }
}
