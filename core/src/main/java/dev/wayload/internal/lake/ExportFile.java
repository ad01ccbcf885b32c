package dev.wayload.internal.lake;

import static java.util.Objects.requireNonNull;

import dev.wayload.UsageException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/// The file of an export. It is written under another name beside its place, and appears there only when it is whole.
final class ExportFile implements Closeable {
    private final Path target;
    private final Path staged;

    private ExportFile(Path target) throws IOException {
        this.target = target;
        staged = Files.createFile(stagedBeside(target));
        staged.toFile().deleteOnExit(); // for Ctrl-C, which DuckDB does not return from
        ExportWriter.uncompressed(staged).toFile().deleteOnExit();
    }

    /// @throws UsageException if `file` is no place for an export from this lake
    static ExportFile stage(Path file, Path lake, Snapshot snapshot) throws IOException {
        Path target = realPath(file.toAbsolutePath());
        refuseInLake(file, target, lake, snapshot);
        return new ExportFile(target);
    }

    static Path stagedBeside(Path target) {
        return target.resolveSibling(".wayload-export-"
                + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    }

    /// @param target the real path of `file`
    static void refuseInLake(Path file, Path target, Path lake, Snapshot snapshot) throws IOException {
        for (Path folder : ownFolders(lake, snapshot)) {
            if (Files.exists(folder) && target.startsWith(folder.toRealPath())) {
                throw new UsageException(
                        "Cannot export to " + file + ": " + folder + " belongs to the lake. Choose another folder.");
            }
        }
    }

    /// Follows links, so that one neither leads into the lake unseen nor is itself replaced.
    private static Path realPath(Path file) throws IOException {
        if (Files.isRegularFile(file)) return file.toRealPath();
        if (Files.exists(file)) throw new UsageException("Cannot export to " + file + ": it is not a regular file.");
        Path folder = requireNonNull(file.getParent());
        if (!Files.isDirectory(folder))
            throw new UsageException("Cannot export to " + file + ": there is no folder " + folder + ".");
        return folder.toRealPath().resolve(file.getFileName());
    }

    /// With the partitions' folders, since each may be a link to another disk.
    private static Set<Path> ownFolders(Path lake, Snapshot snapshot) {
        Set<Path> folders = new HashSet<>(Set.of(LocalStorage.privateFolder(lake)));
        for (Snapshot.Table table : snapshot.tables())
            folders.add(lake.resolve(table.schema().name()));
        for (DataFile file : snapshot.files()) {
            for (Path folder = Path.of(file.path()).getParent(); folder != null; folder = folder.getParent())
                folders.add(lake.resolve(folder));
        }
        return folders;
    }

    /// Absolute, so that DuckDB sees neither a `~` nor an address in it.
    Path staged() {
        return staged;
    }

    /// Puts the file in its place and returns its size.
    long commit() throws IOException {
        long bytes = Files.size(staged);
        LocalStorage.sync(staged);
        move(staged, target);
        return bytes;
    }

    /// What takes the place of another keeps its permissions.
    static void move(Path staged, Path target) throws IOException {
        PosixFileAttributeView permissions = Files.getFileAttributeView(staged, PosixFileAttributeView.class);
        if (permissions != null && Files.exists(target))
            permissions.setPermissions(Files.getPosixFilePermissions(target));
        Files.move(staged, target, StandardCopyOption.ATOMIC_MOVE);
        LocalStorage.sync(requireNonNull(target.getParent()));
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(staged);
    }
}
