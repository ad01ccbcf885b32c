package dev.wayload.internal.clickhouse;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.Texts;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Reads a result's Native blocks as batches. Each column is `Nullable(String)` or `Nullable(Int64)`.
///
/// A block is its numbers of columns and rows, and for each column its name, its type and what [NativeColumn]
/// describes.
final class NativeReader {
    private final InputStream in;
    private final List<ColumnType> types;
    private final byte[] buffer = new byte[1 << 16];
    private int position;
    private int limit;

    NativeReader(InputStream in, List<ColumnType> types) {
        this.in = in;
        this.types = types;
    }

    /// Null at the end.
    @Nullable
    Batch next() throws IOException {
        if (!hasMore()) return null;
        // A query that fails after its first block sends its message in place of the next.
        if (readVarint() != types.size()) throw new IOException("a result breaks off");
        int rows = readVarint();
        List<Column> columns = new ArrayList<>();
        for (ColumnType type : types) {
            readBytes(readVarint()); // the name
            readBytes(readVarint()); // the type
            byte[] marks = readBytes(rows);
            for (int row = 0; row < rows; row++) marks[row] ^= 1;
            columns.add(type.isText() ? readTexts(marks) : readNumbers(marks));
        }
        return new Batch(rows, columns);
    }

    private Column readNumbers(byte[] marks) throws IOException {
        long[] values = new long[marks.length];
        byte[] bytes = readBytes(values.length * Long.BYTES);
        for (int row = 0; row < values.length; row++) values[row] = Bytes.longAt(bytes, row * Long.BYTES);
        return Column.of(values, marks);
    }

    private Column readTexts(byte[] marks) throws IOException {
        long[] entries = new long[marks.length];
        int[] offsets = new int[marks.length + 1];
        ByteSink bytes = new ByteSink(marks.length * Long.BYTES);
        for (int row = 0; row < entries.length; row++) {
            entries[row] = row;
            read(readVarint(), bytes);
            offsets[row + 1] = bytes.size();
        }
        return new Column(Column.of(entries, marks).cells(), new Texts(bytes.array(), offsets), null);
    }

    private int readVarint() throws IOException {
        int value = 0;
        for (int shift = 0; ; shift += 7) {
            if (!hasMore()) throw new EOFException();
            byte next = buffer[position++];
            value |= (next & 0x7F) << shift;
            if (next >= 0) return value;
        }
    }

    private byte[] readBytes(int count) throws IOException {
        ByteSink bytes = new ByteSink(count);
        read(count, bytes);
        return bytes.array();
    }

    private void read(int count, ByteSink into) throws IOException {
        for (int left = count; left > 0; ) {
            if (!hasMore()) throw new EOFException();
            int taken = Math.min(left, limit - position);
            into.write(buffer, position, taken);
            position += taken;
            left -= taken;
        }
    }

    private boolean hasMore() throws IOException {
        if (position < limit) return true;
        position = 0;
        limit = in.read(buffer);
        return limit > 0;
    }
}
