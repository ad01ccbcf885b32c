package dev.wayload.internal.backup;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.parquet.ColumnEncoder;
import dev.wayload.internal.parquet.EncodedChunk;
import dev.wayload.internal.parquet.PageCodec;
import dev.wayload.internal.parquet.ParquetWriter;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Sorts a group of rows, and writes it.
///
/// Some devices send single-precision numbers, which then get printed as doubles. Where such rows are mixed with others
/// they get a row group of their own, since each kind compresses best in another encoding: on a fleet's coordinates
/// that saves a fifth.
final class GroupEncoder {
    /// Fewer rows do not pay for a row group's dictionaries.
    private static final int MIN_PART_ROWS = 1 << 14;

    private GroupEncoder() {}

    /// @param batches with the columns of [CsvTable#stored]
    static void write(
            List<TableSchema.Field> fields,
            List<Batch> batches,
            PageCodec codec,
            Workers workers,
            ParquetWriter parquet)
            throws IOException {
        TableSchema stored = CsvTable.stored(fields, KeyChooser.choose(fields, batches, workers));
        int width = stored.fields().size();
        SortedRows sorted = sort(stored, batches, workers);
        List<Integer> starts = sorted.partitionStarts();
        EncodedChunk[][] chunks = new EncodedChunk[starts.size() - 1][width];
        sorted.forEachColumn((column, values) -> {
            for (int part = 0; column < width && part < chunks.length; part++) {
                int[] cells = Arrays.copyOfRange(values.cellOfPlace(), starts.get(part), starts.get(part + 1));
                try (ColumnEncoder encoder =
                        new ColumnEncoder(new SortedRows.SortedColumn(values.coded(), cells), cells.length, codec)) {
                    chunks[part][column] = encoder.encode(0, cells.length);
                }
            }
        });
        for (int part = 0; part < chunks.length; part++)
            parquet.writeRowGroup(List.of(chunks[part]), starts.get(part + 1) - starts.get(part));
    }

    /// The two kinds of rows are partitions, by a column that is not stored.
    private static SortedRows sort(TableSchema stored, List<Batch> batches, Workers workers) throws IOException {
        List<Batch> marked = new ArrayList<>();
        long[] rowsOfKind = new long[2];
        for (Batch batch : batches) {
            CellGrid kinds = new CellGrid(1);
            for (long kind : singlePrecision(stored, batch)) {
                kinds.setNumber(kinds.addRow(), 0, kind);
                rowsOfKind[(int) kind]++;
            }
            List<Column> columns = new ArrayList<>(batch.columns());
            columns.add(kinds.toColumn(0, null));
            marked.add(new Batch(batch.rows(), columns));
        }
        if (Math.min(rowsOfKind[0], rowsOfKind[1]) < MIN_PART_ROWS) return new SortedRows(stored, batches, workers);
        // No column of a file has an empty name.
        List<TableSchema.Field> fields = new ArrayList<>(stored.fields());
        fields.add(new TableSchema.Field("", ColumnType.of(ColumnType.Kind.INT8)));
        return new SortedRows(new TableSchema(stored.name(), fields, List.of(""), stored.sort()), marked, workers);
    }

    /// For each row, 1 if a float could hold each of its doubles.
    private static long[] singlePrecision(TableSchema schema, Batch batch) {
        long[] kinds = new long[batch.rows()];
        Arrays.fill(kinds, 1);
        for (int column = 0; column < schema.fields().size(); column++) {
            if (schema.type(column).kind() != ColumnType.Kind.FLOAT64) continue;
            Column values = batch.column(column);
            for (int row = 0; row < kinds.length; row++) {
                double value = Double.longBitsToDouble(values.value(row));
                if ((float) value != value && !values.isNull(row)) kinds[row] = 0;
            }
        }
        return kinds;
    }
}
