package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;

class WithinTest extends PingFixture {
    private static final String SECONDS = "SELECT epoch(time_sent)::INT FROM pings ORDER BY 1";

    /// Around the antimeridian, a pole, a corner of three faces of S2's cube, a city, and the whole earth; with the
    /// spacing of a grid on which both pings and corners lie, so that many pings are on a boundary.
    private static final double[][] GRIDS = {
        {180, -17, 0.01}, {0, 90, 0.5}, {45, 35.26, 0.001}, {-74, 40.7, 0.003}, {0, 0, 9}
    };

    @ParameterizedTest
    @CsvSource({"8, false", "11, true", "24, false"})
    void anAreaGivesWhatAFullScanDoes(String level, String filled) {
        Random random = new Random(level.hashCode());
        List<Ping> pings = new ArrayList<>();
        for (int second = 0; second < 10_000; second++) {
            Coordinate place = near(GRIDS[second % GRIDS.length], random);
            pings.add(new Ping("s" + second % 7, second, place.x, place.y));
        }
        lake.load("gps-pings", gps("a", pings))
                .set("level", level)
                .set("filled", filled)
                .run();

        int found = 0;
        for (int trial = 0; trial < 20; trial++) {
            double[] grid = GRIDS[trial % GRIDS.length];
            List<Polygon> shapes =
                    trial % 2 == 0 ? List.of(holed(grid, random), holed(grid, random)) : new ArrayList<>();
            Area area = shapes.isEmpty() ? box(near(grid, random), near(grid, random), shapes) : area(shapes);
            List<String> expected = pings.stream()
                    .filter(ping -> ping.isIn(shapes))
                    .map(ping -> Long.toString(ping.second()))
                    .toList();
            assertThat(within(SECONDS, area)).as("%s", shapes).isEqualTo(expected);
            found += expected.size();
        }
        assertThat(found).isGreaterThan(5_000);
    }

    private static Coordinate near(double[] grid, Random random) {
        double lon = grid[0] + random.nextInt(-20, 21) * grid[2];
        double lat = Math.clamp(grid[1] + random.nextInt(-20, 21) * grid[2] / 2, -90, 90);
        return new Coordinate(Math.round((lon > 180 ? lon - 360 : lon) * 1e6) / 1e6, Math.round(lat * 1e6) / 1e6);
    }

    /// Also adds the box's sides to `shapes`.
    private static Area box(Coordinate a, Coordinate b, List<Polygon> shapes) {
        double south = Math.min(Math.min(a.y, b.y), 89);
        double north = Math.max(Math.max(a.y, b.y), south + 1e-4);
        double east = a.x == b.x || Math.abs(a.x) == 180 || Math.abs(b.x) == 180 ? 179.123 : b.x;
        double west = Math.abs(a.x) == 180 ? -179.123 : a.x;
        shapes.add(rectangle(west, south, west < east ? east : 180, north));
        if (west > east) shapes.add(rectangle(-180, south, east, north));
        return Area.box(west, south, east, north);
    }

    private static Polygon holed(double[] grid, Random random) {
        Coordinate[] corners =
                Stream.generate(() -> near(grid, random)).limit(8).toArray(Coordinate[]::new);
        Polygon hull = (Polygon) SHAPES.createMultiPointFromCoords(corners).convexHull();
        return (Polygon) hull.difference(
                        hull.getCentroid().buffer(grid[2] / 4 + hull.getArea() / hull.getLength() / 4, 2))
                .getGeometryN(0);
    }

    @Test
    void boundsWithMoreDigitsThanTheColumnAreNotRounded() {
        lake.run("gps-pings", gps("a", List.of(new Ping("a", 1, -10.000001, 5), new Ping("a", 2, -10.000002, 5))));

        assertThat(within(SECONDS, Area.parse("-10.0000019,5,-10.000001,5"))).containsExactly("1");
        assertThat(within(SECONDS, Area.parse("-10.000002, 5, -10.0000011, 90")))
                .containsExactly("2");
    }

    @Test
    void eachFileIsSearchedAtTheLevelThatWroteIt() {
        Path first = gps("a", List.of(new Ping("a", 1, 11.5, 48.1)));
        lake.run("gps-pings", first, gps("b", List.of(new Ping("a", 2, 11.5, 48.1))));
        Path unreadable = gps("b", List.of(new Ping("a", 2, 11.5, 480)));
        lake.load("gps-pings", first, unreadable)
                .set("level", "13")
                .reload(true)
                .run();

        assertThat(lake.lines("SELECT count(DISTINCT s2_cell_id) FROM pings")).containsExactly("2");
        assertThat(within(SECONDS, Area.box(11, 48, 12, 49))).containsExactly("1", "2");
    }

    @Test
    void rowsFromBeforeTheCellsWereAddedAreFound() {
        String withCells = Wayload.recipeText("gps-pings").replaceFirst("(?s)    clickhouse:.*", "");
        Path first = gps("a", List.of(new Ping("a", 1, 11.5, 48.1)));
        lake.run(withCells.replaceFirst(" +- s2:.*", "").replace("[s2_cell_id, ", "["), first);
        lake.run(withCells, first, gps("b", List.of(new Ping("a", 2, 11.5, 48.1))));
        assertThat(within(SECONDS, Area.box(11, 48, 12, 49))).containsExactly("1", "2");

        lake.open().rewrite().compact();

        assertThat(lake.lines("SELECT count(s2_cell_id) FROM pings")).containsExactly("1");
        assertThat(within(SECONDS, Area.box(11, 48, 12, 49))).containsExactly("1", "2");
    }

    @Test
    void onlyTablesWithAPositionAreNarrowed() {
        lake.run(
                "hanel",
                hanel("a", List.of(new Ping("a", 1, 106.1, 10.1), new Ping("b", 1, 0, 0), new Ping("c", 1, 9, 9))));
        Area area = area(List.of(rectangle(106.1, 10, 107, 10.1)));

        assertThat(within("SELECT source_id FROM vehicles JOIN PINGS USING (vehicle_id)", area))
                .containsExactly("a");
        assertThatThrownBy(() -> within("SELECT pings FROM vehicle_days", area))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("uses none. Use pings");
    }

    @Test
    void tablesCanBeListedBeforeTheyAreOpened() {
        lake.run("hanel", hanel("a", List.of(new Ping("a", 1, 106.1, 10.1))));

        assertThat(lake.lines("SHOW TABLES")).containsExactly("pings", "rejects", "vehicle_days", "vehicles");
        for (String sql : List.of(
                "SELECT name FROM pragma_table_info('vehicles')",
                "SELECT column_name FROM information_schema.columns WHERE table_name = 'vehicles'",
                "SELECT unnest(column_names) FROM (SHOW ALL TABLES) WHERE name = 'vehicles'"))
            assertThat(lake.lines(sql)).as(sql).containsExactly("vehicle_id", "source_id", "vehicle_type", "_input");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10.7,106.6,10.9,106.8 | 106.6 is no latitude
            1,5,2,4               | south is greater than north
            -181,0,0,1            | -181 is no longitude
            1,2,3                 | expected four numbers
            1,2,NaN,4             | expected four numbers
            absent.geojson        | no such file
            """)
    void aWrongBoxIsExplained(String text, String message) {
        assertThatThrownBy(() -> Area.parse(text))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"type":                                                             | not JSON at line 1
            []                                                                   | expected an object
            {"type":"Feature","geometry":null}                                   | it has no polygon
            {"type":"Feature","geometry":{"type":"Point"}}                       | at /geometry, a Point is no area
            {"type":"Polygon","coordinates":[[[0,0],[1,0],[1,1],[0,1]]]}         | at /coordinates/0, a ring has
            {"type":"Polygon","coordinates":[[[0,0],[10,106],[1,1],[0,0]]]}      | /0/1, [10.0,106.0] is not on the earth
            {"type":"Polygon","coordinates":[[[0,0],[2,2],[2,0],[0,2],[0,0]]]}   | Self-intersection near 1.0,1.0
            {"type":"MultiPolygon","coordinates":[[[0,0],[1,0],[1,1],[0,0]]]}    | /0/0, expected an array of arrays
            {"type":"Polygon","coordinates":[[[[0,0],[1,0],[1,1],[0,0]]]]}       | expected a position
            """)
    void wrongGeoJsonIsExplained(String json, String message) {
        assertThatThrownBy(() -> area(json)).isInstanceOf(UsageException.class).hasMessageContaining(message);
    }
}
