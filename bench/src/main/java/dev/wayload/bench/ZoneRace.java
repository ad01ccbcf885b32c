package dev.wayload.bench;

import dev.wayload.samples.CityZones;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/// `bench/run zones`.
@Command(
        name = "zones",
        description =
                "Races the step zone against ClickHouse's polygon dictionary, on points that are spread evenly over New York City and on points in Manhattan.",
        sortOptions = false)
final class ZoneRace extends BenchCommand {
    private static final int MOST_POINTS = 100_000_000;

    @Option(
            names = "--zones",
            paramLabel = "FILE",
            description = "GeoJSON or a Shapefile of that city. Default: generated zones.")
    @Nullable
    Path zones;

    @Option(names = "--property", description = "The property that names a zone. Default: ${DEFAULT-VALUE}.")
    String property = "id";

    @Option(names = "--points", description = "Points in each set. Default: ${DEFAULT-VALUE}.")
    int points = 10_000_000;

    @Option(names = "--threads", description = "Threads of each side. Default: one for each core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--runs", description = "Timed runs of each side. Default: ${DEFAULT-VALUE}.")
    int runs = 3;

    @Override
    void checkOptions() {
        require(points >= 1 && points <= MOST_POINTS, "--points must be from 1 to " + MOST_POINTS + ".");
        require(threads >= 1 && runs >= 1, "--threads and --runs must be at least 1.");
    }

    @Override
    void run(Workspace workspace) throws IOException, InterruptedException {
        Path file = zones != null ? zones : new CityZones(seed).writeGeoJson(workspace.resolve("zones.geojson"));
        new ZoneContest(file, property, threads, runs, workspace)
                .run(
                        RaceCommand.installClickHouse(workspace),
                        List.of(Points.even(points, seed), Points.manhattan(points, seed)),
                        System.out);
    }
}
