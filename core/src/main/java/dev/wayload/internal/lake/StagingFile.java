package dev.wayload.internal.lake;

import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.parquet.ParquetWriter;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/// A Parquet file that is being written in the staging folder.
final class StagingFile implements Closeable {
    final String folder;
    private final ParquetWriter writer;
    /// A name is never used twice, so a path always means the same bytes.
    private final String id =
            HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    private final Map<Integer, Long> rowsByInput = new TreeMap<>();
    private final Path location;
    private final FileChannel channel;
    private final CheckedOutputStream out;

    /// @param folder where it will lie in the lake, ending in a slash
    StagingFile(Path staging, String folder, List<TableSchema.Field> fields, List<String> sort) throws IOException {
        this.folder = folder;
        location = staging.resolve(id + ".tmp");
        channel = FileChannel.open(location, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        out = new CheckedOutputStream(
                new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16), new CRC32C());
        writer = new ParquetWriter(out, fields, sort);
    }

    ParquetWriter writer() {
        return writer;
    }

    void count(Map<Integer, Long> rows) {
        rows.forEach((input, count) -> rowsByInput.merge(input, count, Long::sum));
    }

    /// Completes the file. Its commit makes it durable, while the next input is being read.
    StagedFile finish(String suffix, String table, int recipeVersion) throws IOException {
        writer.finish();
        out.flush();

        close();
        String path = folder + "part-" + id + suffix;
        return new StagedFile(
                new DataFile(
                        path,
                        table,
                        recipeVersion,
                        writer.bytes(),
                        out.getChecksum().getValue(),
                        false,
                        rowsByInput),
                location);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
