package dev.wayload.internal.work;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/// A folder for the files of a command that has no lake to stage them in. Closing deletes it.
public final class TemporaryFolder implements Closeable {
    private final Path path;

    public TemporaryFolder() throws IOException {
        path = Files.createTempDirectory("wayload-");
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.list(path)) {
            for (Path file : files.toList()) Files.deleteIfExists(file);
        }
        Files.delete(path);
    }
}
