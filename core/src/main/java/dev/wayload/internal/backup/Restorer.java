package dev.wayload.internal.backup;

import static java.util.Objects.requireNonNull;

import dev.wayload.BackupSummary;
import dev.wayload.BackupSummary.Outcome;
import dev.wayload.UsageException;
import dev.wayload.internal.input.BackupNames;
import dev.wayload.internal.lake.PendingFile;
import dev.wayload.internal.work.Failures;
import dev.wayload.internal.work.LakeFolders;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/// Writes the files of backups again. Each appears only when it is whole and checked, and none replaces another file.
public final class Restorer {
    private static final Pattern BACKUP_NAME = Pattern.compile("(?s)(.+" + Pattern.quote(BackupNames.FILE_SUFFIX)
            + ")(?:" + Pattern.quote(BackupFolder.EARLIER) + "\\d+)?");

    private Restorer() {}

    /// Whether `path` is named like a backup, or is a folder that `backup` has written to.
    public static boolean isBackup(Path path) throws IOException {
        if (!Files.isDirectory(path))
            return BACKUP_NAME.matcher(path.toString()).matches();
        return !Files.isDirectory(path.resolve(LakeFolders.PRIVATE))
                && !BackupFolder.backupsIn(path).isEmpty();
    }

    public static BackupSummary restore(Path backups, Path out, Consumer<BackupSummary.File> listener)
            throws IOException {
        if (!Files.exists(backups)) throw new UsageException("There is no file or folder " + backups + ".");
        if (!isBackup(backups)) {
            throw new UsageException(backups + " holds no backup: no file is named *" + BackupNames.FILE_SUFFIX
                    + ". To export from a lake, give a table's name or SQL after its folder.");
        }
        boolean single = !Files.isDirectory(backups);
        List<Path> files = single ? List.of(backups) : BackupFolder.backupsIn(backups);
        boolean toFile = !Files.isDirectory(out) && (single || isNamedLikeCsv(out));
        if (toFile ? files.size() > 1 : Files.isRegularFile(out)) {
            throw new UsageException(
                    backups + " holds " + files.size() + " backups. Give a folder as --out, or name one of them.");
        }
        if (toFile && out.toString().matches("(?is).*\\.(gz|zst|xz|bz2|parquet|jsonl|ndjson)")) {
            throw new UsageException(
                    "A backup is restored as the plain CSV that it was. Give --out a name like a.csv.");
        }
        List<BackupSummary.File> reports = new ArrayList<>();
        for (Path file : files) {
            Path relative = single
                    ? Path.of(BACKUP_NAME
                            .matcher(String.valueOf(file.getFileName()))
                            .replaceFirst("$1"))
                    : backups.relativize(file);
            Path target =
                    toFile ? out : out.resolve(BackupNames.restored(relative)).normalize();
            reports.add(
                    staysWithin(target, out)
                            ? restoreOrReport(file, target)
                            : BackupSummary.File.failed(
                                    file.toString(), target + " would lie outside " + out + ". Restore it alone."));
            listener.accept(reports.getLast());
        }
        return new BackupSummary(reports, 0, List.of());
    }

    private static boolean isNamedLikeCsv(Path path) {
        return path.toString().matches("(?is).*\\.[ct]sv(\\.\\w+)?");
    }

    /// A link among the folders that are there already may lead anywhere.
    private static boolean staysWithin(Path target, Path out) throws IOException {
        if (!target.startsWith(out)) return false;
        Path existing = target;
        while (!Files.exists(existing)) existing = requireNonNull(existing.getParent());
        return !existing.startsWith(out) || existing.toRealPath().startsWith(out.toRealPath());
    }

    private static BackupSummary.File restoreOrReport(Path backup, Path target) throws IOException {
        Files.createDirectories(requireNonNull(target.getParent()));
        try (InputStream restored = new RestoredStream(backup)) {
            boolean there = Files.exists(target, LinkOption.NOFOLLOW_LINKS);
            if (there && !holds(target, restored)) {
                return BackupSummary.File.failed(
                        backup.toString(),
                        target + " is there already, with other contents. Move it away, or choose another --out.");
            }
            if (!there) write(restored, target);
            return new BackupSummary.File(
                    backup.toString(),
                    target.toString(),
                    there ? Outcome.UNCHANGED : Outcome.RESTORED,
                    Manifest.read(backup).rows(),
                    Files.size(target),
                    Files.size(backup),
                    "");
        } catch (IOException e) {
            Workers.stopIfInterrupted();
            return BackupSummary.File.failed(
                    backup.toString(), "It cannot be restored to " + target + ": " + Failures.reason(e) + ".");
        }
    }

    private static void write(InputStream restored, Path target) throws IOException {
        try (PendingFile staged = PendingFile.beside(target)) {
            try (OutputStream out = Files.newOutputStream(staged.path())) {
                restored.transferTo(out);
            }
            staged.commitAsNew();
        }
    }

    private static boolean holds(Path file, InputStream expected) throws IOException {
        if (!Files.isRegularFile(file)) return false;
        try (InputStream found = Files.newInputStream(file)) {
            return IOUtils.contentEquals(found, expected);
        }
    }
}
