package dev.wayload.bench;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/// `bench/run hanel`.
@Command(
        name = "hanel",
        description = "Loads a fleet's days of pings into the tables pings, vehicles and vehicle_days."
                + " The peers are ClickHouse and DuckDB.",
        sortOptions = false)
final class HanelRace extends RaceCommand {
    @Mixin
    FleetOptions fleet = new FleetOptions(5);

    @Override
    void checkOptions() {
        fleet.check(this);
    }

    @Override
    Race prepare(Path libchdb, Workspace workspace) throws IOException {
        return new HanelContenders(fleet.data(seed).folder(workspace), LAUNCHER, workspace).race(libchdb);
    }
}
