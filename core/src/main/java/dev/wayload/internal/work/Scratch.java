package dev.wayload.internal.work;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/// Files for what does not fit in memory.
public final class Scratch {
    private Scratch() {}

    /// A new file that is deleted when it is closed.
    public static FileChannel open(Path folder) throws IOException {
        return FileChannel.open(
                Files.createTempFile(folder, "spill-", ".tmp"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    /// Fills `bytes`, whose position must be 0.
    public static void read(FileChannel file, ByteBuffer bytes, long position) throws IOException {
        while (bytes.hasRemaining()) {
            if (file.read(bytes, position + bytes.position()) < 0) throw new EOFException("spill file");
        }
    }

    public static void write(FileChannel file, ByteBuffer bytes, long position) throws IOException {
        while (bytes.hasRemaining()) file.write(bytes, position + bytes.position());
    }
}
