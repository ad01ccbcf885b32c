package dev.wayload.internal.geo;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;

/// Reads the polygons of a `.shp` file.
///
/// After a header of 100 bytes, each record has its number and its length in 16-bit words, both big-endian. The rest is
/// little-endian: type, box, the counts of rings and points, each ring's first point, and the points as x and y.
final class ShpRecords {
    private static final int FILE_CODE = 9994;
    private static final int LENGTH_AT = 24;
    private static final int HEADER_BYTES = 100;
    private static final int BOX_BYTES = 32;
    private static final int POINT_BYTES = 16;
    private static final int NO_SHAPE = 0;

    /// Plain, with heights, and with measures. Those follow the points, and are not read.
    private static final Set<Integer> POLYGON_TYPES = Set.of(5, 15, 25);

    private ShpRecords() {}

    /// The polygons of each record, in the file's own coordinates.
    static List<List<Polygon>> read(byte[] shp) throws BadShapesException {
        ByteBuffer file = ByteBuffer.wrap(shp);
        if (shp.length < HEADER_BYTES || file.getInt(0) != FILE_CODE)
            throw new BadShapesException("its .shp is not a Shapefile");
        List<List<Polygon>> shapes = new ArrayList<>();
        try {
            file.limit(2 * file.getInt(LENGTH_AT)).position(HEADER_BYTES);
            while (file.hasRemaining()) {
                file.getInt();
                int length = 2 * file.getInt();
                shapes.add(
                        shape(file.slice(file.position(), length).order(ByteOrder.LITTLE_ENDIAN), shapes.size() + 1));
                file.position(file.position() + length);
            }
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException _) {
            throw new BadShapesException("its .shp is cut short or damaged");
        }
        return shapes;
    }

    private static List<Polygon> shape(ByteBuffer record, int number) throws BadShapesException {
        int type = record.getInt();
        if (type == NO_SHAPE) return List.of();
        if (!POLYGON_TYPES.contains(type))
            throw new BadShapesException("shape " + number + " is no area, but a point, a line or a surface in space");
        int ringCount = record.position(record.position() + BOX_BYTES).getInt();
        int pointCount = record.getInt();
        IntBuffer starts = record.slice(record.position(), Integer.BYTES * ringCount)
                .order(record.order())
                .asIntBuffer();
        record.position(record.position() + Integer.BYTES * ringCount);
        List<LinearRing> rings = new ArrayList<>();
        for (int ring = 0; ring < ringCount; ring++) {
            int count = (ring + 1 < ringCount ? starts.get(ring + 1) : pointCount) - starts.get(ring);
            Coordinate[] corners = new Coordinate[Objects.checkIndex(count, record.remaining() / POINT_BYTES + 1)];
            for (int i = 0; i < count; i++) corners[i] = new Coordinate(record.getDouble(), record.getDouble());
            if (!Polygons.formRing(corners))
                throw new BadShapesException("in shape " + number + ", " + Polygons.RING_RULE);
            rings.add(Region.SHAPES.createLinearRing(corners));
        }
        return polygons(rings);
    }

    /// Shells run clockwise, and holes the other way, in any order. A hole belongs to the smallest shell around it.
    /// With none around it, it is a shell that was written the wrong way round.
    private static List<Polygon> polygons(List<LinearRing> rings) {
        List<List<LinearRing>> polygons = new ArrayList<>();
        List<LinearRing> holes = new ArrayList<>();
        for (LinearRing ring : rings) {
            if (Area.ofRingSigned(ring.getCoordinates()) < 0) holes.add(ring);
            else polygons.add(new ArrayList<>(List.of(ring)));
        }
        // From the outside in, so that such a shell is known before its own holes.
        holes.sort(Comparator.comparingDouble(hole -> -size(hole)));
        for (LinearRing hole : holes) {
            polygons.stream()
                    .filter(polygon -> surrounds(polygon.getFirst(), hole))
                    .min(Comparator.comparingDouble(polygon -> size(polygon.getFirst())))
                    .ifPresentOrElse(polygon -> polygon.add(hole), () -> polygons.add(new ArrayList<>(List.of(hole))));
        }
        return polygons.stream().map(Polygons::of).toList();
    }

    private static double size(LinearRing ring) {
        return Area.ofRing(ring.getCoordinates());
    }

    private static boolean surrounds(LinearRing shell, LinearRing hole) {
        if (!shell.getEnvelopeInternal().covers(hole.getEnvelopeInternal())) return false;
        for (Coordinate corner : hole.getCoordinates()) {
            int location = PointLocation.locateInRing(corner, shell.getCoordinates());
            if (location != Location.BOUNDARY) return location == Location.INTERIOR;
        }
        return true;
    }
}
