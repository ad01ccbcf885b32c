package dev.wayload.samples;

import java.util.List;

/// A place that vehicles drive around in.
///
/// @param weight its share of the traffic, relative to the other towns of its country
public record Town(String name, double lon, double lat, int weight) {
    static final List<Town> VIETNAM = List.of(
            new Town("Ho Chi Minh City", 106.70, 10.78, 30),
            new Town("Hanoi", 105.84, 21.03, 25),
            new Town("Bien Hoa", 106.84, 10.95, 8),
            new Town("Haiphong", 106.68, 20.85, 8),
            new Town("Da Nang", 108.18, 16.05, 6),
            new Town("Can Tho", 105.77, 10.04, 5),
            new Town("Hai Duong", 106.32, 20.94, 4),
            new Town("Thanh Hoa", 105.78, 19.81, 3),
            new Town("Vinh", 105.68, 18.68, 3),
            new Town("Nha Trang", 109.16, 12.25, 3),
            new Town("Viet Tri", 105.40, 21.32, 2),
            new Town("Buon Ma Thuot", 108.04, 12.67, 2),
            new Town("Hue", 107.58, 16.46, 1));

    /// About 9 km: two thirds of a town's addresses are this near to its centre, along each axis.
    private static final double SPREAD_DEGREES = 0.08;

    /// Picks one of `towns` by weight.
    static Town pick(List<Town> towns, Dice dice) {
        return dice.pick(towns, Town::weight);
    }

    double addressLon(Dice dice) {
        return lon + SPREAD_DEGREES * dice.bell();
    }

    double addressLat(Dice dice) {
        return lat + SPREAD_DEGREES * dice.bell();
    }
}
