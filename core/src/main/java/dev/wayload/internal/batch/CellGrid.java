package dev.wayload.internal.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Collects values a row of cells at a time, the way records arrive, and turns them into columns.
public final class CellGrid {
    private final CellColumn[] columns;
    private int capacity;
    private int rows;

    public CellGrid(int width) {
        columns = new CellColumn[width];
        for (int column = 0; column < width; column++) columns[column] = new CellColumn();
    }

    public int rows() {
        return rows;
    }

    public CellColumn column(int column) {
        return columns[column];
    }

    /// Appends a row of NULLs and returns its number.
    public int addRow() {
        if (rows == capacity) grow(rows + 1);
        return rows++;
    }

    /// Appends rows of NULLs and returns the number of the first.
    public int addRows(int count) {
        if (rows + count > capacity) grow(rows + count);
        rows += count;
        return rows - count;
    }

    private void grow(int least) {
        capacity = Math.max(Math.max(16, least), capacity * 2);
        for (CellColumn column : columns) column.resize(capacity);
    }

    /// Forgets the rows from `row` on.
    public void truncate(int row) {
        for (CellColumn column : columns) column.erase(row, rows);
        rows = row;
    }

    public void setNumber(int row, int column, long value) {
        columns[column].set(row, value, 1);
    }

    public void setText(int row, int column, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        setNumber(row, column, columns[column].dictionary().intern(bytes, 0, bytes.length));
    }

    public Column toColumn(int column, int @Nullable [] cellOfRow) {
        return new Column(
                columns[column].pack(rows), columns[column].dictionary().toTexts(), cellOfRow);
    }

    /// Hands over the rows as they stand, and starts afresh.
    public Batch takeBatch() {
        List<Column> taken = new ArrayList<>(columns.length);
        for (int column = 0; column < columns.length; column++) taken.add(toColumn(column, null));
        Batch batch = new Batch(rows, taken);
        clear();
        return batch;
    }

    public void clear() {
        for (CellColumn column : columns) column.clearTexts(rows);
        truncate(0);
    }
}
