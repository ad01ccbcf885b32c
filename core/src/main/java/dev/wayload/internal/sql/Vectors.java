package dev.wayload.internal.sql;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.Texts;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.duckdb.DuckDBReadableVector;
import org.duckdb.DuckDBWritableVector;

/// Reads and writes DuckDB's vectors in bulk, by the layout that its C API documents.
///
/// The driver only offers a checked call for each value, and a native one for each text, which together cost more than
/// decoding a file. So its buffers are reached directly.
final class Vectors {
    /// The rows of a vector.
    static final int ROWS = 2048;

    /// A text is its length, then either all its bytes or its first four and a pointer.
    private static final int TEXT_BYTES = 16;
    private static final int INLINE_BYTES = 12;

    private static final VarHandle READ_DATA = buffer(DuckDBReadableVector.class, "data");
    private static final VarHandle READ_VALIDITY = buffer(DuckDBReadableVector.class, "validity");
    private static final VarHandle WRITE_DATA = buffer(DuckDBWritableVector.class, "data");
    private static final VarHandle WRITE_VALIDITY = buffer(DuckDBWritableVector.class, "validity");

    private final long[] longs = new long[ROWS];
    private final int[] ints = new int[ROWS];
    private final short[] shorts = new short[ROWS];
    private final byte[] bytes = new byte[ROWS * TEXT_BYTES + Long.BYTES];
    private final long[] validity = new long[ROWS / Long.SIZE];
    private byte[] longText = {};

    private static VarHandle buffer(Class<?> vector, String field) {
        try {
            return MethodHandles.privateLookupIn(vector, MethodHandles.lookup())
                    .findVarHandle(vector, field, ByteBuffer.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This version of DuckDB's driver is not the one that Wayload was built with.", e);
        }
    }

    /// The raw values of a vector of fixed width, sign-extended. The array is reused.
    long[] numbers(DuckDBReadableVector vector, int rows) {
        ByteBuffer data = (ByteBuffer) READ_DATA.get(vector);
        switch (data.capacity() / rows) {
            case Long.BYTES -> data.asLongBuffer().get(longs, 0, rows);
            case Integer.BYTES -> {
                data.asIntBuffer().get(ints, 0, rows);
                for (int row = 0; row < rows; row++) longs[row] = ints[row];
            }
            case Short.BYTES -> {
                data.asShortBuffer().get(shorts, 0, rows);
                for (int row = 0; row < rows; row++) longs[row] = shorts[row];
            }
            default -> {
                data.get(0, bytes, 0, rows);
                for (int row = 0; row < rows; row++) longs[row] = bytes[row];
            }
        }
        return longs;
    }

    /// A bit for each row, set unless it is NULL. The array is reused.
    long[] present(DuckDBReadableVector vector, int rows) {
        ByteBuffer mask = (ByteBuffer) READ_VALIDITY.get(vector);
        if (mask == null) Arrays.fill(validity, -1);
        else mask.asLongBuffer().get(validity, 0, Math.ceilDiv(rows, Long.SIZE));
        return validity;
    }

    static boolean isSet(long[] bits, int row) {
        return (bits[row >>> 6] >>> row & 1) != 0;
    }

    static void forEachNull(long[] present, int rows, IntConsumer action) {
        for (int first = 0; first < rows; first += Long.SIZE) {
            for (long nulls = ~present[first >>> 6]; nulls != 0; nulls &= nulls - 1) {
                int row = first + Long.numberOfTrailingZeros(nulls);
                if (row < rows) action.accept(row);
            }
        }
    }

    /// Visits the texts that are not NULL.
    @SuppressWarnings("restricted") // the pointer and its length are DuckDB's own, and live as long as the vector
    void forEachText(DuckDBReadableVector vector, int rows, ResultChunk.TextVisitor visitor) {
        long[] present = present(vector, rows);
        ((ByteBuffer) READ_DATA.get(vector)).get(0, bytes, 0, rows * TEXT_BYTES);
        for (int row = 0; row < rows; row++) {
            if (!isSet(present, row)) continue;
            int at = row * TEXT_BYTES;
            int length = Bytes.intAt(bytes, at);
            if (length <= INLINE_BYTES) {
                visitor.text(row, bytes, at + Integer.BYTES, at + Integer.BYTES + length);
                continue;
            }
            if (longText.length < length) longText = new byte[Math.max(length, 2 * longText.length)];
            MemorySegment text = MemorySegment.ofAddress(Bytes.longAt(bytes, at + Long.BYTES))
                    .reinterpret(length);
            MemorySegment.copy(text, ValueLayout.JAVA_BYTE, 0, longText, 0, length);
            visitor.text(row, longText, 0, length);
        }
    }

    /// Fills a vector with the rows in `[from, to)`.
    ///
    /// @param nativeTexts where a copy of the column's texts lies, for as long as the query runs
    void write(Column column, ColumnType type, int from, int to, long nativeTexts, DuckDBWritableVector vector) {
        int rows = to - from;
        ByteBuffer data = (ByteBuffer) WRITE_DATA.get(vector);
        column.copyValues(from, to, longs);
        if (type.kind() == Kind.TIMESTAMP && type.storedScale() == 3)
            for (int row = 0; row < rows; row++) longs[row] *= 1000;
        switch (data.capacity() / ROWS) {
            case TEXT_BYTES -> {
                if (column.texts().size() > 0) writeTexts(column.texts(), rows, nativeTexts, data);
            }
            case Long.BYTES -> data.asLongBuffer().put(longs, 0, rows);
            case Integer.BYTES -> {
                for (int row = 0; row < rows; row++) ints[row] = (int) longs[row];
                data.asIntBuffer().put(ints, 0, rows);
            }
            case Short.BYTES -> {
                for (int row = 0; row < rows; row++) shorts[row] = (short) longs[row];
                data.asShortBuffer().put(shorts, 0, rows);
            }
            default -> {
                for (int row = 0; row < rows; row++) bytes[row] = (byte) longs[row];
                data.put(0, bytes, 0, rows);
            }
        }
        writeNulls(column, from, rows, (ByteBuffer) WRITE_VALIDITY.get(vector));
    }

    private void writeTexts(Texts texts, int rows, long address, ByteBuffer data) {
        for (int row = 0; row < rows; row++) {
            int start = texts.start((int) longs[row]);
            int end = texts.end((int) longs[row]);
            long rest = end - start > INLINE_BYTES
                    ? address + start
                    : Bytes.partialWord(texts.bytes(), start + Integer.BYTES, end);
            Bytes.putLong(
                    bytes,
                    row * TEXT_BYTES,
                    Bytes.partialWord(texts.bytes(), start, end) << Integer.SIZE | (end - start));
            Bytes.putLong(bytes, row * TEXT_BYTES + Long.BYTES, rest);
        }
        data.put(0, bytes, 0, rows * TEXT_BYTES);
    }

    /// The driver starts a vector with every row NULL.
    private void writeNulls(Column column, int from, int rows, ByteBuffer mask) {
        Arrays.fill(validity, -1);
        if (column.hasNulls()) {
            for (int row = 0; row < rows; row++) if (column.isNull(from + row)) validity[row >>> 6] &= ~(1L << row);
        }
        mask.asLongBuffer().put(validity);
    }
}
