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
    private final boolean constant;
    private boolean distinct = true;
    private boolean hasNulls;

    /// Writes the code of each of a batch's cells, whatever for a NULL, and returns the entries so far.
    private interface PartCoder {
        int code(CellCursor cells, int[] codes);
    }

    /// What the codes are for.
    enum Use {
        /// Equal texts need equal codes.
        SORTING,
        /// Repeats are worth looking for while there are some.
        STORING,
        /// Numbers are passed on one by one, so only texts gain by a dictionary.
        SENDING
    }

    /// @param arrangement the order in which to number each part's cells, if not their own
    CodedColumn(ColumnType type, List<Column> parts, Use use, int @Nullable [] arrangement) {
        this.type = type;
        constant = takeConstant(parts);
        if (constant) return;
        CellCursor cells = new CellCursor(parts, arrangement);
        if (type.isText()) {
            codeAll(cells, (part, out) -> codeTexts(part, use == Use.SORTING, out), false);
            return;
        }
        LongDictionary dictionary = new LongDictionary();
        distinct = use != Use.SENDING && codeAll(cells, (part, out) -> codeNumbers(part, dictionary, out), true);
        if (distinct) numbers = dictionary.toArray();
        else listNumbers(new CellCursor(parts, arrangement));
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

    /// Whether all rows have one value, with code 1, or all are NULL.
    public boolean isConstant() {
        return constant;
    }

    public long number(int code) {
        return numbers[code - 1];
    }

    /// Puts the numbers of the first `count` codes into `target`. A loop that does nothing else overlaps its misses of
    /// the cache.
    public void copyNumbers(int[] codes, int count, long[] target) {
        for (int i = 0; i < count; i++) target[i] = numbers[codes[i] - 1];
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
            Arrays.fill(target, targetStart, targetStart + to - from, hasNulls ? 0 : 1);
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
        hasNulls = parts.stream().allMatch(part -> part.cells().isAllNull());
        if (hasNulls) return true;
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

    /// Whether nearly every cell so far has brought a new value, so that looking for repeats costs more than it finds.
    private boolean rarelyRepeats(int entries) {
        return entries > MAX_DISTINCT / 8 && entries > requireNonNull(codes).size() / 16 * 15;
    }

    /// Returns false if it gave up, as it does where `mayGiveUp` and a dictionary proves useless.
    private boolean codeAll(CellCursor cells, PartCoder coder, boolean mayGiveUp) {
        Codes all = new Codes(cells.total());
        codes = all;
        int[] partCodes = new int[cells.values().length];
        while (cells.nextPart()) {
            int entries = coder.code(cells, partCodes);
            hasNulls |= cells.nulls().length > 0;
            clearNulls(cells.nulls(), partCodes);
            all.append(partCodes, cells.count(), entries);
            if (mayGiveUp && (entries > MAX_DISTINCT || rarelyRepeats(entries))) return false;
        }
        return true;
    }

    private int codeTexts(CellCursor cells, boolean sortKey, int[] out) {
        if (!sortKey && rarelyRepeats(texts.size())) distinct = false;
        Texts entries = cells.part().texts();
        int[] codeOfEntry = new int[entries.size() + 1]; // a part of only NULLs has no texts, and cells of 0
        for (int entry = 0; entry < entries.size(); entry++) {
            int from = entries.start(entry);
            int to = entries.end(entry);
            codeOfEntry[entry] =
                    1 + (distinct ? texts.intern(entries.bytes(), from, to) : texts.append(entries.bytes(), from, to));
        }
        translate(cells.values(), cells.count(), codeOfEntry, out);
        return texts.size();
    }

    private static void translate(long[] entries, int count, int[] codeOfEntry, int[] out) {
        for (int cell = 0; cell < count; cell++) out[cell] = codeOfEntry[(int) entries[cell]];
    }

    /// The cell of a NULL holds one of the batch's values, if it has any. Values that lie within 256 of each other are
    /// looked up once each.
    private static int codeNumbers(CellCursor cells, LongDictionary dictionary, int[] out) {
        PackedLongs packed = cells.part().cells();
        long[] values = cells.values();
        if (packed.isAllNull()) return dictionary.size();
        if (packed.width() > 1) {
            for (int cell = 0; cell < packed.count(); cell++) out[cell] = dictionary.intern(values[cell]) + 1;
            return dictionary.size();
        }
        int[] codeOfByte = new int[256];
        for (int cell = 0; cell < packed.count(); cell++) {
            int low = (int) (values[cell] >>> packed.shift()) & 0xFF;
            if (codeOfByte[low] == 0) codeOfByte[low] = dictionary.intern(values[cell]) + 1;
            out[cell] = codeOfByte[low];
        }
        return dictionary.size();
    }

    private void listNumbers(CellCursor cells) {
        codes = null;
        numbers = new long[cells.total()];
        listedNulls = new long[numbers.length / Long.SIZE + 2];
        while (cells.nextPart()) {
            int first = cells.first();
            long[] nulls = cells.nulls();
            System.arraycopy(cells.values(), 0, numbers, first, cells.count());
            hasNulls |= nulls.length > 0;
            for (int word = 0; word < nulls.length; word++) {
                listedNulls[(first >>> 6) + word] |= nulls[word] << first;
                listedNulls[(first >>> 6) + word + 1] |= nulls[word] >>> 1 >>> ~first;
            }
        }
    }

    private static void clearNulls(long[] nulls, int[] out) {
        for (int word = 0; word < nulls.length; word++) {
            for (long bits = nulls[word]; bits != 0; bits &= bits - 1)
                out[word * Long.SIZE + Long.numberOfTrailingZeros(bits)] = 0;
        }
    }
}
