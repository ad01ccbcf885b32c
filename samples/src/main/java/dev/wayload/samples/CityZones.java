package dev.wayload.samples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/// Invented zones in the box around New York City, about as many and as detailed as its taxi zones. They are the cells
/// of a bent lattice: small around Manhattan, with winding borders that neighbours share. One cell in twelve is water,
/// and belongs to no zone. Equal seeds give equal bytes.
public record CityZones(long seed) {
    public static final double WEST = -74.25;
    public static final double SOUTH = 40.50;
    public static final double EAST = -73.70;
    public static final double NORTH = 40.92;
    public static final double MIDTOWN_LON = -73.98;
    public static final double MIDTOWN_LAT = 40.755;

    private static final int CELLS_PER_SIDE = 17;
    private static final int POSITIONS_PER_BORDER = 92;

    /// A place in the lattice, in cells from its south-western corner.
    private record Place(double x, double y) {}

    /// Writes a FeatureCollection whose zones have an `id`, from 1 on, and a `name`. Returns `file`.
    public Path writeGeoJson(Path file) throws IOException {
        var dice = new Dice(seed);
        List<String> features = new ArrayList<>();
        for (int y = 0; y < CELLS_PER_SIDE; y++) {
            for (int x = 0; x < CELLS_PER_SIDE; x++) {
                if (!dice.oneIn(12)) features.add(feature(features.size() + 1, ring(x, y)));
            }
        }
        return Files.writeString(
                file, "{\"type\":\"FeatureCollection\",\"features\":[\n" + String.join(",\n", features) + "\n]}\n");
    }

    private static String feature(int id, List<Place> ring) {
        var positions = new StringJoiner(",", "[[", "]]");
        for (Place place : ring) {
            positions.add("[" + degrees(place.x, WEST, MIDTOWN_LON, EAST) + ","
                    + degrees(place.y, SOUTH, MIDTOWN_LAT, NORTH) + "]");
        }
        return "{\"type\":\"Feature\",\"properties\":{\"id\":" + id + ",\"name\":\"Zone " + id
                + "\"},\"geometry\":{\"type\":\"Polygon\",\"coordinates\":" + positions + "}}";
    }

    private List<Place> ring(int x, int y) {
        List<Place> ring = new ArrayList<>(List.of(corner(x, y)));
        for (List<Place> border : List.of(
                border(x, y, 1, 0),
                border(x + 1, y, 0, 1),
                border(x, y + 1, 1, 0).reversed(),
                border(x, y, 0, 1).reversed())) {
            ring.addAll(border.subList(1, border.size()));
        }
        return ring;
    }

    /// From one corner to the next. It winds less towards its ends, so that it crosses no other border.
    private List<Place> border(int x, int y, int east, int north) {
        Place from = corner(x, y);
        Place to = corner(x + east, y + north);
        boolean onRim = isRim(east == 1 ? y : x);
        Dice dice = diceAt(x, y).fork(east);
        List<Place> places = new ArrayList<>(List.of(from));
        double bend = 0;
        for (int step = 1; step < POSITIONS_PER_BORDER; step++) {
            double along = (double) step / POSITIONS_PER_BORDER;
            bend = Math.clamp(bend + 0.1 * dice.bell(), -1, 1);
            double aside = onRim ? 0 : 0.4 * bend * along * (1 - along);
            places.add(new Place(
                    from.x + along * (to.x - from.x) + north * aside, from.y + along * (to.y - from.y) + east * aside));
        }
        places.add(to);
        return places;
    }

    private Place corner(int x, int y) {
        Dice dice = diceAt(x, y);
        return new Place(isRim(x) ? x : x + 0.04 * dice.bell(), isRim(y) ? y : y + 0.04 * dice.bell());
    }

    private Dice diceAt(int x, int y) {
        return new Dice(seed).fork(y * (CELLS_PER_SIDE + 1L) + x);
    }

    private static boolean isRim(int line) {
        return line % CELLS_PER_SIDE == 0;
    }

    /// Stretches the lattice, least at `middle`, and keeps seven places.
    private static double degrees(double cells, double least, double middle, double most) {
        double off = 2 * cells / CELLS_PER_SIDE - 1;
        double share = Math.abs(off) * (0.25 + 0.75 * Math.abs(off));
        return Math.round((middle + share * ((off < 0 ? least : most) - middle)) * 1e7) / 1e7;
    }
}
