package dev.wayload.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;

/// Makes a race's input on all cores, and keeps it.
final class Generated {
    interface Writer<T> {
        void write(T part, Path folder) throws IOException;
    }

    interface Sample {
        List<Path> write(Path folder) throws IOException;
    }

    private Generated() {}

    /// A checksum of a small `sample`. It changes with the seed and the generator's code, so that no race reuses stale
    /// files.
    static String fingerprint(Sample sample, Workspace workspace) throws IOException {
        var checksum = new CRC32();
        for (Path file : sample.write(workspace.resolve("fingerprint"))) {
            checksum.update(Files.readAllBytes(file));
        }
        return Long.toHexString(checksum.getValue());
    }

    /// Returns a folder with all `parts`, which stays in the temporary folder for later races.
    ///
    /// @param name must change with anything that changes the files
    static <T> Path cached(String name, List<T> parts, Writer<T> writer, Workspace workspace) throws IOException {
        Path cached = Path.of(System.getProperty("java.io.tmpdir"), name);
        if (!Files.isDirectory(cached)) {
            System.err.println("Generating input into " + cached);
            Files.move(into(workspace.resolve(name), parts, writer), cached);
        }
        return cached;
    }

    /// Creates `folder` with all `parts`, and returns it.
    static <T> Path into(Path folder, List<T> parts, Writer<T> writer) throws IOException {
        Files.createDirectory(folder);
        parts.parallelStream().forEach(part -> {
            try {
                writer.write(part, folder);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        return folder;
    }
}
