package dev.wayload.internal.layout;

import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.PackedLongs;
import dev.wayload.internal.batch.TextDictionary;

/// Cuts a sorted column into columns that stand alone, each with the texts that it uses.
public final class ColumnSlicer {
    private final SortedRows.SortedColumn column;
    private final int[] codes;
    private final long[] values;
    private final byte[] marks;

    public ColumnSlicer(SortedRows.SortedColumn column, int mostRows) {
        this.column = column;
        codes = new int[mostRows];
        values = new long[mostRows];
        marks = new byte[mostRows];
    }

    public Column slice(int start, int rows) {
        CodedColumn coded = column.coded();
        column.copyCodes(start, start + rows, codes);
        TextDictionary all = coded.texts();
        TextDictionary used = new TextDictionary();
        for (int row = 0; row < rows; row++) {
            int code = codes[row];
            marks[row] = (byte) Math.min(code, 1);
            if (code == 0) continue;
            if (row > 0 && code == codes[row - 1]) {
                values[row] = values[row - 1];
            } else if (coded.type().isText()) {
                int from = all.start(code - 1);
                byte[] owner = all.owner(code - 1);
                int to = from + all.length(code - 1);
                values[row] = coded.isDistinct() ? used.intern(owner, from, to) : used.append(owner, from, to);
            } else {
                values[row] = coded.number(code);
            }
        }
        return new Column(PackedLongs.pack(values, marks, rows), used.toTexts(), null);
    }
}
