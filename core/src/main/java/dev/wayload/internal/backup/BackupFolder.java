package dev.wayload.internal.backup;

import dev.wayload.BackupSummary;
import dev.wayload.BackupSummary.Outcome;
import dev.wayload.internal.input.BackupNames;
import dev.wayload.internal.lake.LocalStorage;
import dev.wayload.internal.lake.WriterLock;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/// A folder of backups, held by one command. The footers are its only record: each says where its file came from.
final class BackupFolder implements Closeable {
    /// A backup that a new one replaces is kept under its name, this and a number. Neither a load nor `*.parquet` takes
    /// it.
    static final String EARLIER = ".earlier-";

    private record Known(Path file, Manifest.Source source) {}

    private final Path root;
    private final Path staging;
    private final WriterLock lock;
    private final Map<String, Known> bySource = new HashMap<>();

    private BackupFolder(Path root, Path staging, WriterLock lock) {
        this.root = root;
        this.staging = staging;
        this.lock = lock;
    }

    /// Waits for any other command that writes to the folder.
    static BackupFolder open(Path root) throws IOException {
        Path own = root.resolve(BackupNames.PRIVATE_FOLDER);
        Path staging = Files.createDirectories(own.resolve("staging"));
        BackupFolder folder = new BackupFolder(root, staging, WriterLock.acquire(own, () -> {}));
        try {
            folder.clearStaging();
            for (Path file : backupsIn(root)) {
                Manifest manifest = manifestOf(file, false);
                if (manifest != null)
                    folder.bySource.put(manifest.source().location(), new Known(file, manifest.source()));
            }
            return folder;
        } catch (IOException | RuntimeException e) {
            folder.close();
            throw e;
        }
    }

    static List<Path> backupsIn(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(path -> BackupNames.isBackup(path) && Files.isRegularFile(path))
                    .sorted()
                    .toList();
        }
    }

    /// Null if the backup is damaged, and so must be made again.
    private static @Nullable Manifest manifestOf(Path file, boolean checkPages) {
        try {
            return checkPages ? BackupCheck.intactManifest(file) : Manifest.read(file);
        } catch (IOException _) {
            return null;
        }
    }

    Path staging() {
        return staging;
    }

    /// The report on a source that has a sound backup and has not changed since; else null.
    BackupSummary.@Nullable File unchanged(Manifest.Source source) throws IOException {
        Known known = bySource.get(source.location());
        Manifest manifest = known != null && known.source.equals(source) ? manifestOf(known.file, true) : null;
        return known == null || manifest == null ? null : report(manifest, known.file, Outcome.UNCHANGED, "");
    }

    /// Gives a backup its name: that of its source's earlier backup, or else `wanted`, if need be in a folder of its
    /// own.
    BackupSummary.File publish(FileBackup.Staged staged, Path wanted) throws IOException {
        Manifest manifest = staged.manifest();
        Known known = bySource.get(manifest.source().location());
        Path file = known != null ? known.file : root.resolve(wanted);
        for (int copy = 2; known == null && isTaken(file, manifest); copy++)
            file = root.resolve("copy-" + copy).resolve(wanted);

        Manifest earlier = Files.exists(file) ? manifestOf(file, false) : null;
        boolean differs = Files.exists(file) && (earlier == null || !earlier.holdsSameAs(manifest));
        String note = differs ? "The earlier backup is kept as " + keepEarlier(file) + "." : "";
        new LocalStorage(root).publish(Map.of(root.relativize(file).toString(), staged.file()));
        bySource.put(manifest.source().location(), new Known(file, manifest.source()));
        return report(manifest, file, differs ? Outcome.REPLACED : Outcome.BACKED_UP, note);
    }

    /// Whether `file` is another source's backup. That of the same bytes, whose source has moved away, is not.
    private static boolean isTaken(Path file, Manifest manifest) {
        Manifest other = Files.exists(file) ? manifestOf(file, false) : null;
        if (other == null) return Files.isDirectory(file);
        Path source = Path.of(other.source().location());
        while (source != null && !Files.exists(source)) source = source.getParent();
        return !other.holdsSameAs(manifest) || (source != null && Files.isRegularFile(source));
    }

    private static Path keepEarlier(Path file) throws IOException {
        for (int number = 1; ; number++) {
            Path kept = Path.of(file + EARLIER + number);
            if (!Files.exists(kept)) return Files.move(file, kept);
        }
    }

    private static BackupSummary.File report(Manifest manifest, Path file, Outcome outcome, String note)
            throws IOException {
        return new BackupSummary.File(
                manifest.source().location(),
                file.toString(),
                outcome,
                manifest.rows(),
                manifest.sourceBytes(),
                Files.size(file),
                note);
    }

    void clearStaging() throws IOException {
        PathUtils.cleanDirectory(staging);
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            clearStaging();
        }
    }
}
