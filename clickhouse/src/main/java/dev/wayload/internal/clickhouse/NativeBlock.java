package dev.wayload.internal.clickhouse;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/// Streams a block in ClickHouse's Native format, as zstd frames.
///
/// A block is its numbers of columns and rows, then each column's name, type and values. Numbers in these headers are
/// varints, and each text follows its length.
final class NativeBlock implements AutoCloseable {
    private static final int ZSTD_LEVEL = 1;

    /// Within one machine, bytes are cheaper than the cores that the server needs too.
    private static final int LOCAL_ZSTD_LEVEL = -100;

    /// A frame of this size is compressed while it is still in the cache.
    private static final int FRAME_BYTES = 1 << 17;

    /// What is not compressed yet.
    final ByteSink out = new ByteSink(1 << 10);

    private final OutputStream request;
    private final ZstdCompressCtx zstd = new ZstdCompressCtx();
    private final ByteSink compressed = new ByteSink(1 << 10);

    interface Content {
        void writeTo(NativeBlock block) throws IOException;
    }

    NativeBlock(OutputStream request, boolean local) {
        this.request = request;
        zstd.setLevel(local ? LOCAL_ZSTD_LEVEL : ZSTD_LEVEL);
    }

    /// One row, whose values the server reads from text.
    static Content ofTexts(List<String> columns, byte[]... values) {
        return block -> {
            block.start(columns.size(), 1);
            for (int column = 0; column < values.length; column++) {
                block.startColumn(columns.get(column), "String");
                block.writeText(values[column], 0, values[column].length);
            }
        };
    }

    void start(int columns, int rows) {
        out.writeVarint(columns);
        out.writeVarint(rows);
    }

    void startColumn(String name, String type) throws IOException {
        for (String text : List.of(name, type)) {
            byte[] bytes = text.getBytes(UTF_8);
            writeText(bytes, 0, bytes.length);
        }
    }

    void writeText(byte[] bytes, int from, int length) throws IOException {
        out.writeVarint(length);
        out.write(bytes, from, length);
        endFrameIfFull();
    }

    void writeLong(long value) throws IOException {
        writeNumbers(new long[] {value}, 1, Long.BYTES);
    }

    /// Each value is written as a whole word, whose excess the next one overwrites.
    void writeNumbers(long[] values, int count, int width) throws IOException {
        int start = out.extend(count * width + Long.BYTES);
        byte[] bytes = out.array();
        for (int i = 0; i < count; i++) Bytes.putLong(bytes, start + i * width, values[i]);
        out.truncate(start + count * width);
        endFrameIfFull();
    }

    void endFrameIfFull() throws IOException {
        if (out.size() >= FRAME_BYTES) finish();
    }

    void finish() throws IOException {
        if (out.size() == 0) return;
        compressed.truncate(0);
        compressed.extend((int) Zstd.compressBound(out.size()));
        int length = zstd.compressByteArray(compressed.array(), 0, compressed.size(), out.array(), 0, out.size());
        request.write(compressed.array(), 0, length);
        out.truncate(0);
    }

    @Override
    public void close() {
        zstd.close();
    }
}
