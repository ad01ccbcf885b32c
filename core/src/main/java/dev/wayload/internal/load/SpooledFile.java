package dev.wayload.internal.load;

import dev.wayload.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/// A member's bytes in a file of their own, which closing deletes. A failure of the disk is thrown unchecked, since it
/// is not the input's.
record SpooledFile(Path path) implements Closeable {
    static SpooledFile of(InputStream content, Path folder, String suffix) throws IOException {
        SpooledFile file = new SpooledFile(onDisk(() -> Files.createTempFile(folder, "member-", suffix)));
        try (FileChannel out = onDisk(() -> FileChannel.open(file.path, StandardOpenOption.WRITE))) {
            byte[] buffer = new byte[1 << 17];
            for (int count; (count = content.read(buffer)) >= 0; ) {
                ByteBuffer bytes = ByteBuffer.wrap(buffer, 0, count);
                while (bytes.hasRemaining()) onDisk(() -> out.write(bytes));
            }
            return file;
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    private static <T> T onDisk(Workers.Work<T> work) {
        try {
            return work.call();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        onDisk(() -> Files.deleteIfExists(path));
    }
}
