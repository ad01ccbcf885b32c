package dev.wayload.internal.clickhouse;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Writes a part of a block in ClickHouse's Native format, as zstd frames. Frames can be joined, so each column is
/// written by whichever core is free.
///
/// A block is its numbers of columns and rows, then each column's name, type and values. Numbers in these headers are
/// varints, and each text follows its length.
final class NativeBlock implements AutoCloseable {
    /// The server unpacks it at once, so speed counts for more than size.
    private static final int ZSTD_LEVEL = -1;

    /// A frame of this size is compressed while it is still in the cache.
    private static final int FRAME_BYTES = 1 << 18;

    final ByteSink out = new ByteSink(1 << 10);
    private final ZstdCompressCtx zstd = new ZstdCompressCtx().setLevel(ZSTD_LEVEL);
    private final ByteSink compressed = new ByteSink(1 << 10);
    private final List<byte[]> frames = new ArrayList<>();

    static List<byte[]> header(int columns, int rows) {
        try (NativeBlock block = new NativeBlock()) {
            block.out.writeVarint(columns);
            block.out.writeVarint(rows);
            return block.finish();
        }
    }

    /// A whole block of one row, whose values the server reads from text.
    static List<byte[]> ofTexts(List<String> columns, byte[]... values) {
        try (NativeBlock block = new NativeBlock()) {
            block.frames.addAll(header(columns.size(), 1));
            for (int column = 0; column < values.length; column++) {
                block.startColumn(columns.get(column), "String");
                block.writeText(values[column], 0, values[column].length);
            }
            return block.finish();
        }
    }

    void startColumn(String name, String type) {
        for (String text : List.of(name, type)) {
            byte[] bytes = text.getBytes(UTF_8);
            writeText(bytes, 0, bytes.length);
        }
    }

    void writeText(byte[] bytes, int from, int length) {
        out.writeVarint(length);
        out.write(bytes, from, length);
        endFrameIfFull();
    }

    void writeLong(long value) {
        int at = out.extend(Long.BYTES);
        Bytes.putLong(out.array(), at, value);
    }

    void endFrameIfFull() {
        if (out.size() >= FRAME_BYTES) endFrame();
    }

    private void endFrame() {
        compressed.truncate(0);
        compressed.extend((int) Zstd.compressBound(out.size()));
        int length = zstd.compressByteArray(compressed.array(), 0, compressed.size(), out.array(), 0, out.size());
        frames.add(Arrays.copyOf(compressed.array(), length));
        out.truncate(0);
    }

    List<byte[]> finish() {
        if (out.size() > 0) endFrame();
        return frames;
    }

    @Override
    public void close() {
        zstd.close();
    }
}
