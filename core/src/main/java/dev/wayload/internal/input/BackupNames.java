package dev.wayload.internal.input;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.recipe.PathPattern;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/// How backups are named. That of `a.csv.gz` is `a.csv.gz.wayload.parquet`. That of the archive `day.zip` is the folder
/// `day.zip.wayload`, with a backup of each member, and is one input as the archive was.
public final class BackupNames {
    public static final String FILE_SUFFIX = ".wayload.parquet";
    public static final String ARCHIVE_SUFFIX = ".wayload";
    /// Holds the lock and the unfinished files of a folder of backups.
    public static final String PRIVATE_FOLDER = ".wayload-backup";

    private static final byte[] FILE_SUFFIX_BYTES = FILE_SUFFIX.getBytes(US_ASCII);

    private BackupNames() {}

    public static boolean isBackup(Path file) {
        return file.toString().endsWith(FILE_SUFFIX);
    }

    public static int endWithoutSuffix(byte[] path) {
        return path.length
                - (PathPattern.endsWith(path, path.length, FILE_SUFFIX_BYTES) ? FILE_SUFFIX_BYTES.length : 0);
    }

    /// Where a backup is restored to, both as relative paths. Compression is gone, and an archive is a folder.
    public static Path restored(Path backup) {
        Path restored = Path.of("");
        for (int level = 0; level < backup.getNameCount() - 1; level++) {
            Path folder = backup.getName(level);
            Path plain = isArchive(folder) ? Path.of(new String(InputWalker.stem(archiveOf(folder)), UTF_8)) : folder;
            boolean repeated = isArchive(folder) && plain.equals(backup.getName(level + 1));
            if (!repeated) restored = restored.resolve(plain);
        }
        byte[] name = String.valueOf(backup.getFileName()).getBytes(UTF_8);
        return restored.resolve(new String(name, 0, Compression.endWithoutSuffix(name), UTF_8));
    }

    /// The nearest folder above a backup that stands for an archive.
    static @Nullable Path innerArchive(Path file) {
        return isBackup(file) ? archiveAbove(file) : null;
    }

    /// The farthest such folder.
    static @Nullable Path outerArchive(Path file) {
        Path outer = null;
        for (Path next = innerArchive(file); next != null; next = archiveAbove(next)) outer = next;
        return outer;
    }

    /// The path of the archive that `folder` stands for.
    static byte[] archiveOf(Path folder) {
        String name = folder.toString();
        return name.substring(0, name.length() - ARCHIVE_SUFFIX.length()).getBytes(UTF_8);
    }

    private static @Nullable Path archiveAbove(Path path) {
        Path folder = path.getParent();
        while (folder != null && !isArchive(folder)) folder = folder.getParent();
        return folder;
    }

    private static boolean isArchive(Path folder) {
        return folder.toString().endsWith(ARCHIVE_SUFFIX) && InputWalker.archiveStemEnd(archiveOf(folder)) >= 0;
    }
}
