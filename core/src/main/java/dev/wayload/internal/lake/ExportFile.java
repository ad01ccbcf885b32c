package dev.wayload.internal.lake;

import static java.util.Objects.requireNonNull;

import dev.wayload.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/// Finds the place of an export's file, which may not be among the lake's own.
final class ExportFile {
    private ExportFile() {}

    /// @throws UsageException if `file` is no place for an export from this lake
    static PendingFile stage(Path file, Path lake, Snapshot snapshot) throws IOException {
        PendingFile staged = PendingFile.beside(place(file, lake, snapshot));
        staged.path().toFile().deleteOnExit(); // for Ctrl-C, which DuckDB does not return from
        ExportWriter.uncompressed(staged.path()).toFile().deleteOnExit();
        return staged;
    }

    static Path place(Path file, Path lake, Snapshot snapshot) throws IOException {
        Path target = realPath(file.toAbsolutePath());
        refuseInLake(file, target, lake, snapshot);
        return target;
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
}
