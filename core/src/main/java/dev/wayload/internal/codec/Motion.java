package dev.wayload.internal.codec;

/// Where a vehicle is and how it has lately moved, in metres and seconds.
final class Motion {
    static final double METRES_PER_DEGREE = 111_320;
    static final double DEGREES_PER_METRE = 1 / METRES_PER_DEGREE;

    /// A step much shorter than this is a receiver's noise, and hardly changes the direction.
    private static final double NOISE_METRES = 0.1;
    private static final double TAN_22_5 = 0.4142;
    private static final double RESCALE_DEGREES = 0.05;
    private static final double RADIANS_PER_DEGREE = Math.PI / 180;

    double lon;
    double lat;
    double metresPerLon = METRES_PER_DEGREE;
    double lonPerMetre = DEGREES_PER_METRE;

    // The last step.
    double east;
    double north;
    double length;
    double seconds = 1;

    // Metres a second over the last step and the one before it.
    double pace;
    double paceBefore;

    // The last direction, of length 1, and as one of eight numbers.
    double towardsEast = 1;
    double towardsNorth;
    int compassPoint;

    // The sines of the last two changes of direction, to the left.
    double turn;
    double turnBefore;

    /// How many steps are known.
    int steps;

    private double scaledLat;

    /// Forgets the past, at the start of a trace or after a jump.
    void restart() {
        east = north = length = pace = paceBefore = turn = turnBefore = 0;
        steps = 0;
    }

    void moveTo(double newLon, double newLat, double gap) {
        east = (newLon - lon) * metresPerLon;
        north = (newLat - lat) * METRES_PER_DEGREE;
        lon = newLon;
        lat = newLat;
        seconds = gap;
        length = Math.sqrt(east * east + north * north);
        paceBefore = pace;
        pace = length / gap;
        turnBefore = turn;
        turn = 0;
        if (length > NOISE_METRES) face(1 / length);
        if (steps++ == 0) {
            paceBefore = pace;
            turn = 0;
        }
        if (Math.abs(lat - scaledLat) > RESCALE_DEGREES) rescale();
    }

    private void face(double perMetre) {
        turn = across(east, north) * perMetre;
        towardsEast = east * perMetre;
        towardsNorth = north * perMetre;
        compassPoint = side(east, north) * 3 + side(north, east);
    }

    /// The part of a vector that points in the last direction.
    double along(double toEast, double toNorth) {
        return toEast * towardsEast + toNorth * towardsNorth;
    }

    /// The part of a vector that points to the left of the last direction.
    double across(double toEast, double toNorth) {
        return toNorth * towardsEast - toEast * towardsNorth;
    }

    /// 1 if `left` is less than `right`, else 0. A branch on it would often be mispredicted.
    static int isLess(double left, double right) {
        return (int) (Double.doubleToLongBits(left - right) >>> 63);
    }

    /// 0 if `part` is the far smaller one, else 1 or 2 by its sign.
    private static int side(double part, double other) {
        double least = Math.abs(other) * TAN_22_5;
        return isLess(least, part) + 2 * isLess(part, -least);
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
