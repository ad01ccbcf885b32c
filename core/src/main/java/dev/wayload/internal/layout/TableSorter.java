package dev.wayload.internal.layout;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.RowGroups;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/// Collects one table's batches, spills them when told to, and hands all rows on in order. The sort is stable, so the
/// order does not depend on memory or cores.
public final class TableSorter implements Closeable {
    /// The most files merged at once. Blocks are sized so that one of each takes half of the budget.
    private static final int MERGE_WIDTH = 64;

    /// A sink that asks for runs may still be at work on two while the next is sorted.
    private static final int RUNS_HELD = 3;

    private final TableSchema declared;
    /// Spills are merged by all keys, so row groups are filled only on the way out.
    private final TableSchema schema;
    private final Workers workers;
    private final Path spillFolder;
    private final long budgetBytes;
    private final List<Batch> held = new ArrayList<>();
    private final List<SpillFile> spills = new ArrayList<>();
    /// For each spill, how many merges its rows have been through.
    private final List<Integer> generations = new ArrayList<>();

    private long heldBytes;

    public interface Sink {
        /// Receives rows that follow all earlier ones, unless it has asked for shorter runs.
        void write(SortedRows rows) throws IOException;
    }

    public TableSorter(TableSchema schema, Workers workers, Path spillFolder, long budgetBytes) {
        declared = schema;
        this.schema = schema.with(RowGroups.USUAL);
        this.workers = workers;
        this.spillFolder = spillFolder;
        this.budgetBytes = budgetBytes;
    }

    public void add(Batch batch) {
        if (batch.rows() == 0) return;
        held.add(batch);
        heldBytes += SortedRows.workingBytes(batch, schema, workers);
    }

    /// As [#add], for a sorter that has its budget to itself.
    public void addOrSpill(Batch batch) throws IOException {
        add(batch);
        if (heldBytes > budgetBytes) spill();
    }

    /// The memory that the rows not yet spilled will need.
    public long heldBytes() {
        return heldBytes;
    }

    public boolean hasSpilled() {
        return !spills.isEmpty();
    }

    /// Hands over the rows not yet spilled, unsorted.
    public List<Batch> takeHeld() {
        List<Batch> batches = List.copyOf(held);
        held.clear();
        heldBytes = 0;
        return batches;
    }

    public void spill() throws IOException {
        if (held.isEmpty()) return;
        append(newSpill(0), takeHeld());
        // Merging like a counter carries keeps open files few, and rewrites a row once per factor of the width.
        for (int first; (first = spills.size() - MERGE_WIDTH) >= 0; ) {
            if (!generations.get(first).equals(generations.getLast())) break;
            mergeLast(MERGE_WIDTH);
        }
    }

    /// Hands on every row that `stored` keeps.
    ///
    /// @param stored adds the input column
    /// @param runRows about how many need be in order among themselves
    public void drain(UnaryOperator<Batch> stored, int runRows, Sink sink) throws IOException {
        drain(declared.withInputColumn(), stored, runRows, sink);
    }

    /// Hands on every row as it is.
    public void drain(Sink sink) throws IOException {
        drain(declared, batch -> batch, Integer.MAX_VALUE, sink);
    }

    private void drain(TableSchema stored, UnaryOperator<Batch> complete, int runRows, Sink sink) throws IOException {
        boolean inRuns = runRows < Integer.MAX_VALUE;
        if (hasSpilled()) spill();
        while (spills.size() > MERGE_WIDTH) mergeLast(Math.min(MERGE_WIDTH, spills.size() - MERGE_WIDTH + 1));
        SpillMerger merger = new SpillMerger(schema, workers, spills);
        List<Batch> batches = new ArrayList<>(takeHeld());
        while (!batches.isEmpty() || batches.addAll(merger.next(inRuns ? budgetBytes / RUNS_HELD : budgetBytes))) {
            batches.replaceAll(complete);
            batches.removeIf(batch -> batch.rows() == 0);
            while (!batches.isEmpty()) {
                List<Batch> run = batches.subList(0, inRuns ? runLength(batches, runRows) : batches.size());
                sink.write(new SortedRows(stored, run, workers));
                run.clear();
            }
        }
        close();
    }

    private int runLength(List<Batch> batches, int runRows) {
        int count = 0;
        for (long rows = 0, bytes = 0;
                count < batches.size() && rows < runRows && bytes < budgetBytes / RUNS_HELD;
                count++) {
            rows += batches.get(count).rows();
            bytes += SortedRows.workingBytes(batches.get(count), schema, workers);
        }
        return count;
    }

    private void mergeLast(int count) throws IOException {
        int first = spills.size() - count;
        SpillMerger merger = new SpillMerger(schema, workers, spills.subList(first, first + count));
        SpillFile merged = newSpill(generations.get(first) + 1);
        for (List<Batch> batches = new ArrayList<>(); batches.addAll(merger.next(budgetBytes)); batches.clear()) {
            append(merged, batches);
        }
        List<SpillFile> done = spills.subList(first, first + count);
        for (SpillFile spill : done) spill.close();
        done.clear();
        generations.subList(first, first + count).clear();
    }

    private SpillFile newSpill(int generation) throws IOException {
        spills.add(new SpillFile(spillFolder));
        generations.add(generation);
        return spills.getLast();
    }

    private void append(SpillFile file, List<Batch> batches) throws IOException {
        SortedRows rows = new SortedRows(schema, batches, workers);
        long rowBytes = SortedRows.unsharedBytes(batches) / rows.rows() + 1;
        int blockRows = Math.clamp(budgetBytes / (2 * MERGE_WIDTH) / rowBytes, 1, 1 << 16);
        file.append(rows, schema.fields().size(), blockRows);
    }

    @Override
    public void close() throws IOException {
        for (SpillFile spill : spills) spill.close();
        spills.clear();
        generations.clear();
    }
}
