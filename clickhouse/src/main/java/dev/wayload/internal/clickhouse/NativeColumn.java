package dev.wayload.internal.clickhouse;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.TextDictionary;
import dev.wayload.internal.layout.CodedColumn;
import dev.wayload.internal.layout.SortedRows;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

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
    private final int[] codes = new int[ROWS_AT_ONCE];

    private interface Slice {
        void write(int count);
    }

    NativeColumn(SortedRows.SortedColumn column, int rows, TableFitter.Sent sent) {
        this.column = column;
        this.sent = sent;
        this.rows = rows;
        coded = column.coded();
    }

    /// Whether the server fills in the very same if the block leaves it out.
    boolean canBeLeftOut() {
        return coded.isConstant() && coded.hasNulls() && !sent.hasDefault();
    }

    long defaulted() {
        return coded.hasNulls() && !sent.holdsNull() ? count(code -> code == 0) : 0;
    }

    long rounded() {
        LongPredicate rounds = sent.wire().rounds();
        if (rounds == null) return 0;
        BitSet rounded = new BitSet();
        for (int code = 1; code <= coded.entries(); code++) if (rounds.test(coded.number(code))) rounded.set(code);
        return rounded.isEmpty() ? 0 : count(rounded::get);
    }

    private long count(IntPredicate ofCode) {
        long[] found = {0};
        forEachSlice(count -> {
            for (int i = 0; i < count; i++) found[0] += ofCode.test(codes[i]) ? 1 : 0;
        });
        return found[0];
    }

    List<byte[]> write(String name) {
        boolean text = coded.type().isText();
        boolean nullable = sent.holdsNull() || (coded.hasNulls() && sent.hasDefault());
        String type =
                nullable ? "Nullable(" + sent.wire().type() + ")" : sent.wire().type();
        try (NativeBlock block = new NativeBlock()) {
            if (text && coded.isDistinct()) {
                block.startColumn(name, "LowCardinality(" + type + ")");
                writeDictionary(block);
                return block.finish();
            }
            block.startColumn(name, type);
            if (nullable) writeNullMap(block);
            if (text) forEachSlice(count -> writeTexts(block, count));
            else writeNumbers(block);
            return block.finish();
        }
    }

    private void writeDictionary(NativeBlock block) {
        int widthBits = coded.entries() < 1 << Byte.SIZE ? 0 : coded.entries() < 1 << Short.SIZE ? 1 : 2;
        block.writeLong(DICTIONARY_VERSION);
        block.writeLong(OWN_DICTIONARY | widthBits);
        block.writeLong(coded.entries() + 1L);
        for (int code = 0; code <= coded.entries(); code++) writeText(block, code);
        block.writeLong(rows);
        int width = 1 << widthBits;
        forEachSlice(count -> {
            int start = block.out.extend(count * width + Integer.BYTES);
            byte[] bytes = block.out.array();
            for (int i = 0; i < count; i++) Bytes.putInt(bytes, start + i * width, codes[i]);
            block.out.truncate(start + count * width);
            block.endFrameIfFull();
        });
    }

    private void writeNullMap(NativeBlock block) {
        int start = block.out.extend(rows);
        Arrays.fill(block.out.array(), start, start + rows, (byte) 0);
        int[] at = {start};
        if (coded.hasNulls()) {
            forEachSlice(count -> {
                byte[] bytes = block.out.array();
                for (int i = 0, first = at[0]; i < count; i++) bytes[first + i] = (byte) ((codes[i] - 1) >>> 31);
                at[0] += count;
            });
        }
        block.endFrameIfFull();
    }

    private void writeTexts(NativeBlock block, int count) {
        for (int i = 0; i < count; i++) writeText(block, codes[i]);
    }

    private void writeText(NativeBlock block, int code) {
        TextDictionary texts = coded.texts();
        if (code == 0) block.out.write(0);
        else block.writeText(texts.owner(code - 1), texts.start(code - 1), texts.length(code - 1));
    }

    /// Each value is written as a whole word, whose excess the next one overwrites.
    private void writeNumbers(NativeBlock block) {
        long[] values = new long[coded.entries() + 1];
        LongUnaryOperator convert = sent.wire().convert();
        for (int code = 1; code < values.length; code++)
            values[code] = convert == null ? coded.number(code) : convert.applyAsLong(coded.number(code));
        int width = sent.wire().width();
        forEachSlice(count -> {
            int start = block.out.extend(count * width + Long.BYTES);
            byte[] bytes = block.out.array();
            for (int i = 0; i < count; i++) Bytes.putLong(bytes, start + i * width, values[codes[i]]);
            block.out.truncate(start + count * width);
            block.endFrameIfFull();
        });
    }

    private void forEachSlice(Slice slice) {
        for (int from = 0; from < rows; from += ROWS_AT_ONCE) {
            int to = Math.min(rows, from + ROWS_AT_ONCE);
            column.copyCodes(from, to, codes);
            slice.write(to - from);
        }
    }
}
