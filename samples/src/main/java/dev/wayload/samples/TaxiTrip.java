package dev.wayload.samples;

/// An invented taxi trip, with the city's codes.
///
/// @param pickupSecond counted from the start of the month
/// @param centimiles the distance in hundredths of a mile
record TaxiTrip(
        int vendor,
        int pickupSecond,
        int seconds,
        int passengers,
        int centimiles,
        Place from,
        Place to,
        boolean storedAndForwarded,
        TaxiBill bill) {

    /// The meters report single precision.
    record Place(float lon, float lat) {
        /// What a meter without a GPS fix reports.
        static final Place UNKNOWN = new Place(0, 0);

        private static final double MILES_PER_DEGREE_NORTH = 69;
        private static final double MILES_PER_DEGREE_EAST = 52.4;

        static Place inManhattan(Dice dice) {
            double uptown = dice.bell() * 0.026;
            return new Place((float) (-73.979 + uptown * 0.6 + dice.bell() * 0.008), (float) (40.754 + uptown));
        }

        static Place atAirport(Dice dice) {
            return new Place((float) (-73.784 + dice.bell() * 0.004), (float) (40.645 + dice.bell() * 0.002));
        }

        /// Along a grid of streets.
        double milesTo(Place other) {
            return Math.abs(other.lat - lat) * MILES_PER_DEGREE_NORTH
                    + Math.abs(other.lon - lon) * MILES_PER_DEGREE_EAST;
        }
    }

    static TaxiTrip roll(int pickupSecond, TaxiDemand demand, Dice dice) {
        int vendor = dice.between(1, 2);
        boolean airport = dice.oneIn(45);
        Place from = airport ? Place.atAirport(dice) : demand.place(dice);
        Place to = demand.place(dice);
        double miles = from.milesTo(to) * (0.75 + dice.fraction() * 0.3);
        double milesPerHour = 6 + miles + dice.fraction() * 8;
        int seconds = (int) (30 + miles / milesPerHour * 3600);
        if (dice.oneIn(800)) { // the meter was switched on and off again
            seconds = 0;
            miles = 0;
        }
        // The first vendor's meters count tenths of a mile.
        int centimiles = vendor == 1 ? 10 * (int) (miles * 10) : (int) (miles * 100);
        boolean noFix = dice.oneIn(55);
        return new TaxiTrip(
                vendor,
                pickupSecond,
                seconds,
                dice.below(10) < 6 ? 1 : dice.between(1, dice.oneIn(2) ? 2 : 6),
                centimiles,
                noFix ? Place.UNKNOWN : from,
                noFix || dice.oneIn(500) ? Place.UNKNOWN : to,
                vendor == 1 && dice.oneIn(60),
                TaxiBill.roll(pickupSecond / 3600 % 24, centimiles, seconds, airport, dice));
    }
}
