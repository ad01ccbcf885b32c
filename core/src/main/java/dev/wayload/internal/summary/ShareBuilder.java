package dev.wayload.internal.summary;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.Accumulator;
import dev.wayload.internal.recipe.Summary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/// Sums up rows into an input's share of one summary. A share may hold a group more than once, so a builder that has
/// grown too large can be swapped for a new one.
public final class ShareBuilder {
    private static final int BATCH_ROWS = 1 << 15;

    private final Summary summary;
    private final List<Operand> keys = new ArrayList<>();
    private final Map<String, Operand> operands = new LinkedHashMap<>();
    private final List<Fold> folds = new ArrayList<>();
    /// Each key's values, and last the bits of those that are NULL.
    private final long[][] keyWords;

    private final GroupTable groups;

    /// @param source the columns of the rows, as the steps leave them
    public ShareBuilder(Summary summary, TableSchema source) {
        this.summary = summary;
        for (TableSchema.Field key : summary.by()) keys.add(new Operand(source, key.name()));
        keyWords = new long[keys.size() + 1][];
        Arrays.setAll(keyWords, key -> key < keys.size() ? keys.get(key).values : new long[Operand.BLOCK_ROWS]);
        long[] blank = new long[keyWords.length];
        for (Accumulator accumulator : summary.accumulators()) {
            List<Operand> inputs = accumulator.inputs().stream()
                    .map(input -> operands.computeIfAbsent(input.name(), name -> new Operand(source, name)))
                    .toList();
            folds.add(Fold.of(accumulator, inputs, blank.length));
            blank = LongStream.concat(
                            Arrays.stream(blank), Arrays.stream(folds.getLast().blank()))
                    .toArray();
        }

        groups = new GroupTable(keyWords.length, blank);
    }

    public void add(Batch batch) {
        if (batch.rows() == 0) return;
        List<Operand> all = all();
        for (Operand operand : all) operand.start(batch);
        int[] starts = new int[Operand.BLOCK_ROWS];
        for (int from = 0; from < batch.rows(); from += starts.length) {
            int rows = Math.min(starts.length, batch.rows() - from);
            for (Operand operand : all) operand.read(from, rows);
            markNullKeys(rows);
            groups.find(keyWords, rows, starts);
            for (Fold fold : folds) fold.add(groups.records(), starts, rows);
        }
    }

    private List<Operand> all() {
        return Stream.concat(keys.stream(), operands.values().stream()).toList();
    }

    private void markNullKeys(int rows) {
        long[] nulls = keyWords[keys.size()];
        Arrays.fill(nulls, 0);
        for (int key = 0; key < keys.size(); key++) {
            Operand operand = keys.get(key);
            for (int row = 0; operand.hasNulls() && row < rows; row++) {
                if (!operand.isNull(row)) continue;
                nulls[row] |= 1L << key;
                operand.values[row] = 0;
            }
        }
    }

    public long retainedBytes() {
        return groups.retainedBytes()
                + all().stream().mapToLong(Operand::retainedBytes).sum();
    }

    /// Hands over the groups, as rows of [Summary#shares].
    public void finish(Consumer<Batch> sink) {
        CellGrid grid = new CellGrid(summary.shares().fields().size());
        int[] widths = summary.accumulators().stream()
                .mapToInt(accumulator -> accumulator.fields().size())
                .toArray();
        long[] records = groups.records();
        for (int group = 0; group < groups.size(); group++) {
            int start = groups.start(group);
            long nullKeys = records[start + keys.size()];
            if (summary.register() && nullKeys != 0) continue; // a row without a value has no number to list
            int row = grid.addRow();
            for (int key = 0; key < keys.size(); key++) {
                if ((nullKeys >>> key & 1) == 0) keys.get(key).write(records[start + key], grid.column(key), row);
            }
            for (int fold = 0, column = keys.size(); fold < widths.length; column += widths[fold++])
                folds.get(fold).write(records, start, grid, row, column);
            if (grid.rows() == BATCH_ROWS) sink.accept(grid.takeBatch());
        }
        if (grid.rows() > 0) sink.accept(grid.takeBatch());
    }
}
