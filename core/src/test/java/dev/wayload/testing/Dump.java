package dev.wayload.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/// Named files in a fixed order, to be written as an archive or as loose files. Immutable.
public final class Dump {
    public static final Dump EMPTY = new Dump(new LinkedHashMap<>());

    /// Each file written gets a later time than the last, however coarse the file system's clock is.
    private static final AtomicLong EPOCH_SECONDS = new AtomicLong(1_700_000_000);

    private final SequencedMap<String, byte[]> members;

    private Dump(SequencedMap<String, byte[]> members) {
        this.members = members;
    }

    public static Dump of(String name, String content) {
        return EMPTY.with(name, content);
    }

    /// The members come in the order of their names.
    public static Dump of(Map<String, String> contents) {
        SequencedMap<String, byte[]> members = new LinkedHashMap<>();
        new TreeMap<>(contents).forEach((name, content) -> members.put(name, content.getBytes(UTF_8)));
        return new Dump(members);
    }

    /// The members come in the map's order.
    public static Dump ofBytes(Map<String, byte[]> contents) {
        return new Dump(new LinkedHashMap<>(contents));
    }

    /// Adds a member, or changes the one of that name.
    public Dump with(String name, String content) {
        return with(name, content.getBytes(UTF_8));
    }

    public Dump with(String name, byte[] content) {
        Dump copy = ofBytes(members);
        copy.members.put(name, content);
        return copy;
    }

    public Dump without(String name) {
        Dump copy = ofBytes(members);
        copy.members.remove(name);
        return copy;
    }

    public Dump reversed() {
        return ofBytes(members.reversed());
    }

    /// Writes a `.zip`, `.tar`, `.tar.gz` or `.tar.zst`, as the name says, and returns `archive`.
    public Path writeArchive(Path archive) {
        String name = archive.getFileName().toString();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            if (name.endsWith(".zip")) zip(bytes);
            else if (name.endsWith(".tar")) tar(bytes);
            else if (name.endsWith(".tar.gz")) tar(new GZIPOutputStream(bytes));
            else if (name.endsWith(".tar.zst")) tar(new ZstdOutputStream(bytes).setChecksum(true));
            else throw new IllegalArgumentException("Not the name of an archive: " + name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return write(archive, bytes.toByteArray());
    }

    /// Writes each member as a file below `folder`, and returns `folder`.
    public Path writeLoose(Path folder) {
        members.forEach((name, content) -> write(folder.resolve(name), content));
        return folder;
    }

    /// Writes one file, with the folders above it, and returns it.
    public static Path write(Path file, String content) {
        return write(file, content.getBytes(UTF_8));
    }

    public static Path write(Path file, byte[] content) {
        try {
            Files.createDirectories(file.getParent());
            Files.write(file, content);
            return Files.setLastModifiedTime(
                    file, FileTime.from(Instant.ofEpochSecond(EPOCH_SECONDS.incrementAndGet())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void tar(OutputStream out) throws IOException {
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(out, UTF_8.name())) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            for (Map.Entry<String, byte[]> member : members.entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry(member.getKey());
                entry.setSize(member.getValue().length);
                entry.setModTime(0);
                tar.putArchiveEntry(entry);
                tar.write(member.getValue());
                tar.closeArchiveEntry();
            }
        }
    }

    private void zip(OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            for (Map.Entry<String, byte[]> member : members.entrySet()) {
                zip.putNextEntry(new ZipEntry(member.getKey()));
                zip.write(member.getValue());
            }
        }
    }
}
