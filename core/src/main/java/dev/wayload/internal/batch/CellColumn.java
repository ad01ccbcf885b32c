package dev.wayload.internal.batch;

import java.util.Arrays;

/// One column of a [CellGrid]. Each cell has a mark beside its value: zero means NULL, and so does a negative mark,
/// which a decoder uses for a value that it could not read.
public final class CellColumn {
    private static final int MIN_UNSEARCHED_TEXTS = 1 << 13;
    private static final int UNSEARCHED_BATCHES = 15;

    private final TextDictionary dictionary = new TextDictionary();
    private long[] values = {};
    private byte[] marks = {};
    private int lastSet = -1;
    /// For how many more batches texts are not looked up.
    private int unsearchedBatches;

    CellColumn() {}

    public int mark(int row) {
        return marks[row];
    }

    public long value(int row) {
        return values[row];
    }

    public void set(int row, long value, int mark) {
        values[row] = value;
        marks[row] = (byte) mark;
        lastSet = row;
    }

    /// Sets `count` cells from `row` on, to the first of `source`.
    public void setAll(int row, long[] source, int count) {
        System.arraycopy(source, 0, values, row, count);
        Arrays.fill(marks, row, row + count, (byte) 1);
    }

    public void setNull(int row) {
        marks[row] = 0;
    }

    /// Gives an unset cell the value that a row of `source` has.
    public void copy(int row, Column source, int sourceRow) {
        if (source.isNull(sourceRow)) return;
        long value = source.value(sourceRow);
        Texts texts = source.texts();
        set(
                row,
                texts.size() == 0
                        ? value
                        : dictionary.intern(texts.bytes(), texts.start((int) value), texts.end((int) value)),
                1);
    }

    /// Whether the newest row's cell is untouched. Unlike [#mark], this reads no memory that may have left the cache.
    public boolean isUnset(int newestRow) {
        return lastSet != newestRow;
    }

    /// Where the values are numbered if they are text.
    public TextDictionary dictionary() {
        return dictionary;
    }

    /// Whether texts have lately repeated so seldom that looking for an earlier one costs more than it saves.
    public boolean rarelyRepeats() {
        return unsearchedBatches > 0;
    }

    /// Forgets the texts of a batch that had so many rows.
    void clearTexts(int rows) {
        if (unsearchedBatches > 0) unsearchedBatches--;
        else if (dictionary.size() > Math.max(MIN_UNSEARCHED_TEXTS, rows / 4 * 3))
            unsearchedBatches = UNSEARCHED_BATCHES;
        dictionary.clear();
    }

    void resize(int rows) {
        values = Arrays.copyOf(values, rows);
        marks = Arrays.copyOf(marks, rows);
    }

    void erase(int from, int to) {
        Arrays.fill(marks, from, to, (byte) 0);
        if (lastSet >= from) lastSet = -1;
    }

    PackedLongs pack(int rows) {
        return PackedLongs.pack(values, marks, rows);
    }
}
