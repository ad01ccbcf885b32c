package dev.wayload.samples;

/// A vehicle that makes its way from one address to the next. It uses [StrictMath], so that every JDK agrees.
final class Drive {
    private static final double KM_PER_DEGREE = 111.195;

    /// Roads do not lead straight to the goal.
    private static final double DETOUR_RADIANS = 0.5;

    private double lon;
    private double lat;
    private double goalLon;
    private double goalLat;
    private double detour;
    private double heading;
    private boolean arrived;

    /// Starts at an address in `from`, bound for one in `to`.
    Drive(Town from, Town to, Dice dice) {
        lon = from.addressLon(dice);
        lat = from.addressLat(dice);
        heading = 360 * dice.fraction();
        headFor(to, dice);
    }

    void headFor(Town town, Dice dice) {
        goalLon = town.addressLon(dice);
        goalLat = town.addressLat(dice);
        arrived = false;
    }

    /// Drives on, but not past the goal.
    void advance(int speedKmh, double seconds, Dice dice) {
        double kmPerLonDegree = KM_PER_DEGREE * StrictMath.cos(Math.toRadians(lat));
        double eastKm = (goalLon - lon) * kmPerLonDegree;
        double northKm = (goalLat - lat) * KM_PER_DEGREE;
        double km = speedKmh * seconds / 3600;
        if (km * km >= eastKm * eastKm + northKm * northKm) {
            lon = goalLon;
            lat = goalLat;
            arrived = true;
            return;
        }
        detour = 0.8 * detour + 0.5 * DETOUR_RADIANS * dice.bell();
        double bearing = StrictMath.atan2(eastKm, northKm) + detour;
        lon += km * StrictMath.sin(bearing) / kmPerLonDegree;
        lat += km * StrictMath.cos(bearing) / KM_PER_DEGREE;
        heading = (Math.toDegrees(bearing) + 720) % 360;
    }

    boolean arrived() {
        return arrived;
    }

    double lon() {
        return lon;
    }

    double lat() {
        return lat;
    }

    /// Degrees clockwise from north, below 360.
    double heading() {
        return heading;
    }
}
