package dev.wayload.internal.format;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The folder of jars that the launcher keeps off the class path. Java reads the index of every jar there at each
/// start, and Hadoop's are larger than all others together.
final class LateJars {
    /// It also sees the class path, and is no more than that where there is no launcher.
    static final ClassLoader LOADER = open(System.getProperty("wayload.late.jars"));

    private LateJars() {}

    private static ClassLoader open(@Nullable String folder) {
        ClassLoader own = LateJars.class.getClassLoader();
        if (folder == null) return own;
        List<URL> jars = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Path.of(folder), "*.jar")) {
            for (Path file : files) jars.add(file.toUri().toURL());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new URLClassLoader(jars.toArray(new URL[0]), own);
    }
}
