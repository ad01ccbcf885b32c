package dev.wayload.internal.input;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/// What is loaded, replaced and unloaded as a whole: a file, an archive, or the loose files of one unit.
///
/// @param location the absolute path; for a unit, the folder that holds its files followed by its captures

public record Input(String location, List<SourceFile> files) {
    private static final String UNIT_MARK = " [";

    public record SourceFile(Path path, long bytes, long modifiedNanos, boolean archive) {}

    static String unitLocation(Path folder, String captures) {
        return folder + UNIT_MARK + captures + "]";
    }

    /// Whether `location` is `path` itself, a unit in that folder, or anything below it.
    public static boolean liesWithin(String location, Path path) {
        String text = path.toString();
        return location.equals(text)
                || location.startsWith(text + UNIT_MARK)
                || location.startsWith(text.endsWith("/") ? text : text + "/");
    }

    /// The file at `location`, or the folder of the unit there.
    static Path pathOf(String location) {
        int mark = location.endsWith("]") ? location.lastIndexOf(UNIT_MARK) : -1;
        return Path.of(mark < 0 ? location : location.substring(0, mark));
    }

    /// What this file would be called with another compression, or none.
    public List<String> otherPackings() {
        byte[] name = location.getBytes(UTF_8);
        String plain = new String(name, 0, Compression.endWithoutSuffix(name), UTF_8);
        List<String> names = new ArrayList<>(List.of(plain));
        for (byte[] suffix : Compression.SUFFIXES) names.add(plain + new String(suffix, US_ASCII));
        names.remove(location);
        return names;
    }

    public boolean isArchive() {
        return files.getFirst().archive;
    }

    /// Whether this is an archive with the size and time of the one that had `stamp` at `earlierLocation`.
    public boolean looksMovedFrom(String earlierLocation, long stamp) {
        SourceFile file = files.getFirst();
        SourceFile there = new SourceFile(Path.of(earlierLocation), file.bytes, file.modifiedNanos, file.archive);
        return file.archive && new Input(earlierLocation, List.of(there)).stamp() == stamp;
    }

    public long bytes() {
        long bytes = 0;
        for (SourceFile file : files) bytes += file.bytes;
        return bytes;
    }

    /// A digest of the names, sizes and times of the files. While it stays the same, they need not be read.
    public long stamp() {
        Checksum64 checksum = new Checksum64();
        for (SourceFile file : files) {
            checksum.update(file.path.toString().getBytes(UTF_8));
            checksum.update(file.bytes);
            checksum.update(file.modifiedNanos);
        }
        return checksum.take();
    }

    /// Whether the single file at `location` is still as it was when it had `stamp`.
    public static boolean isUnchanged(String location, long stamp) {
        try {
            Path path = Path.of(location);
            SourceFile file = describe(path, Files.readAttributes(path, BasicFileAttributes.class), false);
            return new Input(location, List.of(file)).stamp() == stamp;
        } catch (IOException e) {
            return false;
        }
    }

    static SourceFile describe(Path path, BasicFileAttributes attributes, boolean archive) {
        long modified = attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS);
        return new SourceFile(path, attributes.size(), modified, archive);
    }
}
