package dev.wayload.internal.arrow;

import dev.wayload.FileCodec;
import dev.wayload.FileFormat;
import dev.wayload.internal.format.FormatLibrary;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import org.apache.arrow.compression.CommonsCompressionFactory;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.BaseFixedWidthVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.compression.CompressionCodec;
import org.apache.arrow.vector.compression.CompressionUtil.CodecType;
import org.apache.arrow.vector.compression.NoCompressionCodec;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.apache.arrow.vector.ipc.message.IpcOption;

/// Writes and reads Arrow's IPC files.
public final class ArrowLibrary implements FormatLibrary {
    /// As pyarrow's Feather writer has it.
    private static final int BATCH_ROWS = 1 << 16;

    @Override
    public FileFormat format() {
        return FileFormat.ARROW;
    }

    @Override
    public String name() {
        return "Arrow Java";
    }

    @Override
    public long write(Connection duck, String select, FileCodec codec, Path file) throws IOException, SQLException {
        CodecType type = codec == FileCodec.ZSTD ? CodecType.ZSTD : CodecType.NO_COMPRESSION;
        CompressionCodec.Factory codecs =
                codec == FileCodec.ZSTD ? CommonsCompressionFactory.INSTANCE : NoCompressionCodec.Factory.INSTANCE;
        try (ArrowResult result = new ArrowResult(duck, select, BATCH_ROWS);
                FileChannel out = FileChannel.open(
                        file,
                        StandardOpenOption.CREATE,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.TRUNCATE_EXISTING);
                ArrowFileWriter writer =
                        new ArrowFileWriter(result.batch(), null, out, Map.of(), IpcOption.DEFAULT, codecs, type)) {
            writer.start();
            while (result.next()) {
                result.batch().getFieldVectors().forEach(ArrowLibrary::clearNulls);
                writer.writeBatch();
            }
            writer.end();
            return result.rows();
        }
    }

    /// DuckDB leaves whatever was in memory under a NULL. That must not reach a file, and ClickHouse refuses it in a
    /// date.
    private static void clearNulls(FieldVector vector) {
        vector.getChildrenFromFields().forEach(ArrowLibrary::clearNulls);
        if (!(vector instanceof BaseFixedWidthVector fixed) || fixed.getNullCount() == 0) return;
        long width = fixed.getTypeWidth();
        for (int row = 0; row < fixed.getValueCount(); row++)
            if (fixed.isNull(row)) fixed.getDataBuffer().setZero(row * width, width);
    }

    /// The library reads whole batches, and the format has no statistics, so nothing can be skipped.
    @Override
    public <T> T read(Connection duck, Path file, Need need, ViewWork<T> reading) throws IOException, SQLException {
        try (BufferAllocator memory = ArrowMemory.open();
                FileChannel in = FileChannel.open(file)) {
            return ArrowView.show(
                    duck, memory, new ArrowFileReader(in, memory, CommonsCompressionFactory.INSTANCE), reading);
        }
    }
}
