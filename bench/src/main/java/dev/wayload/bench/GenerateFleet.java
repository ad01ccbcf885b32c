package dev.wayload.bench;

import dev.wayload.samples.FleetDay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/// `bench/run generate-fleet`.
@Command(
        name = "generate-fleet",
        description = "Writes the input of the hanel race, and races nothing.",
        sortOptions = false)
final class GenerateFleet implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "A new folder.")
    @SuppressWarnings("NullAway.Init") // set by picocli
    Path folder;

    @Mixin
    FleetOptions fleet = new FleetOptions(5);

    @Option(names = "--seed", description = "Seed of the generated data. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Override
    public Integer call() throws IOException {
        Generated.into(folder, fleet.data(seed).eachDay(), FleetDay::write);
        return 0;
    }
}
