package dev.wayload.internal.lake;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/// A file for the user. It is written under another name beside its place, and appears there only when it is whole.
/// Closing discards what has not appeared.
public final class PendingFile implements Closeable {
    private final Path target;
    private final Path path;

    private PendingFile(Path target) throws IOException {
        this.target = target;
        path = Files.createFile(nameBeside(target));
    }

    /// Starts with an empty file.
    public static PendingFile beside(Path target) throws IOException {
        return new PendingFile(target.toAbsolutePath());
    }

    static Path nameBeside(Path target) {
        return target.resolveSibling(".wayload-export-"
                + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    }

    /// Absolute, so that DuckDB sees neither a `~` nor an address in it.
    public Path path() {
        return path;
    }

    /// Takes the place of the file that may be there.
    public void commit() throws IOException {
        LocalStorage.sync(path);
        replace(path, target);
    }

    /// Fails if a file is there.
    public void commitAsNew() throws IOException {
        LocalStorage.sync(path);
        move(path, target);
    }

    /// What takes the place of another keeps its permissions.
    static void replace(Path staged, Path target) throws IOException {
        PosixFileAttributeView permissions = Files.getFileAttributeView(staged, PosixFileAttributeView.class);
        if (permissions != null && Files.exists(target))
            permissions.setPermissions(Files.getPosixFilePermissions(target));
        move(staged, target, StandardCopyOption.ATOMIC_MOVE);
    }

    private static void move(Path staged, Path target, CopyOption... options) throws IOException {
        Files.move(staged, target, options);
        LocalStorage.sync(requireNonNull(target.getParent()));
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(path);
    }
}
