package dev.wayload.bench;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/// `bench/run taxi`.
@Command(
        name = "taxi",
        description = "Loads months of taxi trips, with derived columns and the day's weather, into a sorted,"
                + " compressed table. The peers are ClickHouse and DuckDB.",
        sortOptions = false)
final class TaxiRace extends RaceCommand {
    @Option(names = "--input", description = "What all sides read: gzip (default), csv or parquet.")
    TaxiInput input = TaxiInput.GZIP;

    @Option(
            names = "--months",
            description = "Files to load, at most " + TaxiData.MAX_MONTHS + ". Default: ${DEFAULT-VALUE}.")
    int months = 2;

    @Option(names = "--trips", description = "Trips in each. Default: ${DEFAULT-VALUE}.")
    int trips = 6_000_000;

    @Option(names = "--server", description = "Wayload loads into a ClickHouse server on the same cores, not a lake.")
    boolean server;

    @Override
    void checkOptions() {
        require(trips >= 1, "--trips must be at least 1.");
        require(months >= 1 && months <= TaxiData.MAX_MONTHS, "--months must be 1 to " + TaxiData.MAX_MONTHS + ".");
    }

    @Override
    Race prepare(Path libchdb, Workspace workspace) throws IOException {
        var data = new TaxiData(input, months, trips, seed);
        var contenders = new TaxiContenders(data, data.folder(workspace), LAUNCHER, workspace);
        return server ? contenders.raceIntoServer(libchdb) : contenders.race(libchdb);
    }
}
