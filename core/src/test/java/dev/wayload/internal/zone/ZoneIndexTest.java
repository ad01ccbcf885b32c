package dev.wayload.internal.zone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wayload.internal.geo.BadShapesException;
import dev.wayload.internal.geo.Polygons;
import dev.wayload.samples.CityZones;
import dev.wayload.testing.Checkout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

class ZoneIndexTest {
    private static final Envelope CITY = new Envelope(-74.3, -73.65, 40.45, 40.95);

    /// Corners on a lattice make shared borders, level edges, and edges that run along the index's own cells.
    @Property(tries = 150, seed = "1")
    void agreesWithJtsOnOverlappingPolygonsWithHoles(@ForAll long seed) {
        Random random = new Random(seed);
        int steps = List.of(4, 16, 131, 4061, 1_000_000).get(random.nextInt(5));
        double side = List.of(1e-7, 0.01, 1.0, 64.0).get(random.nextInt(4));
        Coordinate origin = random.nextBoolean() ? new Coordinate(-side / 2, 0) : new Coordinate(-74.1, 11.3);
        List<List<Polygon>> zones = Stream.generate(() -> tangle(origin, side, steps, random))
                .limit(random.nextInt(1, 8))
                .toList();
        List<Coordinate> points = PlainZones.onBorders(zones);
        points.addAll(PlainZones.spread(
                new Envelope(origin.x - side / 9, origin.x + side * 1.1, origin.y - side / 9, origin.y + side * 1.1),
                5000,
                random));
        Collections.shuffle(points, random);

        PlainZones.assertAgrees(zones, points);
    }

    private static List<Polygon> tangle(Coordinate origin, double side, int steps, Random random) {
        Supplier<Coordinate> corner = () -> new Coordinate(
                origin.x + side * random.nextInt(steps + 1) / steps,
                origin.y + side * random.nextInt(steps + 1) / steps);
        Supplier<LinearRing> ring = () -> {
            Coordinate[] corners =
                    Stream.generate(corner).limit(random.nextInt(4, 12)).toArray(Coordinate[]::new);
            corners[corners.length - 1] = corners[0];
            return PlainZones.SHAPES.createLinearRing(corners);
        };
        return Polygons.repaired(PlainZones.SHAPES.createPolygon(ring.get(), new LinearRing[] {ring.get()}));
    }

    @Test
    void findsZonesThatCrowdIntoOneTile() {
        List<List<Polygon>> zones = new ArrayList<>(List.of(square(120, -40, 1)));
        for (int i = 0; i < 900; i++) zones.add(square(10 + i % 30 * 0.001, 50 + Math.floorDiv(i, 30) * 0.001, 0.0013));

        assertThat(PlainZones.assertAgrees(
                        zones, PlainZones.spread(new Envelope(9.99, 10.04, 49.99, 50.04), 5000, new Random(1))))
                .isBetween(0.3, 0.5);
    }

    @Test
    void hasNoZoneForWhatIsNoPosition() {
        double[] odd = {Double.NaN, Double.NEGATIVE_INFINITY, Double.MAX_VALUE, -181};
        List<Coordinate> points = new ArrayList<>();
        for (double value : odd) points.addAll(List.of(new Coordinate(value, 0.5), new Coordinate(0.5, value)));

        assertThat(PlainZones.locate(new ZoneIndex(List.of(square(0, 0, 1))), points))
                .containsOnly(ZoneIndex.NO_ZONE);
    }

    private static List<Polygon> square(double west, double south, double side) {
        return List.of((Polygon) PlainZones.SHAPES.toGeometry(new Envelope(west, west + side, south, south + side)));
    }

    @Test
    void threadsThatSettleTheSameCellsAgree(@TempDir Path folder) throws Exception {
        List<List<Polygon>> zones = PlainZones.read(new CityZones(1).writeGeoJson(folder.resolve("zones.geojson")));
        List<Coordinate> points = PlainZones.spread(CITY, 100_000, new Random(2));
        int[] expected = PlainZones.expected(zones, points);
        ZoneIndex index = new ZoneIndex(zones);

        try (ExecutorService threads = Executors.newFixedThreadPool(4)) {
            Callable<int[]> locating = () -> PlainZones.locate(index, points);
            for (Future<int[]> found : threads.invokeAll(Collections.nCopies(4, locating)))
                assertThat(Arrays.mismatch(found.get(), expected)).isNegative();
        }
        assertThat(Arrays.stream(expected).distinct().count()).isGreaterThan(250);
    }

    @Test
    void agreesWithJtsOnTheTaxiZones() throws BadShapesException {
        List<List<Polygon>> zones = PlainZones.read(taxiZones("geojson"));

        assertThat(PlainZones.assertAgrees(zones, PlainZones.spread(CITY, 1_000_000, new Random(3))))
                .isBetween(0.2, 0.4);
        assertThat(PlainZones.assertAgrees(zones, PlainZones.onBorders(zones))).isBetween(0.6, 0.99);
    }

    @Test
    void reprojectsTheTaxiZonesOntoTheirGeoJson() throws BadShapesException {
        List<Coordinate> points = PlainZones.spread(CITY, 200_000, new Random(4));

        int[] fromFeet = PlainZones.locate(new ZoneIndex(PlainZones.read(taxiZones("shp"))), points);
        int[] fromDegrees = PlainZones.locate(new ZoneIndex(PlainZones.read(taxiZones("geojson"))), points);

        assertThat(Arrays.mismatch(fromFeet, fromDegrees)).isNegative();
    }

    private static Path taxiZones(String suffix) {
        Path file = Checkout.resolve("../shared/data/taxi/zones/taxi_zones." + suffix);
        assumeTrue(Files.exists(file), "New York's taxi zones are not at " + file);
        return file;
    }
}
