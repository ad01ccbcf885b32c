package dev.wayload.bench;

import dev.wayload.samples.FleetDay;
import picocli.CommandLine.Option;

/// The size of a generated fleet.
final class FleetOptions {
    @Option(names = "--days", description = "Days to generate. Default: ${DEFAULT-VALUE}.")
    int days;

    @Option(names = "--pings", description = "Pings on each. Default: ${DEFAULT-VALUE}.")
    long pings = 10_000_000;

    @Option(names = "--vehicles", description = "Vehicles that send them. Default: ${DEFAULT-VALUE}.")
    int vehicles = 100_000;

    @Option(names = "--rows-per-part", description = "Rows in a file, at most. Default: ${DEFAULT-VALUE}.")
    int rowsPerPart = FleetDay.USUAL_ROWS_PER_PART;

    FleetOptions(int days) {
        this.days = days;
    }

    FleetData data(long seed) {
        if (days < 1 || vehicles < 1 || rowsPerPart < 1 || pings < vehicles) {
            throw new RaceException(
                    "--days, --vehicles and --rows-per-part must be at least 1, and --pings at least --vehicles.");
        }
        return new FleetData(days, vehicles, pings, rowsPerPart, seed);
    }
}
