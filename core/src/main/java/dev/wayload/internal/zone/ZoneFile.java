package dev.wayload.internal.zone;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wayload.internal.geo.BadShapesException;
import dev.wayload.internal.geo.Feature;
import dev.wayload.internal.geo.GeoJsonReader;
import dev.wayload.internal.geo.Shapefile;
import dev.wayload.internal.input.SideFile;
import dev.wayload.internal.work.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/// Reads a file of zones in the format that its contents show. An address often has no suffix to go by.
public final class ZoneFile {
    private static final int HEAD_BYTES = 1024;
    private static final String SHP_MAGIC = "\0\0'\n";
    private static final Pattern JSON_OBJECT =
            Pattern.compile("(\u00EF\u00BB\u00BF|\u00FF\u00FE|\u00FE\u00FF)?[\\s\0]*\\{");

    private int bytesLeft;

    private ZoneFile(long maxBytes) {
        bytesLeft = Math.clamp(maxBytes, 0, Integer.MAX_VALUE / 2);
    }

    /// The features of GeoJSON or a Shapefile, zipped or not; null if it is neither, and so may be a table.
    public static @Nullable List<Feature> read(Path file, long maxBytes) throws BadShapesException {
        try {
            return new ZoneFile(maxBytes).features(file);
        } catch (IOException e) {
            throw new BadShapesException(Failures.reason(e));
        }
    }

    private @Nullable List<Feature> features(Path file) throws IOException, BadShapesException {
        Map<String, byte[]> parts = new HashMap<>();
        for (Map.Entry<String, Path> part : SideFile.shapefileParts(file).entrySet())
            parts.put(part.getKey(), all(part.getValue()));
        if (!parts.isEmpty()) return Shapefile.features(parts);
        String head = new String(SideFile.read(file, HEAD_BYTES), ISO_8859_1);
        if (head.startsWith(SHP_MAGIC))
            throw new BadShapesException(
                    "this is one part of a Shapefile. Name its .shp on this machine, or a zip of all its files");
        if (head.startsWith("PK\3\4")) return zipped(file);
        return JSON_OBJECT.matcher(head).lookingAt() ? GeoJsonReader.features(all(file)) : null;
    }

    private @Nullable List<Feature> zipped(Path file) throws IOException, BadShapesException {
        // Names that do not say they are UTF-8 often are not, and only need to be told apart.
        try (ZipFile zip = new ZipFile(file.toFile(), ISO_8859_1)) {
            Map<String, ZipEntry> members = new TreeMap<>();
            zip.stream()
                    .filter(member -> !member.getName().startsWith("__MACOSX/"))
                    .forEach(member -> members.put(member.getName().toLowerCase(Locale.ROOT), member));
            String shp = theOne(members, ".shp");
            if (shp == null) {
                String json = theOne(members, "json");
                return json == null ? null : GeoJsonReader.features(all(zip.getInputStream(members.get(json))));
            }
            Map<String, byte[]> parts = new HashMap<>();
            for (String suffix : Shapefile.SUFFIXES) {
                ZipEntry part = members.get(shp.substring(0, shp.lastIndexOf('.')) + suffix);
                if (part != null) parts.put(suffix, all(zip.getInputStream(part)));
            }
            return Shapefile.features(parts);
        }
    }

    private static @Nullable String theOne(Map<String, ZipEntry> members, String ending) throws BadShapesException {
        List<String> names =
                members.keySet().stream().filter(name -> name.endsWith(ending)).toList();
        if (names.size() <= 1) return names.isEmpty() ? null : names.getFirst();
        throw new BadShapesException(
                "it holds both " + names.get(0) + " and " + names.get(1) + ". Unpack it, and name one");
    }

    private byte[] all(Path file) throws IOException, BadShapesException {
        return counted(SideFile.read(file, bytesLeft + 1));
    }

    private byte[] all(InputStream member) throws IOException, BadShapesException {
        try (member) {
            return counted(member.readNBytes(bytesLeft + 1));
        }
    }

    private byte[] counted(byte[] bytes) throws BadShapesException {
        bytesLeft -= bytes.length;
        if (bytesLeft >= 0) return bytes;
        throw new BadShapesException("it is too large to hold. Simplify its polygons, or give the run more --memory");
    }
}
