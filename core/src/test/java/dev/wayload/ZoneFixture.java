package dev.wayload;

import static dev.wayload.testing.Shapefiles.anticlockwise;
import static dev.wayload.testing.Shapefiles.clockwise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.wayload.testing.Dump;
import dev.wayload.testing.Shapefiles;
import dev.wayload.testing.Shapefiles.Shape;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/// Points that take the name of their zone, whose source is a setting. The zones are a frame with a hole, a square that
/// overlaps it and the hole, and two islands.
abstract class ZoneFixture extends LakeFixture {
    static final String RECIPE = """
            name: points
            settings: {zones: "", property: name}
            tables:
              points:
                files: "points*.csv"
                columns: {id: int32, x: float64, y: "decimal(9,6)"}
                roles: {lon: x, lat: y}
                steps:
                  - zone: "${zones}"
                    take: {area: "${property}"}
            """;
    static final String GEOJSON = """
            {"features": [
              {"type": "Feature", "properties": {"name": "frame", "code": 1}, "geometry": {"type": "Polygon",
                "coordinates": [[[0,0],[6,0],[6,6],[0,6],[0,0]], [[1,1],[1,4],[4,4],[4,1],[1,1]]]}},
              {"geometry": {"coordinates": [[[3,3,9],[8,3,9],[8,8,9],[3,8,9],[3,3,9]]], "type": "Polygon"},
                "properties": {"code": 2, "name": "square", "tags": [1, {"a": 2}]}, "type": "Feature"},
              {"type": "Feature", "properties": {"name": "nowhere", "code": NaN}, "geometry": null},
              {"type": "Feature", "properties": {"name": "îles", "code": 4}, "geometry": {"type": "MultiPolygon",
                "coordinates": [[[[10,0],[11,0],[11,1],[10,1],[10,0]]], [[[20,0],[21,0],[21,1],[20,1],[20,0]]]]}}
            ], "type": "FeatureCollection"}
            """;
    static final String WKT = """
            code,the_geom,Name
            1,"POLYGON ((0 0, 6 0, 6 6, 0 6, 0 0), (1 1, 1 4, 4 4, 4 1, 1 1))",frame
            2,"SRID=4326;POLYGON Z ((3 3 9, 8 3 9, 8 8 9, 3 8 9, 3 3 9))",square
            3,,nowhere
            4,"MULTIPOLYGON (((10 0, 11 0, 11 1, 10 1, 10 0)), ((20 0, 21 0, 21 1, 20 1, 20 0)))",îles
            """;

    static Dump shapefile(Charset charset) {
        return Shapefiles.of(
                Shapefiles.DEGREES,
                charset,
                new Shape("frame", List.of(anticlockwise(1, 1, 3), clockwise(0, 0, 6))),
                new Shape("square", List.of(anticlockwise(3, 3, 5))),
                new Shape("nowhere", List.of()),
                new Shape("îles", List.of(clockwise(10, 0, 1), clockwise(20, 0, 1))));
    }

    /// In the frame, its hole, the edge of that, the overlap, the square within the hole, an island's corner, the other
    /// island, the sea, and nowhere.
    final Path points() {
        Path file = in.resolve("points.csv");
        return Files.exists(file)
                ? file
                : Dump.write(
                        file,
                        "id,x,y\n1,0.5,0.5\n2,2,2\n3,1,2\n4,5,5\n5,3.5,3.5\n6,11,1\n7,20.5,0.5\n8,15,0.5\n9,0.5,\n");
    }

    final LoadSummary runWith(Object source) {
        return lake.load(RECIPE, points()).set("zones", source.toString()).run();
    }

    final void assertAreas() {
        assertThat(lake.lines("SELECT area FROM points ORDER BY id"))
                .containsExactly("frame", "NULL", "frame", "frame", "square", "îles", "îles", "NULL", "NULL");
    }

    /// Asserts that the run stops before it creates the lake, and returns its message.
    final String refusalOf(Load load) {
        String message = assertThrows(UsageException.class, load::run).getMessage();
        assertThat(lake.folder()).doesNotExist();
        return message;
    }

    final String refusalOf(Path source) {
        return refusalOf(lake.load(RECIPE, points()).set("zones", source.toString()));
    }
}
