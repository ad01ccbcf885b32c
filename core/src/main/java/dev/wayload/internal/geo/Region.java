package dev.wayload.internal.geo;

import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.index.strtree.STRtree;

/// A box, or polygons, in the plane of longitude and latitude. Any number of threads may ask it.
public final class Region {
    static final GeometryFactory SHAPES = new GeometryFactory();

    private final Box bounds;
    private final boolean fillsBounds;

    /// Each is asked by itself: as one geometry, those that overlap would cancel out.
    private final STRtree parts = new STRtree();

    private Region(Box bounds, boolean fillsBounds, List<? extends Geometry> shapes) {
        this.bounds = bounds;
        this.fillsBounds = fillsBounds;
        for (Geometry shape : shapes) parts.insert(shape.getEnvelopeInternal(), PreparedGeometryFactory.prepare(shape));
        parts.build();
    }

    public static Region of(Box box) {
        return new Region(
                box,
                true,
                box.sides().stream()
                        .map(side -> SHAPES.toGeometry(side.envelope()))
                        .toList());
    }

    /// All points of one or more polygons.
    public static Region of(List<Polygon> polygons) {
        Envelope bounds = new Envelope();
        for (Polygon polygon : polygons) bounds.expandToInclude(polygon.getEnvelopeInternal());
        return new Region(Box.of(bounds), false, polygons);
    }

    /// False for NaN.
    public static boolean isOnEarth(double lon, double lat) {
        return Math.abs(lon) <= Box.MAX_LON && Math.abs(lat) <= Box.MAX_LAT;
    }

    Box bounds() {
        return bounds;
    }

    boolean fillsBounds() {
        return fillsBounds;
    }

    /// Whether it shares any point with a rectangle, which may itself be a point.
    boolean meets(Envelope rectangle) {
        for (Object part : parts.query(rectangle))
            if (((PreparedGeometry) part).intersects(SHAPES.toGeometry(rectangle))) return true;
        return false;
    }
}
