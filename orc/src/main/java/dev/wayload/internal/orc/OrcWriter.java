package dev.wayload.internal.orc;

import dev.wayload.FileCodec;
import dev.wayload.internal.arrow.ArrowResult;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.apache.arrow.vector.FieldVector;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.CompressionKind;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;
import org.apache.orc.impl.PhysicalFsWriter;
import org.apache.orc.impl.WriterImpl;
import org.apache.orc.impl.writer.WriterEncryptionVariant;

/// Writes a statement's result as an ORC file. It hands the library a stream, since Hadoop's file systems would look
/// up the user, start `chmod` and leave checksum files.
final class OrcWriter {
    private static final int BATCH_ROWS = 1 << 13;

    private OrcWriter() {}

    static long write(Connection duck, String select, FileCodec codec, Path file) throws IOException, SQLException {
        try (ArrowResult result = new ArrowResult(duck, select, BATCH_ROWS);
                OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            TypeDescription schema = OrcTypes.struct(result.batch().getSchema().getFields());
            VectorizedRowBatch batch = schema.createRowBatch(TypeDescription.RowBatchVersion.USE_DECIMAL64, BATCH_ROWS);
            try (Writer writer = open(out, schema, codec)) {
                while (result.next()) {
                    batch.reset();
                    batch.size = result.batch().getRowCount();
                    List<FieldVector> columns = result.batch().getFieldVectors();
                    for (int i = 0; i < columns.size(); i++) ArrowToOrc.copy(columns.get(i), batch.cols[i], batch.size);
                    writer.addRowBatch(batch);
                }
            }
            return result.rows();
        }
    }

    private static Writer open(OutputStream out, TypeDescription schema, FileCodec codec) throws IOException {
        OrcFile.WriterOptions options = OrcFile.writerOptions(new Configuration(false))
                .setSchema(schema)
                .compress(codec == FileCodec.GZIP ? CompressionKind.ZLIB : CompressionKind.valueOf(codec.name()))
                .blockPadding(false)
                .useUTCTimestamp(true)
                .setProlepticGregorian(true);
        options.physicalWriter(
                new PhysicalFsWriter(new FSDataOutputStream(out, null), options, new WriterEncryptionVariant[0]));
        // The library shares out memory by path, so each writer needs its own.
        return new WriterImpl(
                null, new org.apache.hadoop.fs.Path(UUID.randomUUID().toString()), options);
    }
}
