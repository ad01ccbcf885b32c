package dev.wayload;

import dev.wayload.internal.backup.BackupRun;
import dev.wayload.internal.backup.Restorer;
import dev.wayload.internal.parquet.PageCodec;
import dev.wayload.internal.work.Failures;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/// Makes exact, compact copies of raw CSV as ordinary Parquet, and gives the CSV back. A load takes a backup as it
/// takes the CSV itself.
///
/// ```java
/// BackupSummary summary = Backup.in("backup").add(List.of("raw"));
/// Backup.in("backup").restore(Path.of("restored"));
/// ```
public final class Backup {
    public enum Codec {
        ZSTD,
        BROTLI
    }

    private final Path place;
    private Codec codec = Codec.ZSTD;
    private Consumer<BackupSummary.File> listener = _ -> {};

    private Backup(Path place) {
        this.place = place;
    }

    /// The backups in a folder. For restoring, `place` may also be one of its files.
    public static Backup in(String place) {
        // An address may hold a password, so it is not repeated.
        if (place.isEmpty() || place.contains("://"))
            throw new UsageException("A backup's place is a folder; addresses are not supported.");
        return new Backup(Path.of(place).toAbsolutePath().normalize());
    }

    /// How new backups are compressed. Those that are there stay as they are.
    public Backup codec(Codec codec) {
        this.codec = codec;
        return this;
    }

    /// Has each file reported as soon as it is done.
    public Backup listener(Consumer<BackupSummary.File> listener) {
        this.listener = listener;
        return this;
    }

    /// Whether there are backups here.
    public boolean exists() {
        return Failures.explained("read", place, () -> Restorer.isBackup(place));
    }

    /// Backs up the CSV files that are new or changed. Each is read back and checked before it appears.
    ///
    /// @param inputs files, archives, folders or globs
    public BackupSummary add(List<String> inputs) {
        if (inputs.isEmpty()) throw new UsageException("A backup needs at least one input.");
        if (Files.isRegularFile(place)) throw new UsageException(place + " is a file. Backups go into a folder.");
        PageCodec pages = codec == Codec.BROTLI ? PageCodec.BROTLI : PageCodec.THOROUGH_ZSTD;
        return Failures.explained("back up to", place, () -> BackupRun.run(inputs, place, pages, listener));
    }

    /// Writes the CSV files again, byte for byte and without compression. A file that is in the way, with other
    /// contents, stays and is reported.
    ///
    /// @param out a folder or, for a single backup, a file
    public BackupSummary restore(Path out) {
        return Failures.explained(
                "restore to",
                out,
                () -> Restorer.restore(place, out.toAbsolutePath().normalize(), listener));
    }
}
