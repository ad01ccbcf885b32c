package dev.wayload.internal.backup;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.CellColumn;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.Document;
import dev.wayload.internal.format.csv.CsvScanner;
import dev.wayload.internal.format.csv.Fields;
import java.util.Arrays;
import java.util.List;

/// Turns a piece of a file into rows that account for each of its bytes. They have the columns of [CsvTable#stored],
/// with [CsvTable#ROW] still empty.
final class PieceDecoder {
    private final CsvScanner scanner;
    private final CellGrid grid;
    private final FieldKeeper[] keepers;
    private final Fields fields;
    private final ByteSink form = new ByteSink(256);

    private PieceDecoder(CsvTable table, List<TableSchema.Field> columns) {
        scanner = table.scanner();
        grid = new CellGrid(columns.size() + 3);
        keepers = new FieldKeeper[columns.size()];
        Arrays.setAll(
                keepers,
                i -> new FieldKeeper(columns.get(i).type(), table.evidence().get(i), grid.column(i)));
        fields = new Fields(columns.size(), 1);
    }

    /// @param piece followed by [Document#PADDING] bytes of no meaning
    static Batch decode(CsvTable table, List<TableSchema.Field> columns, byte[] piece) {
        return new PieceDecoder(table, columns).decode(piece, piece.length - Document.PADDING);
    }

    private Batch decode(byte[] bytes, int end) {
        bytes[end] = (byte) scanner.lineEnd();
        for (int at = 0, next; at < end; at = next) {
            next = Math.min(end, scanner.scan(bytes, at, end, fields));
            int row = grid.addRow();
            form.truncate(0);
            boolean fits = !fields.isBroken() && CsvTable.fits(fields.count(), fields.filled(), keepers.length);
            Escapes.escape(bytes, fits ? keepFields(row, bytes, at) : at, next, form);
            CellColumn cells = grid.column(keepers.length + (fits ? 1 : 2));
            int entry = cells.dictionary().find(form.array(), 0, form.size());
            cells.set(row, entry >= 0 ? entry : cells.dictionary().addMissed(form.toArray(), 0, form.size()), 1);
        }
        for (FieldKeeper keeper : keepers) keeper.finish();
        return grid.takeBatch();
    }

    /// Returns where the last field ends.
    private int keepFields(int row, byte[] bytes, int at) {
        for (int field = 0; field < keepers.length; field++) {
            int start = fields.start(0, field);
            int end = fields.end(0, field);
            int from = start < 0 ? ~start + 1 : start;
            Escapes.escape(bytes, at, from, form);
            if (start < 0) keepers[field].keepQuoted(row, scanner.unquote(bytes, start, end), bytes, from, end, form);
            else keepers[field].keep(row, bytes, from, end, form);
            at = end;
        }
        return at;
    }
}
