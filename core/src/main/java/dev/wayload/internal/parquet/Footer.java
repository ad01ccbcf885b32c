package dev.wayload.internal.parquet;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.work.Scratch;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/// Reads what [ParquetWriter] has written at the end of a file.
public final class Footer {
    /// The footer's length and the magic bytes.
    private static final int TAIL_BYTES = 8;

    private static final int MAGIC = 0x31524150;
    private static final int MAX_BYTES = 64 << 20;

    private Footer() {}

    public static @Nullable String value(Path file, String key) throws IOException {
        List<KeyValue> pairs = read(file).getKey_value_metadata();
        if (pairs == null) return null;
        for (KeyValue pair : pairs) if (key.equals(pair.getKey())) return pair.getValue();
        return null;
    }

    /// Adds the compressed bytes of each column to `bytes`.
    public static void addColumnBytes(Path file, Map<String, Long> bytes) throws IOException {
        for (RowGroup group : rowGroups(file)) {
            for (ColumnChunk chunk : requireNonNull(group.getColumns())) {
                ColumnMetaData meta = requireNonNull(chunk.getMeta_data());
                bytes.merge(
                        requireNonNull(meta.getPath_in_schema()).getFirst(),
                        meta.getTotal_compressed_size(),
                        Long::sum);
            }
        }
    }

    public static List<RowGroup> rowGroups(Path file) throws IOException {
        return requireNonNull(read(file).getRow_groups());
    }

    private static FileMetaData read(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            long end = channel.size() - TAIL_BYTES;
            byte[] tail = new byte[TAIL_BYTES];
            if (end > 0) Scratch.read(channel, ByteBuffer.wrap(tail), end);
            int length = Bytes.intAt(tail, 0);
            if (Bytes.intAt(tail, Integer.BYTES) != MAGIC || length <= 0 || length > Math.min(end, MAX_BYTES))
                throw new IOException("it does not end as Parquet does");
            byte[] footer = new byte[length];
            Scratch.read(channel, ByteBuffer.wrap(footer), end - length);
            try {
                return Util.readFileMetaData(new ByteArrayInputStream(footer));
            } catch (IOException | RuntimeException e) {
                throw new IOException("its footer cannot be read", e);
            }
        }
    }
}
