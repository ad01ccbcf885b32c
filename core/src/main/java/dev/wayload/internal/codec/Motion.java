package dev.wayload.internal.codec;

/// Where a vehicle is and how it has lately moved. Steps are in metres to the east and north, and velocities in metres
/// a second.
final class Motion {
    static final double METRES_PER_DEGREE = 111_320;
    /// Less than this is a receiver's noise, and shows no direction.
    private static final double LEAST_DIRECTED_METRES = 0.5;

    private static final double TAN_22_5 = 0.4142;
    private static final double RADIANS_PER_DEGREE = Math.PI / 180;

    double lon;
    double lat;
    double metresPerLon = METRES_PER_DEGREE;
    double lonPerMetre = 1 / METRES_PER_DEGREE;
    /// The last step, and the seconds that it took.
    double east;

    double north;
    double length;
    double seconds = 1;
    /// The velocities of the last three steps, the latest first.
    double east1;

    double north1;
    double east2;
    double north2;
    double east3;
    double north3;
    /// The last direction, of length 1.
    double towardsEast = 1;

    double towardsNorth;
    /// That direction as one of eight, in no particular order.
    int compassPoint;
    /// How many steps are known.
    int steps;

    private double scaledLat;

    /// Forgets the past, at the start of a trace or after a jump.
    void restart(double newLon, double newLat) {
        lon = newLon;
        lat = newLat;
        east = north = length = 0;
        east1 = north1 = east2 = north2 = east3 = north3 = 0;
        steps = 0;
        rescale();
    }

    void moveTo(double newLon, double newLat, double gap) {
        east = (newLon - lon) * metresPerLon;
        north = (newLat - lat) * METRES_PER_DEGREE;
        length = Math.sqrt(east * east + north * north);
        seconds = gap;
        lon = newLon;
        lat = newLat;
        double perSecond = 1 / gap;
        boolean first = steps++ == 0;
        east3 = first ? east * perSecond : east2;
        north3 = first ? north * perSecond : north2;
        east2 = first ? east3 : east1;
        north2 = first ? north3 : north1;
        east1 = east * perSecond;
        north1 = north * perSecond;
        if (length < LEAST_DIRECTED_METRES) return;
        double perMetre = 1 / length;
        towardsEast = east * perMetre;
        towardsNorth = north * perMetre;
        compassPoint = side(east, north) * 3 + side(north, east);
        if (Math.abs(lat - scaledLat) > 0.05) rescale();
    }

    /// 0 if `part` is the far smaller one, else 1 or 2 by its sign.
    private static int side(double part, double other) {
        double least = Math.abs(other) * TAN_22_5;
        return (int) (Double.doubleToRawLongBits(least - part) >>> 63)
                + 2 * (int) (Double.doubleToRawLongBits(least + part) >>> 63);
    }

    private void rescale() {
        scaledLat = lat;
        metresPerLon = METRES_PER_DEGREE * Math.max(sine(lat + 90), 0.01);
        lonPerMetre = 1 / metresPerLon;
    }

    /// A series, since the platform's sine may differ in its last bit. It is off by less than 0.0002.
    static double sine(double degrees) {
        double halfTurns = Math.rint(degrees * (1.0 / 180));
        double x = (degrees - halfTurns * 180) * RADIANS_PER_DEGREE * (1 - 2 * ((int) halfTurns & 1));
        double square = x * x;
        return x * (1 - square * (1.0 / 6 - square * (1.0 / 120 - square * (1.0 / 5040))));
    }
}
