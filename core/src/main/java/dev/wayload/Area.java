package dev.wayload;

import dev.wayload.internal.geo.Box;
import dev.wayload.internal.geo.GeoJsonReader;
import dev.wayload.internal.geo.Region;
import java.nio.file.Files;
import java.nio.file.Path;

/// A part of the map, with its boundary. Edges are straight in longitude and latitude, as they are in GeoJSON.
///
/// Every way to make one throws [UsageException] if it is given no area on the earth.
public final class Area {
    final Region region;

    private Area(Region region) {
        this.region = region;
    }

    /// A box in degrees. It crosses the antimeridian if `west` exceeds `east`.
    public static Area box(double west, double south, double east, double north) {
        return new Area(Region.of(Box.parse(west + "," + south + "," + east + "," + north)));
    }

    /// All the polygons of a GeoJSON geometry, Feature or FeatureCollection.
    public static Area geoJson(Path file) {
        return new Area(Region.of(GeoJsonReader.polygons(file)));
    }

    /// Reads `WEST,SOUTH,EAST,NORTH`, or the GeoJSON file of this name.
    public static Area parse(String boxOrFile) {
        boolean named = boxOrFile.matches("(?is).*json|[^,]*\\p{L}[^,]*") || Files.isRegularFile(Path.of(boxOrFile));
        return named ? geoJson(Path.of(boxOrFile)) : new Area(Region.of(Box.parse(boxOrFile)));
    }
}
