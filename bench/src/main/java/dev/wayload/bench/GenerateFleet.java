package dev.wayload.bench;

import dev.wayload.samples.FleetDay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/// `bench/run generate-fleet`.
@Command(name = "generate-fleet", description = "Only writes the input of the hanel race.", sortOptions = false)
final class GenerateFleet extends BenchCommand {
    @Parameters(paramLabel = "DIR", description = "A new folder.")
    @SuppressWarnings("NullAway.Init") // set by picocli
    Path folder;

    @Mixin
    FleetOptions fleet = new FleetOptions(5);

    @Override
    void checkOptions() {
        fleet.check(this);
        require(!Files.exists(folder), folder + " exists already.");
    }

    @Override
    void run(Workspace workspace) throws IOException {
        Generated.into(folder, fleet.data(seed).eachDay(), FleetDay::write);
    }
}
