package dev.wayload.internal.geo;

import dev.wayload.internal.work.Failures;
import java.util.List;
import java.util.regex.Pattern;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

/// Reads the polygons of well-known text.
public final class WktPolygons {
    /// PostGIS puts the number of the reference system in front.
    private static final Pattern SRID = Pattern.compile("^\\s*SRID=(4326|4269|4258|0);", Pattern.CASE_INSENSITIVE);

    private WktPolygons() {}

    /// Messages call the text `place`.
    public static List<Polygon> polygons(String text, String place) throws BadShapesException {
        String wkt = SRID.matcher(text).replaceFirst("");
        if (wkt.regionMatches(true, 0, "SRID=", 0, "SRID=".length()))
            throw new BadShapesException("in " + place + ", the SRID is not 4326. Convert the polygons to degrees");
        try {
            Geometry geometry = new WKTReader(Region.SHAPES).read(wkt);
            List<Polygon> polygons = Polygons.partsOf(geometry);
            if (polygons.isEmpty() && !geometry.isEmpty())
                throw new BadShapesException("in " + place + ", a " + geometry.getGeometryType() + " is no area");
            Polygons.requireOnEarth(polygons, place);
            return polygons;
        } catch (ParseException e) {
            String reason = Failures.reason(e).replace(" (line 1)", "");
            throw new BadShapesException(
                    "in " + place + ", the polygon is not WKT: " + reason.substring(0, Math.min(reason.length(), 100)));
        } catch (IllegalArgumentException _) {
            throw new BadShapesException("in " + place + ", " + Polygons.RING_RULE);
        }
    }
}
