package dev.wayload.internal.geo;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFilter;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;

/// Builds, checks and repairs polygons for all formats.
public final class Polygons {
    public static final int EDGE_NUMBERS = 4;

    private static final int MIN_RING_POSITIONS = 4;

    static final String RING_RULE = "a ring has at least four positions, and ends with its first";
    static final String OFF_THE_EARTH = " is not on the earth. Are the two swapped, or not in degrees?";

    private Polygons() {}

    static boolean formRing(Coordinate[] corners) {
        return corners.length >= MIN_RING_POSITIONS && corners[0].equals2D(corners[corners.length - 1]);
    }

    /// @param rings the shell, then its holes
    static Polygon of(List<LinearRing> rings) {
        return Region.SHAPES.createPolygon(
                rings.getFirst(), rings.subList(1, rings.size()).toArray(new LinearRing[0]));
    }

    /// Why a polygon has no clear inside, or null if it has one.
    public static @Nullable String fault(Polygon polygon) {
        IsValidOp validity = new IsValidOp(polygon);
        validity.setSelfTouchingRingFormingHoleValid(true); // as Shapefiles have it
        TopologyValidationError error = validity.getValidationError();
        return error == null
                ? null
                : error.getMessage() + " near " + error.getCoordinate().x + "," + error.getCoordinate().y;
    }

    /// Valid polygons for all that the shell encloses and no hole does. There are none if it encloses nothing.
    public static List<Polygon> repaired(Polygon polygon) {
        return partsOf(GeometryFixer.fix(polygon));
    }

    /// For each edge of each ring: x and y of its start, then of its end.
    public static double[] edgesOf(Polygon polygon) {
        int holes = polygon.getNumInteriorRing();
        double[] edges = new double[EDGE_NUMBERS * (polygon.getNumPoints() - holes - 1)];
        int at = 0;
        for (int ring = 0; ring <= holes; ring++) {
            Coordinate[] corners =
                    (ring == holes ? polygon.getExteriorRing() : polygon.getInteriorRingN(ring)).getCoordinates();
            for (int i = 1; i < corners.length; i++) {
                edges[at++] = corners[i - 1].x;
                edges[at++] = corners[i - 1].y;
                edges[at++] = corners[i].x;
                edges[at++] = corners[i].y;
            }
        }
        return edges;
    }

    static List<Polygon> partsOf(Geometry geometry) {
        List<Polygon> parts = new ArrayList<>();
        geometry.apply((GeometryFilter) part -> {
            if (part instanceof Polygon polygon && !polygon.isEmpty()) parts.add(polygon);
        });
        return parts;
    }

    /// @param place what a message calls them
    static void requireOnEarth(List<Polygon> polygons, String place) throws BadShapesException {
        for (Polygon polygon : polygons) {
            for (Coordinate corner : polygon.getCoordinates()) {
                if (!Region.isOnEarth(corner.x, corner.y))
                    throw new BadShapesException("in " + place + ", " + corner.x + " " + corner.y + OFF_THE_EARTH);
            }
        }
    }
}
