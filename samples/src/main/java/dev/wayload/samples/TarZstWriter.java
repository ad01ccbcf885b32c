package dev.wayload.samples;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/// Packs files as `tar --zstd` packs a folder: an entry for each folder too, level 3, and a checksum.
final class TarZstWriter implements FileSink, Closeable {
    /// The tar stream writes 512 bytes at a time, and each write to zstd is a native call.
    private static final int BUFFER_BYTES = 128 * 1024;

    private final TarArchiveOutputStream tar;
    private final FileTime modified;
    private String previousName = "";

    /// Every entry gets the time `modified`, so that the bytes do not depend on the clock.
    TarZstWriter(Path file, Instant modified) throws IOException {
        var zstd = new ZstdOutputStream(Files.newOutputStream(file)).setChecksum(true);
        this.tar = new TarArchiveOutputStream(new BufferedOutputStream(zstd, BUFFER_BYTES), "UTF-8");
        this.modified = FileTime.from(modified);
    }

    /// The files of one folder must arrive together.
    @Override
    public void accept(String name, byte[] content) throws IOException {
        for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
            String folder = name.substring(0, slash + 1);
            if (!previousName.startsWith(folder)) {
                writeEntry(folder, new byte[0]);
            }
        }
        writeEntry(name, content);
        previousName = name;
    }

    private void writeEntry(String name, byte[] content) throws IOException {
        var entry = new TarArchiveEntry(name);
        entry.setSize(content.length);
        entry.setLastModifiedTime(modified);
        tar.putArchiveEntry(entry);
        tar.write(content);
        tar.closeArchiveEntry();
    }

    @Override
    public void close() throws IOException {
        tar.close();
    }
}
