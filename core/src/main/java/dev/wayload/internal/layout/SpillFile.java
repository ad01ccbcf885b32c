package dev.wayload.internal.layout;

import com.github.luben.zstd.Zstd;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.PackedLongs;
import dev.wayload.internal.batch.Texts;
import dev.wayload.internal.work.Scratch;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/// Sorted rows on disk, in blocks that are read back as batches. The file is deleted when it is closed.
final class SpillFile implements Closeable {
    private final FileChannel file;
    private final AtomicLong size = new AtomicLong();
    private final List<Block> blocks = new ArrayList<>();

    private record Extent(long position, int storedBytes, int bytes) {}

    private record Block(int start, int rows, Extent[] columns) {}

    SpillFile(Path folder) throws IOException {
        file = Scratch.open(folder);
    }

    int blocks() {
        return blocks.size();
    }

    /// Appends rows that sort after all earlier ones.
    void append(SortedRows rows, int width, int blockRows) throws IOException {
        List<Block> added = new ArrayList<>();
        for (int start = 0; start < rows.rows(); start += blockRows) {
            added.add(new Block(start, Math.min(blockRows, rows.rows() - start), new Extent[width]));
        }
        rows.forEachColumn((column, values) -> {
            ColumnSlicer slicer = new ColumnSlicer(values, Math.min(blockRows, rows.rows()));
            for (Block block : added) block.columns[column] = write(encode(slicer.slice(block.start, block.rows)));
        });
        blocks.addAll(added);
    }

    Batch read(int index) throws IOException {
        Block block = blocks.get(index);
        List<Column> columns = new ArrayList<>();
        for (Extent extent : block.columns) {
            ByteBuffer stored = ByteBuffer.allocate(extent.storedBytes);
            Scratch.read(file, stored, extent.position);
            columns.add(decode(Zstd.decompress(stored.array(), extent.bytes), block.rows));
        }
        return new Batch(block.rows, columns);
    }

    private Extent write(byte[] bytes) throws IOException {
        ByteBuffer stored = ByteBuffer.wrap(Zstd.compress(bytes, -1));
        long position = size.getAndAdd(stored.remaining());
        Scratch.write(file, stored, position);
        return new Extent(position, stored.capacity(), bytes.length);
    }

    private static byte[] encode(Column column) {
        PackedLongs cells = column.cells();
        Texts texts = column.texts();
        ByteBuffer out = ByteBuffer.allocate((int) (cells.retainedBytes() + texts.retainedBytes()));
        out.putLong(cells.base()).putInt(cells.shift()).putInt(cells.width());
        out.putInt(cells.data().length).put(cells.data());
        out.putInt(cells.nulls().length);
        for (long word : cells.nulls()) out.putLong(word);
        out.putInt(texts.bytes().length).put(texts.bytes());
        out.putInt(texts.offsets().length);
        for (int offset : texts.offsets()) out.putInt(offset);
        return out.array();
    }

    private static Column decode(byte[] bytes, int rows) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        long base = in.getLong();
        int shift = in.getInt();
        int width = in.getInt();
        byte[] data = new byte[in.getInt()];
        in.get(data);
        long[] nulls = new long[in.getInt()];
        for (int i = 0; i < nulls.length; i++) nulls[i] = in.getLong();
        byte[] text = new byte[in.getInt()];
        in.get(text);
        int[] offsets = new int[in.getInt()];
        for (int i = 0; i < offsets.length; i++) offsets[i] = in.getInt();
        return new Column(new PackedLongs(rows, base, shift, width, data, nulls), new Texts(text, offsets), null);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
