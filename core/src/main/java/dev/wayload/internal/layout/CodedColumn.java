package dev.wayload.internal.layout;

import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.LongDictionary;
import dev.wayload.internal.batch.PackedLongs;
import dev.wayload.internal.batch.TextDictionary;
import dev.wayload.internal.batch.Texts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One column of many batches under one numbering. Code 0 is NULL, and code `c` stands for entry `c - 1`.
public final class CodedColumn {
    /// Past this many distinct numbers a dictionary neither saves space nor stays in the processor's cache.
    private static final int MAX_DISTINCT_NUMBERS = 1 << 18;

    private final ColumnType type;
    private final TextDictionary texts = new TextDictionary();
    /// Each cell's code; empty if the column is constant.
    private int[] codeOfCell = {};

    private long[] numbers = {};
    private long @Nullable [] sortable;
    private boolean distinct = true;
    private boolean hasNulls;

    CodedColumn(ColumnType type, List<Column> parts) {
        this.type = type;
        if (takeConstant(parts)) return;
        int cells = 0;
        for (Column part : parts) cells += part.cells().count();
        codeOfCell = new int[cells];
        if (type.isText()) codeTexts(parts);
        else if (!codeNumbers(parts)) listNumbers(parts);
        int first = 0;
        for (Column part : parts) {
            hasNulls |= part.cells().nulls().length > 0;
            clearNulls(part.cells().nulls(), first);
            first += part.cells().count();
        }
    }

    public ColumnType type() {
        return type;
    }

    public int entries() {
        return type.isText() ? texts.size() : numbers.length;
    }

    /// Whether equal values have equal codes. If not, every cell has a code of its own.
    public boolean isDistinct() {
        return distinct;
    }

    /// If false, no row is NULL.
    public boolean hasNulls() {
        return hasNulls;
    }

    /// Whether every row has code 1.
    public boolean isConstant() {
        return codeOfCell.length == 0;
    }

    public long number(int code) {
        return numbers[code - 1];
    }

    /// Each entry as [ColumnType#sortable] gives it.
    public long[] sortableNumbers() {
        if (sortable == null) {
            boolean same = type.sortable(-1) == -1;
            sortable = same ? numbers : new long[numbers.length];
            for (int entry = 0; !same && entry < numbers.length; entry++)
                sortable[entry] = type.sortable(numbers[entry]);
        }
        return sortable;
    }

    public TextDictionary texts() {
        return texts;
    }

    /// Orders two values that are not NULL.
    public int compare(int leftCode, int rightCode) {
        return type.isText()
                ? texts.compare(leftCode - 1, rightCode - 1)
                : Long.compare(type.sortable(number(leftCode)), type.sortable(number(rightCode)));
    }

    int[] codeOfCell() {
        return codeOfCell;
    }

    private boolean takeConstant(List<Column> parts) {
        Column first = parts.getFirst();
        for (Column part : parts) {
            PackedLongs cells = part.cells();
            if (cells.width() > 0 || cells.nulls().length > 0 || part.compare(type, 0, first, 0) != 0) return false;
            if (!type.isText() && cells.base() != first.cells().base()) return false; // 0.0 and -0.0
        }
        long value = first.cells().base();
        Texts text = first.texts();
        if (type.isText()) texts.intern(text.bytes(), text.start((int) value), text.end((int) value));
        else numbers = new long[] {value};
        return true;
    }

    private void codeTexts(List<Column> parts) {
        int first = 0;
        for (Column part : parts) {
            Texts entries = part.texts();
            int[] codes = new int[entries.size() + 1]; // a part of only NULLs has no texts, and cells of 0
            for (int entry = 0; entry < entries.size(); entry++) {
                codes[entry] = texts.intern(entries.bytes(), entries.start(entry), entries.end(entry)) + 1;
            }
            translate(part.cells(), codes, first);
            first += part.cells().count();
        }
    }

    private void translate(PackedLongs cells, int[] codes, int first) {
        for (int cell = 0; cell < cells.count(); cell++) {
            codeOfCell[first + cell] = codes[(int) cells.get(cell)];
        }
    }

    private boolean codeNumbers(List<Column> parts) {
        LongDictionary dictionary = new LongDictionary();
        int first = 0;
        for (Column part : parts) {
            intern(part.cells(), dictionary, first);
            if (dictionary.size() > MAX_DISTINCT_NUMBERS) return false;
            first += part.cells().count();
        }
        numbers = dictionary.toArray();
        return true;
    }

    private void intern(PackedLongs cells, LongDictionary dictionary, int first) {
        if (cells.width() <= 1) {
            internSmall(cells, dictionary, first);
            return;
        }
        for (int cell = 0; cell < cells.count(); cell++) {
            if (!cells.isNull(cell)) codeOfCell[first + cell] = dictionary.intern(cells.get(cell)) + 1;
        }
    }

    /// Values within 256 of each other are looked up once each. Whether a cell is NULL is hard to predict, so that is
    /// asked only until its byte has a code.
    private void internSmall(PackedLongs cells, LongDictionary dictionary, int first) {
        int[] codes = new int[256];
        for (int cell = 0; cell < cells.count(); cell++) {
            long value = cells.get(cell);
            int low = (int) value & 0xFF;
            if (codes[low] == 0 && !cells.isNull(cell)) codes[low] = dictionary.intern(value) + 1;
            codeOfCell[first + cell] = codes[low];
        }
    }

    private void listNumbers(List<Column> parts) {
        distinct = false;
        numbers = new long[codeOfCell.length];
        int next = 0;
        for (Column part : parts) {
            PackedLongs cells = part.cells();
            for (int cell = 0; cell < cells.count(); cell++) {
                numbers[next] = cells.get(cell);
                codeOfCell[next] = next + 1;
                next++;
            }
        }
    }

    private void clearNulls(long[] nulls, int first) {
        for (int word = 0; word < nulls.length; word++) {
            for (long bits = nulls[word]; bits != 0; bits &= bits - 1) {
                codeOfCell[first + word * Long.SIZE + Long.numberOfTrailingZeros(bits)] = 0;
            }
        }
    }
}
