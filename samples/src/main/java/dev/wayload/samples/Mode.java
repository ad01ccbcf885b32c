package dev.wayload.samples;

/// A means of transport. The constants are named as the API's `transportType` spells them.
enum Mode {
    UBAHN("U", 1, 8, "swm"),
    SBAHN("S", 1, 8, "ddb"),
    TRAM("", 12, 15, "swm"),
    BUS("", 50, 90, "swm"),
    REGIONAL_BUS("X", 200, 20, "mvv");

    final String labelPrefix;
    final int firstNumber;
    final int routeCount;
    final String network;

    Mode(String labelPrefix, int firstNumber, int routeCount, String network) {
        this.labelPrefix = labelPrefix;
        this.firstNumber = firstNumber;
        this.routeCount = routeCount;
        this.network = network;
    }

    /// Trains report a `platform`; the others a `stopPositionNumber`.
    boolean usesPlatforms() {
        return this == UBAHN || this == SBAHN;
    }
}
