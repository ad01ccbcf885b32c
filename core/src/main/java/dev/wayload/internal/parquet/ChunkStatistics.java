package dev.wayload.internal.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.layout.CodedColumn;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.parquet.format.BoundaryOrder;
import org.apache.parquet.format.ColumnIndex;
import org.apache.parquet.format.Statistics;

/// The least and greatest value and the NULLs of each page of a column chunk, and of the whole.
final class ChunkStatistics {
    /// Longer texts are cut to a bound of about this length, so that footers stay small.
    private static final int MAX_BOUND_BYTES = 64;

    private final CodedColumn column;
    private final ColumnIndex index = new ColumnIndex();
    // Codes, or 0 while there is no value.
    private int pageMin;
    private int pageMax;
    private int min;
    private int max;
    private int previousMin;
    private int previousMax;
    private long nulls;
    private boolean ascending = true;

    ChunkStatistics(CodedColumn column) {
        this.column = column;
    }

    /// Takes the values of a page; repeats may be left out.
    void add(PageValues page) {
        int[] codes = page.codes;
        pageMin = page.count == 0 ? 0 : codes[0];
        pageMax = pageMin;
        if (page.count == 0 || column.isConstant()) return;
        if (column.type().isText()) addTexts(codes, page.count);
        else addNumbers(codes, page.numbers(), page.count);
    }

    private void addTexts(int[] codes, int count) {
        for (int i = 1; i < count; i++) {
            if (column.compare(codes[i], pageMin) < 0) pageMin = codes[i];
            else if (column.compare(codes[i], pageMax) > 0) pageMax = codes[i];
        }
    }

    private void addNumbers(int[] codes, long[] numbers, int count) {
        ColumnType type = column.type();
        long least = column.sortable(pageMin);
        long greatest = least;
        for (int i = 1; i < count; i++) {
            long value = type.sortable(numbers[i]);
            if (value < least) {
                least = value;
                pageMin = codes[i];
            } else if (value > greatest) {
                greatest = value;
                pageMax = codes[i];
            }
        }
    }

    void endPage(int pageNulls) {
        nulls += pageNulls;
        index.addToNull_counts(pageNulls);
        index.addToNull_pages(pageMin == 0);
        if (pageMin == 0) {
            index.addToMin_values(ByteBuffer.allocate(0));
            index.addToMax_values(ByteBuffer.allocate(0));
            return;
        }
        index.addToMin_values(ByteBuffer.wrap(lowerBound(pageMin)));
        index.addToMax_values(ByteBuffer.wrap(upperBound(pageMax)));
        ascending &= isExact(pageMin) && isExact(pageMax);
        if (min != 0)
            ascending &= column.compare(previousMin, pageMin) <= 0 && column.compare(previousMax, pageMax) <= 0;
        if (min == 0 || column.compare(pageMin, min) < 0) min = pageMin;
        if (max == 0 || column.compare(pageMax, max) > 0) max = pageMax;
        previousMin = pageMin;
        previousMax = pageMax;
    }

    ColumnIndex pageIndex() {
        return index.setBoundary_order(ascending ? BoundaryOrder.ASCENDING : BoundaryOrder.UNORDERED);
    }

    Statistics total() {
        Statistics statistics = new Statistics().setNull_count(nulls);
        if (min == 0) return statistics;
        return statistics
                .setMin_value(lowerBound(min))
                .setIs_min_value_exact(isExact(min))
                .setMax_value(upperBound(max))
                .setIs_max_value_exact(isExact(max));
    }

    private boolean isExact(int code) {
        return !column.type().isText() || column.texts().length(code - 1) <= MAX_BOUND_BYTES;
    }

    private byte[] lowerBound(int code) {
        if (!column.type().isText()) return number(code, true);
        return isExact(code) ? column.texts().copyOf(code - 1) : prefix(code).getBytes(UTF_8);
    }

    /// A cut text is raised in its last character that can be raised.
    private byte[] upperBound(int code) {
        if (!column.type().isText()) return number(code, false);
        String prefix = isExact(code) ? "" : prefix(code);
        for (int end = prefix.length(); end > 0; end = prefix.offsetByCodePoints(end, -1)) {
            int raised = prefix.codePointBefore(end) + 1;
            if (raised != Character.MIN_SURROGATE && raised <= Character.MAX_CODE_POINT) {
                return (prefix.substring(0, prefix.offsetByCodePoints(end, -1)) + Character.toString(raised))
                        .getBytes(UTF_8);
            }
        }
        return column.texts().copyOf(code - 1);
    }

    private String prefix(int code) {
        byte[] owner = column.texts().owner(code - 1);
        int start = column.texts().start(code - 1);
        int length = MAX_BOUND_BYTES;
        while ((owner[start + length] & 0xC0) == 0x80) length--; // not inside a character
        return new String(owner, start, length, UTF_8);
    }

    /// Parquet asks that a floating zero be written as -0 in a minimum and as +0 in a maximum.
    private byte[] number(int code, boolean lower) {
        ColumnType type = column.type();
        int width = ParquetTypes.width(type);
        long value = column.number(code);
        if (type.isFloat() && type.sortable(value) == 0) value = lower ? 1L << (width * Byte.SIZE - 1) : 0;
        byte[] bytes = new byte[Long.BYTES];
        Bytes.putLong(bytes, 0, value);
        return Arrays.copyOf(bytes, width);
    }
}
