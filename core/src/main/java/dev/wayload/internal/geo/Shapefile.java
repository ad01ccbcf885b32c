package dev.wayload.internal.geo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Polygon;

/// Reads a Shapefile: polygons from its `.shp`, their properties from its `.dbf`, and from its `.prj` what the
/// coordinates mean.
public final class Shapefile {
    /// The files that are read.
    public static final List<String> SUFFIXES = List.of(".shp", ".dbf", ".prj", ".cpg");

    private Shapefile() {}

    /// In the order of its shapes, and in degrees.
    ///
    /// @param parts the contents of those of its files that exist, by their suffixes
    public static List<Feature> features(Map<String, byte[]> parts) throws BadShapesException {
        List<List<Polygon>> shapes = ShpRecords.read(required(parts, ".shp", "holds the polygons"));
        byte[] encoding = parts.get(".cpg");
        List<@Nullable Map<String, @Nullable String>> rows = DbfRecords.read(
                required(parts, ".dbf", "holds the properties"), encoding == null ? "" : text(encoding));
        if (rows.size() != shapes.size()) {
            throw new BadShapesException("its .shp has " + shapes.size() + " shapes, and its .dbf " + rows.size()
                    + " records. Do they belong together?");
        }
        Reprojection toDegrees = Reprojection.from(text(required(parts, ".prj", "says what the coordinates mean")));
        List<Feature> features = new ArrayList<>();
        for (int index = 0; index < shapes.size(); index++) {
            Map<String, @Nullable String> properties = rows.get(index);
            if (properties == null) continue;
            String place = "shape " + (index + 1);
            List<Polygon> polygons = new ArrayList<>();
            for (Polygon polygon : shapes.get(index)) polygons.add(toDegrees.apply(polygon));
            Polygons.requireOnEarth(polygons, place);
            features.add(new Feature(place, properties, polygons));
        }
        return features;
    }

    private static byte[] required(Map<String, byte[]> parts, String suffix, String purpose) throws BadShapesException {
        byte[] part = parts.get(suffix);
        if (part != null) return part;
        throw new BadShapesException("its " + suffix + " file, which " + purpose
                + ", is missing. It must lie beside the .shp, under the same name");
    }

    private static String text(byte[] bytes) {
        return new String(bytes, UTF_8).replace("\uFEFF", "").strip();
    }
}
