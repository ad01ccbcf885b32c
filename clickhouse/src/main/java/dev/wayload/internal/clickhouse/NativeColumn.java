package dev.wayload.internal.clickhouse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.TextDictionary;
import dev.wayload.internal.layout.CodedColumn;
import dev.wayload.internal.layout.SortedRows;
import java.io.IOException;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/// Writes one sorted column into a [NativeBlock].
///
/// A Nullable column is a byte for each row, 1 for NULL, and then all values. A LowCardinality one is a dictionary and
/// a place in it for each row; its first entry is NULL if it is Nullable, so our codes are those places.
final class NativeColumn {
    private static final int ROWS_AT_ONCE = 1 << 14;
    private static final long DICTIONARY_VERSION = 1;

    /// The flags that say that a dictionary follows, and replaces any earlier one.
    private static final long OWN_DICTIONARY = 1 << 9 | 1 << 10;

    private final SortedRows.SortedColumn column;
    private final CodedColumn coded;
    private final TableFitter.Sent sent;
    private final int rows;
    private final byte[] blank;
    private final int[] codes = new int[ROWS_AT_ONCE];

    private final long[] values = new long[ROWS_AT_ONCE];

    private interface Slice {
        void write(int count) throws IOException;
    }

    NativeColumn(SortedRows.SortedColumn column, int rows, TableFitter.Sent sent) {
        this.column = column;
        this.sent = sent;
        this.rows = rows;
        blank = sent.blank().getBytes(UTF_8);
        coded = column.coded();
    }

    long defaulted() throws IOException {
        return sent.holdsNull() ? 0 : nulls();
    }

    long nulls() throws IOException {
        return coded.hasNulls() ? count(code -> code == 0) : 0;
    }

    /// The rows whose held value passes a test, if there is one.
    long countHeld(@Nullable LongPredicate test) throws IOException {
        if (test == null) return 0;
        BitSet passing = new BitSet();
        for (int code = 1; code <= coded.entries(); code++) if (test.test(coded.number(code))) passing.set(code);
        return passing.isEmpty() ? 0 : count(passing::get);
    }

    private long count(IntPredicate ofCode) throws IOException {
        long[] found = {0};
        forEachSlice(count -> {
            for (int i = 0; i < count; i++) found[0] += ofCode.test(codes[i]) ? 1 : 0;
        });
        return found[0];
    }

    void write(String name, NativeBlock block) throws IOException {
        boolean text = coded.type().isText();
        boolean nullable = sent.holdsNull() || (coded.hasNulls() && sent.hasDefault());
        String type =
                nullable ? "Nullable(" + sent.wire().type() + ")" : sent.wire().type();
        if (text && coded.isDistinct()) {
            block.startColumn(name, "LowCardinality(" + type + ")");
            writeDictionary(block);
            return;
        }
        block.startColumn(name, type);
        if (nullable) forEachSlice(count -> writeNullMap(block, count));
        forEachSlice(text ? count -> writeTexts(block, count) : count -> writeNumbers(block, count));
    }

    private void writeDictionary(NativeBlock block) throws IOException {
        int widthBits = coded.entries() < 1 << Byte.SIZE ? 0 : coded.entries() < 1 << Short.SIZE ? 1 : 2;
        block.writeLong(DICTIONARY_VERSION);
        block.writeLong(OWN_DICTIONARY | widthBits);
        block.writeLong(coded.entries() + 1L);
        for (int code = 0; code <= coded.entries(); code++) writeText(block, code);
        block.writeLong(rows);
        int width = 1 << widthBits;
        forEachSlice(count -> {
            for (int i = 0; i < count; i++) values[i] = codes[i];
            block.writeNumbers(values, count, width);
        });
    }

    private void writeNullMap(NativeBlock block, int count) throws IOException {
        int start = block.out.extend(count);
        byte[] bytes = block.out.array();
        for (int i = 0; i < count; i++) bytes[start + i] = (byte) ((codes[i] - 1) >>> 31);
        block.endFrameIfFull();
    }

    private void writeTexts(NativeBlock block, int count) throws IOException {
        for (int i = 0; i < count; i++) writeText(block, codes[i]);
    }

    private void writeText(NativeBlock block, int code) throws IOException {
        TextDictionary texts = coded.texts();
        if (code == 0) block.writeText(blank, 0, blank.length);
        else block.writeText(texts.owner(code - 1), texts.start(code - 1), texts.length(code - 1));
    }

    private void writeNumbers(NativeBlock block, int count) throws IOException {
        LongUnaryOperator convert = sent.wire().convert();
        for (int i = 0; i < count; i++) values[i] = codes[i] == 0 ? 0 : coded.number(codes[i]);
        for (int i = 0; convert != null && i < count; i++)
            if (codes[i] != 0) values[i] = convert.applyAsLong(values[i]);
        block.writeNumbers(values, count, sent.wire().width());
    }

    private void forEachSlice(Slice slice) throws IOException {
        for (int from = 0; from < rows; from += ROWS_AT_ONCE) {
            int to = Math.min(rows, from + ROWS_AT_ONCE);
            column.copyCodes(from, to, codes);
            slice.write(to - from);
        }
    }
}
