package dev.wayload.internal.backup;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.Document;
import dev.wayload.internal.input.Checksum64;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.parquet.PageCodec;
import dev.wayload.internal.parquet.ParquetWriter;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/// Writes one CSV file as a backup. It takes a group of rows at a time, which is one stretch of the file, and sorts
/// each on its own. So memory does not grow with the file.
final class BackupWriter {
    /// @param pieceBytes the text that is decoded at a time
    /// @param groupCells the values of a row group
    record Sizes(int pieceBytes, int groupCells) {
        static final Sizes USUAL = new Sizes(1 << 20, 1 << 25);
    }

    /// These two end a row group of long texts early.
    private static final long MAX_GROUP_TEXT_BYTES = 512 << 20;

    private static final long MAX_GROUP_WORKING_BYTES = 640 << 20;
    private static final int MAX_PIECE_CELLS = 1 << 19;
    private static final int PIECES_AT_ONCE = 8;

    private final CsvTable table;
    private final List<TableSchema.Field> fields;
    private final TableSchema stored;
    private final PageCodec codec;
    private final Sizes sizes;
    private final Workers workers;
    private final List<Manifest.Group> groups = new ArrayList<>();
    private final List<Batch> held = new ArrayList<>();
    private final Checksum64 heldChecksum = new Checksum64();
    private int heldRows;
    private long heldTextBytes;
    private long heldWorkingBytes;
    private long rows;

    BackupWriter(CsvTable table, PageCodec codec, Sizes sizes, Workers workers) {
        this.table = table;
        this.codec = codec;
        this.sizes = sizes;
        this.workers = workers;
        fields = table.fields();
        stored = CsvTable.stored(fields, List.of());
    }

    /// Writes all of `csv` to `out`, and returns what the footer says.
    Manifest write(InputStream csv, Manifest.Source source, OutputStream out) throws IOException {
        CheckedOutputStream checked = new CheckedOutputStream(out, new CRC32C());
        ParquetWriter parquet = new ParquetWriter(checked, stored.fields(), List.of());
        String head = Escapes.escape(csv.readNBytes(table.headBytes()));
        int pieceLines = Math.max(
                1, Math.min(MAX_PIECE_CELLS, sizes.groupCells) / stored.fields().size());
        PieceCutter cutter = new PieceCutter(csv, table.scanner(), sizes.pieceBytes, pieceLines);
        for (List<byte[]> pieces = nextPieces(cutter); !pieces.isEmpty(); pieces = nextPieces(cutter)) {
            Batch[] batches = decode(pieces);
            for (int i = 0; i < batches.length; i++) {
                if (isFullWith(batches[i])) writeGroup(parquet);
                hold(pieces.get(i), batches[i]);
            }
        }
        writeGroup(parquet);
        Manifest manifest = new Manifest(
                source,
                head,
                fields,
                groups,
                parquet.bytes(),
                checked.getChecksum().getValue());
        parquet.metadata(Manifest.KEY, manifest.text());
        parquet.finish();
        return manifest;
    }

    private static List<byte[]> nextPieces(PieceCutter cutter) throws IOException {
        List<byte[]> pieces = new ArrayList<>();
        for (byte[] piece; pieces.size() < PIECES_AT_ONCE && (piece = cutter.next()) != null; ) pieces.add(piece);
        return pieces;
    }

    private Batch[] decode(List<byte[]> pieces) throws IOException {
        Batch[] batches = new Batch[pieces.size()];
        workers.forEach(
                batches.length, batches.length, i -> batches[i] = PieceDecoder.decode(table, fields, pieces.get(i)));
        return batches;
    }

    private boolean isFullWith(Batch next) {
        return (long) (heldRows + next.rows()) * (fields.size() + 1) > sizes.groupCells
                || heldTextBytes > MAX_GROUP_TEXT_BYTES
                || heldWorkingBytes
                        > Math.min(MAX_GROUP_WORKING_BYTES, Runtime.getRuntime().maxMemory() / 2);
    }

    private void hold(byte[] piece, Batch batch) {
        long[] numbers = new long[batch.rows()];
        Arrays.setAll(numbers, row -> rows + row + 1);
        byte[] present = new byte[numbers.length];
        Arrays.fill(present, (byte) 1);
        List<Column> columns = new ArrayList<>(batch.columns());
        columns.set(fields.size(), Column.of(numbers, present));
        held.add(new Batch(batch.rows(), columns));

        heldChecksum.update(piece, 0, piece.length - Document.PADDING);
        heldTextBytes += piece.length - Document.PADDING;
        heldWorkingBytes += SortedRows.workingBytes(held.getLast(), stored, workers);
        heldRows += batch.rows();
        rows += batch.rows();
    }

    private void writeGroup(ParquetWriter parquet) throws IOException {
        if (held.isEmpty()) return;
        GroupEncoder.write(fields, held, codec, workers, parquet);
        groups.add(new Manifest.Group(rows - heldRows, heldRows, heldTextBytes, heldChecksum.take()));
        held.clear();
        heldRows = 0;
        heldTextBytes = 0;
        heldWorkingBytes = 0;
    }
}
