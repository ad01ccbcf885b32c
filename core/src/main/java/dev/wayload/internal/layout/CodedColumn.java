package dev.wayload.internal.layout;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.LongDictionary;
import dev.wayload.internal.batch.PackedLongs;
import dev.wayload.internal.batch.TextDictionary;
import dev.wayload.internal.batch.Texts;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One column of many batches under one numbering. Code 0 is NULL, and code `c` stands for entry `c - 1`.
public final class CodedColumn {
    /// Past this many distinct values a dictionary neither saves space nor stays in the processor's cache.
    private static final int MAX_DISTINCT = 1 << 18;

    private final ColumnType type;
    private final TextDictionary texts = new TextDictionary();
    /// Null if the column is constant, or if its numbers are listed: each cell is then its own entry.
    private @Nullable Codes codes;

    /// Where numbers are listed, a bit for each cell that is NULL.
    private long[] listedNulls = {};

    private long[] numbers = {};
    private boolean constant;
    private boolean distinct = true;
    private boolean hasNulls;

    /// Writes the code of each of a batch's cells, whatever for a NULL, and returns the entries so far.
    private interface PartCoder {
        int code(Column part, int[] codes);
    }

    /// @param sortKey whether rows will be sorted by it, for which equal texts need equal codes
    CodedColumn(ColumnType type, List<Column> parts, boolean sortKey) {
        this.type = type;
        constant = takeConstant(parts);
        if (constant) return;
        if (type.isText()) {
            codeAll(parts, (part, out) -> codeTexts(part, sortKey, out), false);
            return;
        }
        LongDictionary dictionary = new LongDictionary();
        distinct = codeAll(parts, (part, out) -> codeNumbers(part.cells(), dictionary, out), true);
        if (distinct) numbers = dictionary.toArray();
        else listNumbers(parts);
    }

    public ColumnType type() {
        return type;
    }

    public int entries() {
        return type.isText() ? texts.size() : numbers.length;
    }

    /// Whether equal values have equal codes. If not, nearly every cell has a code of its own.
    public boolean isDistinct() {
        return distinct;
    }

    /// If false, no row is NULL.
    public boolean hasNulls() {
        return hasNulls;
    }

    /// Whether every row has code 1.
    public boolean isConstant() {
        return constant;
    }

    public long number(int code) {
        return numbers[code - 1];
    }

    public long sortable(int code) {
        return type.sortable(numbers[code - 1]);
    }

    public TextDictionary texts() {
        return texts;
    }

    /// Orders two values that are not NULL.
    public int compare(int leftCode, int rightCode) {
        return type.isText()
                ? texts.compare(leftCode - 1, rightCode - 1)
                : Long.compare(sortable(leftCode), sortable(rightCode));
    }

    /// Puts the codes of `cells[from, to)` into `target` from `targetStart` on. The two may be one array.
    void gather(int[] cells, int from, int to, int[] target, int targetStart) {
        if (codes != null) {
            codes.gather(cells, from, to, target, targetStart);
        } else if (constant) {
            Arrays.fill(target, targetStart, targetStart + to - from, 1);
        } else if (!hasNulls) {
            for (int i = 0; i < to - from; i++) target[targetStart + i] = cells[from + i] + 1;
        } else {
            for (int i = 0; i < to - from; i++) {
                int cell = cells[from + i];
                target[targetStart + i] = (listedNulls[cell >>> 6] >>> cell & 1) == 0 ? cell + 1 : 0;
            }
        }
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

    private static int cells(List<Column> parts) {
        int cells = 0;
        for (Column part : parts) cells += part.cells().count();
        return cells;
    }

    /// Whether nearly every cell so far has brought a new value, so that looking for repeats costs more than it finds.
    private boolean rarelyRepeats(int entries) {
        return entries > MAX_DISTINCT / 8 && entries > requireNonNull(codes).size() / 16 * 15;
    }

    /// Returns false if it gave up, as it does where `mayGiveUp` and a dictionary proves useless.
    private boolean codeAll(List<Column> parts, PartCoder coder, boolean mayGiveUp) {
        Codes all = new Codes(cells(parts));
        codes = all;
        int[] partCodes = {};
        for (Column part : parts) {
            PackedLongs cells = part.cells();
            if (partCodes.length < cells.count()) partCodes = new int[cells.count()];
            int entries = coder.code(part, partCodes);

            hasNulls |= cells.nulls().length > 0;
            clearNulls(cells.nulls(), partCodes);
            all.append(partCodes, cells.count(), entries);
            if (mayGiveUp && (entries > MAX_DISTINCT || rarelyRepeats(entries))) return false;
        }
        return true;
    }

    private int codeTexts(Column part, boolean sortKey, int[] out) {
        if (!sortKey && rarelyRepeats(texts.size())) distinct = false;
        Texts entries = part.texts();
        int[] codeOfEntry = new int[entries.size() + 1]; // a part of only NULLs has no texts, and cells of 0
        for (int entry = 0; entry < entries.size(); entry++) {
            int from = entries.start(entry);
            int to = entries.end(entry);
            codeOfEntry[entry] =
                    1 + (distinct ? texts.intern(entries.bytes(), from, to) : texts.append(entries.bytes(), from, to));
        }
        translate(part.cells(), codeOfEntry, out);
        return texts.size();
    }

    private static void translate(PackedLongs cells, int[] codeOfEntry, int[] out) {
        for (int cell = 0; cell < cells.count(); cell++) out[cell] = codeOfEntry[(int) cells.get(cell)];
    }

    /// The cell of a NULL holds one of the batch's values, if it has any. Values that lie within 256 of each other are
    /// looked up once each.
    private static int codeNumbers(PackedLongs cells, LongDictionary dictionary, int[] out) {
        if (cells.isAllNull()) return dictionary.size();
        if (cells.width() > 1) {
            for (int cell = 0; cell < cells.count(); cell++) out[cell] = dictionary.intern(cells.get(cell)) + 1;
            return dictionary.size();
        }
        int[] codeOfByte = new int[256];
        for (int cell = 0; cell < cells.count(); cell++) {
            long value = cells.get(cell);
            int low = (int) (value >>> cells.shift()) & 0xFF;
            if (codeOfByte[low] == 0) codeOfByte[low] = dictionary.intern(value) + 1;
            out[cell] = codeOfByte[low];
        }
        return dictionary.size();
    }

    private void listNumbers(List<Column> parts) {
        codes = null;
        numbers = new long[cells(parts)];
        listedNulls = new long[numbers.length / Long.SIZE + 2];
        int first = 0;
        for (Column part : parts) {
            PackedLongs cells = part.cells();
            cells.copy(0, cells.count(), numbers, first);
            hasNulls |= cells.nulls().length > 0;
            for (int word = 0; word < cells.nulls().length; word++) {
                listedNulls[(first >>> 6) + word] |= cells.nulls()[word] << first;
                listedNulls[(first >>> 6) + word + 1] |= cells.nulls()[word] >>> 1 >>> ~first;
            }
            first += cells.count();
        }
    }

    private static void clearNulls(long[] nulls, int[] out) {
        for (int word = 0; word < nulls.length; word++) {
            for (long bits = nulls[word]; bits != 0; bits &= bits - 1)
                out[word * Long.SIZE + Long.numberOfTrailingZeros(bits)] = 0;
        }
    }
}
