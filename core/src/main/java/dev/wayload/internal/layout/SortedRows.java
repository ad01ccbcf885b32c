package dev.wayload.internal.layout;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.PackedLongs;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Batches seen in partition and sort order. Nothing is moved: each column is gathered when it is asked for.
public final class SortedRows {
    /// Columns worked on at once. Each needs scratch space for all its cells, which [#workingBytes] allows for.
    private static final int COLUMNS_AT_ONCE = 4;

    private static final int CELL_BYTES = Long.BYTES;

    private static final int ROW_BYTES = 4 * Integer.BYTES;

    private final TableSchema schema;
    private final List<Batch> batches;
    private final Workers workers;
    private final int rows;
    private final @Nullable CodedColumn[] keyColumns;
    /// For each column, the first one whose rows point at cells in the same way.
    private final int[] sharesIndexWith;
    /// For each such first column, the cell of each row: in batch order while sorting, then in sorted order.
    private final int[] @Nullable [] cellIndexes;

    private final List<Integer> partitionStarts = new ArrayList<>();

    private final List<Integer> filledStarts = new ArrayList<>();
    private @Nullable Arrangement arrangement;

    /// The row at each place, counted over all batches.
    private int[] order = {};

    public interface RowWork {
        void run(Batch batch, int row) throws IOException;
    }

    public interface ColumnWork {
        void run(int column, SortedColumn values) throws IOException;
    }

    /// The rows of one column in sorted order.
    public record SortedColumn(CodedColumn coded, int[] cellOfPlace) {
        /// Puts the codes of the places in `[from, to)` at the start of `codes`.
        public void copyCodes(int from, int to, int[] codes) {
            coded.gather(cellOfPlace, from, to, codes, 0);
        }
    }

    /// @param batches at least one, and none empty
    public SortedRows(TableSchema schema, List<Batch> batches, Workers workers) throws IOException {
        this.schema = schema;
        this.batches = List.copyOf(batches); // a sink may go on reading after its caller has moved on
        this.workers = workers;
        int count = 0;
        for (Batch batch : batches) count += batch.rows();
        rows = count;
        int width = schema.fields().size();
        keyColumns = new CodedColumn[width];
        sharesIndexWith = new int[width];
        cellIndexes = new int[width][];
        for (int column = 0; column < width; column++) {
            while (!sameIndex(sharesIndexWith[column], column)) sharesIndexWith[column]++;
        }
        sort();
    }

    /// An upper estimate of the memory that `batch` needs from when it is held until it is sorted and written.
    public static long workingBytes(Batch batch, TableSchema schema, Workers workers) {
        int cells = 0;
        long texts = 0;
        for (Column column : batch.columns()) {
            cells = Math.max(cells, column.cells().count());
            texts += column.texts().size();
        }
        // Sorting takes about as much as two columns, and is over before they start.
        long scratch = (long) CELL_BYTES * Math.clamp(workers.count(), 2, COLUMNS_AT_ONCE) * cells;
        int[] keys = schema.keyColumns();
        for (int key = 0; key < keys.length; key++) {
            PackedLongs values = batch.column(keys[key]).cells();
            // Partitions are few, so their codes are short.
            if (values.width() > 0)
                scratch += (long) (key < schema.partition().size() ? Character.BYTES : CELL_BYTES) * values.count();
        }
        return batch.retainedBytes() * 5 / 4 + (long) ROW_BYTES * batch.rows() + scratch + 64 * texts;
    }

    /// An upper estimate of [#workingBytes] once the rows have been reordered, and no longer share cells or texts.
    static long unsharedBytes(List<Batch> batches) {
        long bytes = 0;
        for (Batch batch : batches) {
            long rowBytes = ROW_BYTES + CELL_BYTES * COLUMNS_AT_ONCE;
            for (Column column : batch.columns()) {
                rowBytes += Long.BYTES
                        + column.texts().bytes().length
                                / Math.max(1, column.texts().size());
            }
            bytes += rowBytes * batch.rows();
        }
        return bytes;
    }

    public int rows() {
        return rows;
    }

    /// The rows as they were given.
    public List<Batch> unsorted() {
        return batches;
    }

    /// Where each partition starts, followed by the number of rows.
    public List<Integer> partitionStarts() {
        return partitionStarts;
    }

    /// Where a row group must start, followed by the number of rows.
    public List<Integer> groupBreaks() {
        return filledStarts.isEmpty() ? partitionStarts : filledStarts;
    }

    /// A column of the partition or the sort order.
    public SortedColumn keyColumn(int column) {
        return sorted(column, requireNonNull(keyColumns[column]));
    }

    public void forEachColumn(ColumnWork work) throws IOException {
        workers.forEach(
                keyColumns.length,
                COLUMNS_AT_ONCE,
                column -> work.run(column, column(column, CodedColumn.Use.STORING)));
    }

    /// One column, with no dictionary for numbers. It may be asked for on any thread, and more than once.
    public SortedColumn columnToSend(int column) {
        return column(column, CodedColumn.Use.SENDING);
    }

    private SortedColumn column(int column, CodedColumn.Use use) {
        CodedColumn key = keyColumns[column];
        if (key != null) return sorted(column, key);
        if (arrangement == null || !isDirect(column)) return sorted(column, code(column, use, null));
        return new SortedColumn(code(column, use, arrangement.rowsOfBatches()), arrangement.cellOfPlace());
    }

    public boolean isAllNull(int column) {
        return batches.stream().allMatch(batch -> batch.column(column).cells().isAllNull());
    }

    /// Visits the rows in order where they lie, for a target that takes whole rows. It needs no scratch space.
    public void forEachRow(RowWork work) throws IOException {
        int[] starts = new int[batches.size()];
        for (int batch = 1; batch < starts.length; batch++)
            starts[batch] = starts[batch - 1] + batches.get(batch - 1).rows();
        for (int place = 0; place < rows; place++) {
            int found = Arrays.binarySearch(starts, order[place]);
            int batch = found >= 0 ? found : -found - 2;
            work.run(batches.get(batch), order[place] - starts[batch]);
        }
    }

    private SortedColumn sorted(int column, CodedColumn coded) {
        return new SortedColumn(coded, requireNonNull(cellIndexes[sharesIndexWith[column]]));
    }

    private void sort() throws IOException {
        int[] keys = schema.keyColumns();
        workers.forEach(keys.length + cellIndexes.length, COLUMNS_AT_ONCE, task -> {
            int column = task - keys.length;
            if (column < 0) keyColumns[keys[task]] = code(keys[task], CodedColumn.Use.SORTING, null);
            else if (sharesIndexWith[column] == column) cellIndexes[column] = joinIndexes(column);
        });
        RowSorter sorter = new RowSorter(rows);
        int partitionKeys = schema.partition().size();
        for (int key = 0; key < partitionKeys; key++) refine(sorter, keys[key]);
        for (int start = 0; start < rows; start = sorter.nextGroup(start + 1)) partitionStarts.add(start);
        partitionStarts.add(rows);
        for (int key = partitionKeys; key < keys.length; key++) {
            refine(sorter, keys[key]);
            if (key == partitionKeys && schema.rowGroups().filled()) fillGroups(sorter);
        }
        order = sorter.order();
        // Memory that has not been touched yet is slow to get, so each index is written over one that is done with.
        int[] spare = sorter.spentKeys();
        for (int column = 0; column < cellIndexes.length; column++) {
            if (sharesIndexWith[column] != column) continue;
            int[] cellOfRow = cellIndexes[column];
            int[] cellOfPlace = cellOfRow == null ? sorter.order() : spare;
            cellIndexes[column] = cellOfPlace;
            if (cellOfRow == null) continue;
            workers.forEach(ranges(), ranges(), range -> {
                int from = rangeStart(range);
                Codes.gather(cellOfRow, sorter.order(), from, rangeStart(range + 1), cellOfPlace, from);
            });
            spare = cellOfRow;
        }
        if (IntStream.range(0, keyColumns.length)
                        .filter(this::gainsByArrangement)
                        .count()
                > 1) {
            arrangement = Arrangement.of(batches, sorter.order(), spare);
        }
    }

    /// Joins neighbouring values of the first sort column while they fit into one row group.
    private void fillGroups(RowSorter sorter) {
        for (int partition = 1; partition < partitionStarts.size(); partition++) {
            int end = partitionStarts.get(partition);
            for (int start = partitionStarts.get(partition - 1); start < end; ) {
                filledStarts.add(start);
                start = sorter.joinGroups(start, (int)
                        Math.min(end, (long) start + schema.rowGroups().rows()));
            }
        }
        filledStarts.add(rows);
    }

    private boolean gainsByArrangement(int column) {
        return rows >= Arrangement.MIN_ROWS
                && keyColumns[column] == null
                && isDirect(column)
                && batches.getFirst().column(column).cells().width() > 0;
    }

    private int ranges() {
        return Math.clamp(rows >> 16, 1, workers.count() * 8);
    }

    private int rangeStart(int range) {
        return (int) ((long) rows * range / ranges());
    }

    private void refine(RowSorter sorter, int column) throws IOException {
        int[] cellOfRow = cellIndexes[sharesIndexWith[column]];
        CodedColumn coded = requireNonNull(keyColumns[column]);
        for (int[] keyOfCode : SortKeys.of(coded)) {
            RowSorter.KeySource source = (order, from, to, keys) -> {
                if (cellOfRow != null) Codes.gather(cellOfRow, order, from, to, keys, from);
                coded.gather(cellOfRow != null ? keys : order, from, to, keys, from);
                Codes.gather(keyOfCode, keys, from, to, keys, from);
            };
            int ranges = ranges();
            int[] bounds = new int[ranges + 1];
            for (int range = 1; range <= ranges; range++) {
                bounds[range] = sorter.nextGroup(Math.max(bounds[range - 1], rangeStart(range)));
            }
            workers.forEach(ranges, ranges, range -> sorter.refine(source, bounds[range], bounds[range + 1]));
        }
    }

    private CodedColumn code(int column, CodedColumn.Use use, int @Nullable [] cellOrder) {
        List<Column> parts = new ArrayList<>(batches.size());
        for (Batch batch : batches) parts.add(batch.column(column));
        return new CodedColumn(schema.type(column), parts, use, cellOrder);
    }

    @SuppressWarnings("ReferenceEquality") // columns of one scope share the very array
    private boolean sameIndex(int left, int right) {
        for (Batch batch : batches) {
            Column one = batch.column(left);
            Column other = batch.column(right);
            if (one.cellOfRow() != other.cellOfRow()
                    || one.cells().count() != other.cells().count()) return false;
        }
        return true;
    }

    private boolean isDirect(int column) {
        for (Batch batch : batches) if (batch.column(column).cellOfRow() != null) return false;
        return true;
    }

    /// Each row's cell, counted over all batches; null if row and cell are the same throughout.
    private int @Nullable [] joinIndexes(int column) {
        if (isDirect(column)) return null;
        int[] cellOfRow = new int[rows];
        int firstRow = 0;
        int firstCell = 0;
        for (Batch batch : batches) {
            Column part = batch.column(column);
            part.copyCells(batch.rows(), firstCell, cellOfRow, firstRow);
            firstRow += batch.rows();
            firstCell += part.cells().count();
        }
        return cellOfRow;
    }
}
