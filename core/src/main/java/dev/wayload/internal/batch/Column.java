package dev.wayload.internal.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// One column of a batch. Rows point at cells, so that a value which many rows share (a file's name, a field of the
/// enclosing object, a repeated record) is decoded, held and dictionary-coded once.
///
/// @param cells the values or, for text, their entries in `texts`
/// @param cellOfRow each row's cell, often one array for many columns; null if row and cell are the same

public record Column(PackedLongs cells, Texts texts, int @Nullable [] cellOfRow) {
    /// A column of numbers, as [PackedLongs#pack] takes them.
    public static Column of(long[] values, byte[] marks) {
        return new Column(PackedLongs.pack(values, marks, values.length), Texts.NONE, null);
    }

    /// A column of numbers without NULLs.
    public static Column of(long[] values) {
        byte[] marks = new byte[values.length];
        Arrays.fill(marks, (byte) 1);
        return of(values, marks);
    }

    public static Column allNull(int rows) {
        return new Column(PackedLongs.allNull(rows), Texts.NONE, null);
    }

    public int cell(int row) {
        return cellOfRow == null ? row : cellOfRow[row];
    }

    /// Puts each row's cell, plus `offset`, into `target` from `at` on.
    public void copyCells(int rows, int offset, int[] target, int at) {
        for (int row = 0; row < rows; row++) target[at + row] = offset + cell(row);
    }

    /// Puts the values of the rows in `[from, to)` at the start of `target`; any value for a NULL.
    public void copyValues(int from, int to, long[] target) {
        if (cellOfRow == null || cells.width() == 0) cells.copy(from, to, target);
        else for (int row = from; row < to; row++) target[row - from] = cells.get(cellOfRow[row]);
    }

    /// A row's number; any value for a NULL.
    public double toDouble(ColumnType type, int row) {
        return type.toDouble(value(row));
    }

    /// For each of the first `rows` rows, 1 if it has a value and 0 if not.
    public byte[] marks(int rows) {
        byte[] marks = new byte[rows];
        Arrays.fill(marks, (byte) 1);
        for (int row = 0; hasNulls() && row < rows; row++) if (isNull(row)) marks[row] = 0;
        return marks;
    }

    /// The first cell in each of `rows` rows, which takes no index.
    public Column repeated(int rows) {
        return new Column(
                cells.isNull(0) ? PackedLongs.allNull(rows) : PackedLongs.constant(cells.get(0), rows), texts, null);
    }

    public boolean hasNulls() {
        return cells.nulls().length > 0;
    }

    /// A row's value as a user would write it, or null.
    public @Nullable String text(ColumnType type, int row) {
        if (isNull(row)) return null;
        if (!type.isText()) return type.format(value(row));
        int entry = (int) value(row);
        return new String(texts.bytes(), texts.start(entry), texts.end(entry) - texts.start(entry), UTF_8);
    }

    public boolean isNull(int row) {
        return cells.isNull(cell(row));
    }

    public long value(int row) {
        return cells.get(cell(row));
    }

    /// Orders one of this column's rows and one of another's; NULL comes last.
    public int compare(ColumnType type, int row, Column other, int otherRow) {
        if (isNull(row) || other.isNull(otherRow)) return Boolean.compare(isNull(row), other.isNull(otherRow));
        long left = value(row);
        long right = other.value(otherRow);
        if (!type.isText()) return Long.compare(type.sortable(left), type.sortable(right));
        return Arrays.compareUnsigned(
                texts.bytes(),
                texts.start((int) left),
                texts.end((int) left),
                other.texts.bytes(),
                other.texts.start((int) right),
                other.texts.end((int) right));
    }
}
