package dev.wayload.internal.zone;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.geo.BadShapesException;
import dev.wayload.internal.geo.Polygons;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;

/// The oracle: JTS, asked about one polygon after another.
final class PlainZones {
    static final GeometryFactory SHAPES = new GeometryFactory();

    private PlainZones() {}

    static int[] locate(ZoneIndex index, List<Coordinate> points) {
        int[] found = new int[points.size()];
        index.locate(
                points.stream().mapToDouble(Coordinate::getX).toArray(),
                points.stream().mapToDouble(Coordinate::getY).toArray(),
                found.length,
                found,
                0);
        return found;
    }

    static int[] expected(List<List<Polygon>> zones, List<Coordinate> points) {
        List<List<PreparedGeometry>> prepared = zones.stream()
                .map(zone -> zone.stream().map(PreparedGeometryFactory::prepare).toList())
                .toList();
        return points.stream()
                .mapToInt(point -> firstCovering(prepared, SHAPES.createPoint(point)))
                .toArray();
    }

    private static int firstCovering(List<List<PreparedGeometry>> zones, Point point) {
        for (int zone = 0; zone < zones.size(); zone++)
            for (PreparedGeometry part : zones.get(zone)) if (part.covers(point)) return zone;
        return ZoneIndex.NO_ZONE;
    }

    /// Returns the share of the points that have a zone.
    static double assertAgrees(List<List<Polygon>> zones, List<Coordinate> points) {
        int[] expected = expected(zones, points);
        int[] found = locate(new ZoneIndex(zones), points);
        int differing = Arrays.mismatch(found, expected);
        if (differing >= 0)
            assertThat(found[differing])
                    .as("the zone of %s", points.get(differing))
                    .isEqualTo(expected[differing]);
        return (double) Arrays.stream(expected).filter(zone -> zone >= 0).count() / expected.length;
    }

    static List<Coordinate> spread(Envelope box, int count, Random random) {
        return Stream.generate(() -> new Coordinate(
                        random.nextDouble(box.getMinX(), box.getMaxX()),
                        random.nextDouble(box.getMinY(), box.getMaxY())))
                .limit(count)
                .toList();
    }

    /// Each corner, the middle of each edge, and the nearest points beside both.
    static List<Coordinate> onBorders(List<List<Polygon>> zones) {
        List<Coordinate> points = new ArrayList<>();
        for (Polygon polygon : zones.stream().flatMap(List::stream).toList()) {
            Coordinate[] corners = polygon.getCoordinates();
            for (int i = 1; i < corners.length; i++) {
                for (Coordinate on : List.of(corners[i], LineSegment.midPoint(corners[i - 1], corners[i]))) {
                    points.add(on);
                    points.add(new Coordinate(i % 2 == 0 ? Math.nextUp(on.x) : Math.nextDown(on.x), on.y));
                    points.add(new Coordinate(on.x, i % 3 == 0 ? Math.nextUp(on.y) : Math.nextDown(on.y)));
                }
            }
        }
        return points;
    }

    static List<List<Polygon>> read(Path file) throws BadShapesException {
        return requireNonNull(ZoneFile.read(file, Long.MAX_VALUE)).stream()
                .map(feature -> feature.polygons().stream()
                        .flatMap(polygon -> Polygons.fault(polygon) == null
                                ? Stream.of(polygon)
                                : Polygons.repaired(polygon).stream())
                        .toList())
                .toList();
    }
}
