package dev.wayload.internal.backup;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.input.BoundedInputStream;

/// Checks a backup against its footer.
final class BackupCheck {
    /// Each takes a window's memory.
    private static final int GROUPS_AT_ONCE = 2;

    private BackupCheck() {}

    /// Reads the footer, and makes sure that the pages are as they were written.
    static Manifest intactManifest(Path backup) throws IOException {
        Manifest manifest = Manifest.read(backup);
        try (CheckedInputStream pages = new CheckedInputStream(Files.newInputStream(backup), new CRC32C())) {
            // Not IOUtils.skip, whose buffer all threads share.
            BoundedInputStream.builder()
                    .setInputStream(pages)
                    .setMaxCount(manifest.dataBytes())
                    .get()
                    .transferTo(OutputStream.nullOutputStream());
            if (pages.getChecksum().getValue() != manifest.dataChecksum())
                throw new IOException("the checksum of its pages is wrong");
        }
        return manifest;
    }

    /// Restores all of a new backup, and compares it with the checksums that were taken of its source.
    static void readBack(Path backup, Manifest written, SqlEngine engine, Workers workers) throws IOException {
        if (!intactManifest(backup).equals(written)) throw new IOException("its footer is not what was written");
        workers.forEach(written.groups().size(), GROUPS_AT_ONCE, group -> {
            try (GroupPrinter printer = new GroupPrinter(
                    backup, written, written.groups().get(group), engine.session(), GroupPrinter.usualWindowBytes())) {
                for (ByteSink text = new ByteSink(1024); printer.print(text); ) Workers.stopIfInterrupted();
            }
        });
    }
}
