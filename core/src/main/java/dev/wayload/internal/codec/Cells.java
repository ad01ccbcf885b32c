package dev.wayload.internal.codec;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.PackedLongs;
import dev.wayload.internal.batch.TextDictionary;
import dev.wayload.internal.batch.Texts;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// One column of a block, as a number for every row. Texts are numbered in order of first appearance, and a NULL
/// repeats the value before it, so that no model has to know of either.
final class Cells {
    final ColumnType type;
    /// Only one, if all rows are alike.
    final long[] values;
    /// Whether the values differ, and so are left for a model to code.
    final boolean varies;

    private final int rows;
    private final byte[] marks;
    private Texts texts = Texts.NONE;

    /// Codes the NULLs, the texts, and the value if there is only one.
    ///
    /// @param source the column to encode, or null to decode
    Cells(Coder coder, ColumnType type, int rows, @Nullable Column source) {
        this.type = type;
        this.rows = rows;
        boolean single = coder.flag(source != null && isSingle(source));
        values = new long[single ? 1 : rows];
        marks = new byte[values.length];
        if (source != null) read(source);
        Runs.code(coder, marks, 2);
        if (type.isText()) texts = TextModel.code(coder, texts, rows);
        varies = !single && coder.flag(coder.encodes() && PlainModel.runEnd(values, 0) < values.length);
        if (varies) return;
        int length = (int) coder.uniform(NumberModel.bitLength(values[0]), Long.SIZE + 1);
        Arrays.fill(values, coder.bits(values[0], length));
    }

    private boolean isSingle(Column source) {
        if (!source.hasNulls() && source.cells().width() == 0) return true;
        boolean isNull = source.isNull(0);
        long value = source.value(0);
        for (int row = 1; row < rows; row++)
            if (source.isNull(row) != isNull || (!isNull && source.value(row) != value)) return false;
        return true;
    }

    private void read(Column source) {
        source.copyValues(0, values.length, values);
        Arrays.fill(marks, (byte) 1);
        if (source.hasNulls()) {
            int first = 0;
            while (first < values.length && source.isNull(first)) first++;
            long last = first < values.length ? values[first] : 0;
            for (int row = 0; row < values.length; row++) {
                if (source.isNull(row)) marks[row] = 0;
                else last = values[row];
                values[row] = last;
            }
            if (first == values.length) return;
        }
        if (type.isText()) renumber(source.texts());
    }

    private void renumber(Texts source) {
        TextDictionary dictionary = new TextDictionary();
        int last = -1;
        int number = 0;
        for (int row = 0; row < values.length; row++) {
            int entry = (int) values[row];
            if (entry != last) number = dictionary.intern(source.bytes(), source.start(entry), source.end(entry));
            last = entry;
            values[row] = number;
        }
        texts = dictionary.toTexts();
    }

    /// A hash of the values, NULLs and texts.
    long hash(int column) {
        long hash = SymbolModel.key(
                TraceCodec.checksum(marks, marks.length), TraceCodec.checksum(texts.bytes(), texts.bytes().length));
        hash = SymbolModel.key(hash, Arrays.hashCode(texts.offsets()));
        for (int row = 0; row < (varies ? values.length : 1); row++)
            hash = Long.rotateLeft(hash, 23) + values[row] * Bytes.SPREAD;
        return Bytes.mix(hash + column);
    }

    /// This may overwrite the values of NULLs.
    Column toColumn() {
        if (type.isText()) {
            for (int row = 0; row < values.length; row++)
                if (marks[row] != 0) Coder.below(values[row], texts.size(), "a text's number");
        }
        Column column = new Column(PackedLongs.pack(values, marks, values.length), texts, null);
        return values.length == rows ? column : column.repeated(rows);
    }
}
