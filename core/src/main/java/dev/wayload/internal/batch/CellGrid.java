package dev.wayload.internal.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Collects values a row of cells at a time, the way records arrive, and turns them into columns.
///
/// Each cell has a mark beside its value. Zero means NULL, and so does a negative mark, which a decoder uses for a
/// value that it could not read.
public final class CellGrid {
    private final int width;
    private final TextDictionary[] dictionaries;
    private long[] values;
    private byte[] marks;
    private int rows;

    public CellGrid(int width) {
        this.width = width;
        dictionaries = new TextDictionary[width];
        values = new long[width * 16];
        marks = new byte[width * 16];
 for (int column = 0; column < width; column++) dictionaries[column] = new TextDictionary();
    }

    public int rows() {
        return rows;
    }

    /// Appends a row of NULLs and returns its number.
    public int addRow() {
        if ((rows + 1) * width > values.length) {
            values = Arrays.copyOf(values, values.length * 2);
            marks = Arrays.copyOf(marks, marks.length * 2);
        }
        return rows++;
    }

    /// Forgets the rows from `row` on.
    public void truncate(int row) {
        Arrays.fill(marks, row * width, rows * width, (byte) 0);
        rows = row;
    }

    public int mark(int row, int column) {
        return marks[row * width + column];
    }

    public long value(int row, int column) {
        return values[row * width + column];
    }

    public void set(int row, int column, long value, int mark) {
        values[row * width + column] = value;
        marks[row * width + column] = (byte) mark;
    }

    public void setNumber(int row, int column, long value) {
        set(row, column, value, 1);
    }

    public void setText(int row, int column, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        setNumber(row, column, dictionaries[column].intern(bytes, 0, bytes.length));
    }

    /// Where a text column's values are numbered.
    public TextDictionary dictionary(int column) {
        return dictionaries[column];
    }

    public Column toColumn(int column, int @Nullable [] cellOfRow) {
        return new Column(
                PackedLongs.pack(values, marks, column, width, rows), dictionaries[column].toTexts(), cellOfRow);
    }

    /// Hands over the rows as they stand, and starts afresh.
    public Batch takeBatch() {
        List<Column> columns = new ArrayList<>(width);
        for (int column = 0; column < width; column++) columns.add(toColumn(column, null));
        Batch batch = new Batch(rows, columns);
        clear();
        return batch;
    }

    public void clear() {
        truncate(0);
        for (TextDictionary dictionary : dictionaries) dictionary.clear();
    }
}
