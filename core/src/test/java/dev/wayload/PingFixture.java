package dev.wayload;

import static java.util.stream.Collectors.joining;

import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import tools.jackson.databind.json.JsonMapper;

/// Writes pings as the built-in recipes read them, and areas as users give them.
abstract class PingFixture {
    static final GeometryFactory SHAPES = new GeometryFactory();

    Path temp;
    TestLake lake;

    /// A position of (0, 0) is none to `hanel`.
    record Ping(String id, long second, double lon, double lat) {
        Ping(String id, String time, double lon, double lat) {
            this(id, Instant.parse(time).getEpochSecond(), lon, lat);
        }

        boolean isIn(List<? extends Geometry> shapes) {
            return shapes.stream().anyMatch(shape -> shape.covers(SHAPES.createPoint(new Coordinate(lon, lat))));
        }
    }

    @BeforeEach
    final void makeLake(@TempDir Path folder) {
        temp = folder;
        lake = new TestLake(temp);
    }

    final Path hanel(String name, List<Ping> pings) {
        return csv(
                name,
                "vehicle,datetime,x,y,speed,heading,VehicleType",
                pings,
                ping -> ping.second + "," + ping.lon + "," + ping.lat + ",1,2,bus");
    }

    final Path gps(String name, List<Ping> pings) {
        return csv(
                name,
                "session_id,time_sent,longitude,latitude",
                pings,
                ping -> Instant.ofEpochSecond(ping.second) + "," + ping.lon + "," + ping.lat);
    }

    private Path csv(String name, String header, List<Ping> pings, Function<Ping, String> afterId) {
        return Dump.write(
                temp.resolve(name + ".csv"),
                pings.stream()
                        .map(ping -> '"' + ping.id.replace("\"", "\"\"") + "\"," + afterId.apply(ping) + "\n")
                        .collect(joining("", header + "\n", "")));
    }

    final Area area(String geoJson) {
        return Area.geoJson(Dump.write(temp.resolve("area.geojson"), geoJson));
    }

    final Area area(List<Polygon> polygons) {
        List<Object> features = new ArrayList<>();
        for (Polygon polygon : polygons) {
            List<Object> rings = new ArrayList<>();
            for (int ring = 0; ring <= polygon.getNumInteriorRing(); ring++) {
                rings.add(Stream.of(polygon.getBoundary().getGeometryN(ring).getCoordinates())
                        .map(corner -> List.of(corner.x, corner.y))
                        .toList());
            }
            features.add(Map.of(
                    "type", "Feature", "geometry", Map.of("type", "MultiPolygon", "coordinates", List.of(rings))));
        }
        return area(new JsonMapper().writeValueAsString(Map.of("type", "FeatureCollection", "features", features)));
    }

    static Polygon rectangle(double west, double south, double east, double north) {
        return (Polygon) SHAPES.toGeometry(new Envelope(west, east, south, north));
    }

    final List<String> within(String sql, Area area) {
        List<String> lines = new ArrayList<>();
        lake.open().query(sql, area, row -> lines.add(TestLake.line(row)));
        return lines;
    }

    static List<String> lines(Traces traces) {
        List<String> lines = new ArrayList<>();
        traces.read(row -> lines.add(TestLake.line(row)));
        return lines;
    }
}
