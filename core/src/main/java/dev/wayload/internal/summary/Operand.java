package dev.wayload.internal.summary;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.CellColumn;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.batch.TextDictionary;
import dev.wayload.internal.batch.Texts;
import java.util.Arrays;

/// One column as a summary reads it, a block of rows at a time: numbers as they sort, and texts under one numbering
/// for all batches.
final class Operand {
    static final int BLOCK_ROWS = 256;

    final long[] values = new long[BLOCK_ROWS];
    final ColumnType type;
    final TextDictionary texts = new TextDictionary();
    private final int index;
    private Column column = Column.of(new long[0], new byte[0]);
    private int[] entryOfText = {};
    private int firstRow;

    Operand(TableSchema source, String name) {
        index = source.indexOf(name);
        type = source.type(index);
    }

    void start(Batch batch) {
        column = batch.column(index);
        Texts own = column.texts();
        entryOfText = new int[own.size() + 1]; // a batch of only NULLs has no texts, and cells of 0
        for (int text = 0; text < own.size(); text++) {
            int entry = texts.find(own.bytes(), own.start(text), own.end(text));
            if (entry < 0) {
                // A copy, or one new text would keep all of its batch's in memory.
                byte[] copy = Arrays.copyOfRange(own.bytes(), own.start(text), own.end(text));
                entry = texts.addMissed(copy, 0, copy.length);
            }
            entryOfText[text] = entry;
        }
    }

    void read(int from, int rows) {
        firstRow = from;
        column.copyValues(from, from + rows, values);
        if (type.isText()) for (int row = 0; row < rows; row++) values[row] = entryOfText[(int) values[row]];
        else if (type.isFloat() || type.kind() == ColumnType.Kind.UINT64)
            for (int row = 0; row < rows; row++) values[row] = type.sortable(values[row]);
    }

    boolean hasNulls() {
        return column.hasNulls();
    }

    boolean isNull(int row) {
        return column.isNull(firstRow + row);
    }

    /// Sets a cell to one of the values that [#read] has given.
    void write(long value, CellColumn cells, int row) {
        int entry = (int) value;
        long held = type.isText()
                ? cells.dictionary().intern(texts.owner(entry), 0, texts.length(entry))
                : type.ofSortable(value);
        cells.set(row, held, 1);
    }

    long retainedBytes() {
        return 96L * texts.size() + texts.totalBytes();
    }
}
