package dev.wayload.internal.step;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.format.RowProblems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/// A batch on its way through the steps, with what has become of the rows that it has lost.
public final class Rows {
    private Batch batch;
    /// Each row's place in the batch as it was decoded; null while none is lost.
    private int @Nullable [] origins;
    private final RowProblems rejected = new RowProblems();
    private final Map<String, Long> misses = new HashMap<>();
    private final long[] seen;
    private long filtered;
    private long duplicates;

    Rows(Batch batch, int steps) {
        this.batch = batch;
        seen = new long[steps];
    }

    /// How many rows each step was given.
    public long[] seen() {
        return seen;
    }

    /// A row's place in the batch as it was decoded.
    int origin(int row) {
        return origins == null ? row : origins[row];
    }

    public Batch batch() {
        return batch;
    }

    /// By their places in the batch as it was decoded.
    public RowProblems rejected() {
        return rejected;
    }

    /// By lookup, the rows that it had nothing for.
    public Map<String, Long> misses() {
        return misses;
    }

    public long filtered() {
        return filtered;
    }

    public long duplicates() {
        return duplicates;
    }

    /// Replaces a column, or adds the next one.
    void set(int index, Column column) {
        List<Column> columns = new ArrayList<>(batch.columns());
        if (index == columns.size()) columns.add(column);
        else columns.set(index, column);
        batch = new Batch(batch.rows(), columns);
    }

    void add(Column column) {
        set(batch.columns().size(), column);
    }

    void project(int[] columns) {
        batch = batch.project(columns);
    }

    void filter(IntPredicate keeps) {
        filtered += keep(keeps);
    }

    void dropDuplicates(IntPredicate isFirst) {
        duplicates += keep(isFirst);
    }

    void reject(RowProblems problems) {
        if (problems.isEmpty()) return;
        boolean[] lost = new boolean[batch.rows()];
        problems.all().forEach((row, problem) -> {
            lost[row] = true;
            rejected.add(origin(row), problem);
        });
        keep(row -> !lost[row]);
    }

    /// Asks about each row once, in order, and returns how many are lost.
    private int keep(IntPredicate keeps) {
        int[] kept = batch.rowsWhere(keeps);
        int count = kept.length;
        int lost = batch.rows() - count;
        if (lost == 0) return 0;
        batch = lost > count ? batch.copy(kept) : batch.select(kept);
        if (origins != null) for (int row = 0; row < count; row++) kept[row] = origins[kept[row]];
        origins = kept;
        return lost;
    }
}
