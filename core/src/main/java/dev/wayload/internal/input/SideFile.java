package dev.wayload.internal.input;

import dev.wayload.internal.geo.Shapefile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/// A file that a recipe reads beside its inputs: that of a lookup, or of zones.
public final class SideFile {
    private SideFile() {}

    /// Its first bytes, with its compression undone.
    public static byte[] read(Path file, int mostBytes) throws IOException {
        try (InputStream stored = Files.newInputStream(file)) {
            PeekStream in = new PeekStream(stored, mostBytes);
            Compression compression = Compression.of(in);
            try (InputStream plain = compression == null ? in : compression.open(in)) {
                return plain.readNBytes(mostBytes);
            }
        }
    }

    /// For a `.shp`, those files of its Shapefile that exist, by their suffixes in lower case. Otherwise empty.
    public static Map<String, Path> shapefileParts(Path file) {
        Map<String, Path> parts = new LinkedHashMap<>();
        String name = file.getFileName().toString();
        if (!name.toLowerCase(Locale.ROOT).endsWith(".shp")) return parts;
        String stem = name.substring(0, name.lastIndexOf('.'));
        for (String suffix : Shapefile.SUFFIXES) {
            for (String written : List.of(suffix, suffix.toUpperCase(Locale.ROOT))) {
                if (Files.isRegularFile(file.resolveSibling(stem + written)))
                    parts.putIfAbsent(suffix, file.resolveSibling(stem + written));
            }
        }
        return parts;
    }

    /// Tells one version of its contents from another, those of a Shapefile's other files included.
    public static String checksum(Path file) throws IOException {
        Collection<Path> parts = shapefileParts(file).values();
        CRC32C crc = new CRC32C();
        long bytes = 0;
        for (Path part : parts.isEmpty() ? List.of(file) : parts) {
            try (InputStream in = new CheckedInputStream(Files.newInputStream(part), crc)) {
                bytes += in.transferTo(OutputStream.nullOutputStream());
            }
        }
        return bytes + ":" + Long.toHexString(crc.getValue());
    }
}
