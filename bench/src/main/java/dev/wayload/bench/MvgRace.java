package dev.wayload.bench;

import dev.wayload.samples.Style;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/// `bench/run mvg`. It expects the project's root as its working directory.
@Command(
        name = "mvg",
        description = "Loads daily archives of departures into sorted, compressed tables.",
        sortOptions = false)
final class MvgRace implements Callable<Integer> {
    /// A missing value is NULL in the lake and 0 in ClickHouse's table, which sums do not tell apart.
    private static final List<String> CHECKS = List.of(
            "SELECT count(*), sum(delayInMinutes), sum(coalesce(platform, 0)), sum(CAST(cancelled AS INTEGER)),"
                    + " count(DISTINCT destination), count(DISTINCT plannedDepartureTime),"
                    + " count(DISTINCT realtimeDepartureTime), count(DISTINCT datestring) FROM responses",
            "SELECT count(*), sum(response_code), count(DISTINCT station), count(DISTINCT \"timestamp\"),"
                    + " count(DISTINCT headers) FROM requests");

    @Option(names = "--days", description = "Archives to load. Default: ${DEFAULT-VALUE}.")
    int days = 2;

    @Option(names = "--stations", description = "Stations in each. Default: ${DEFAULT-VALUE}, as in Munich.")
    int stations = 468;

    @Option(names = "--seed", description = "Seed of the generated data. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Option(names = "--runs", description = "Timed runs of each side. Default: ${DEFAULT-VALUE}.")
    int runs = 3;

    @Option(names = "--style", description = "compact (default), reordered, extra-fields or pretty.")
    Style style = Style.COMPACT;

    @Option(
            names = "--peer",
            description = {
                "json-lines (default): ClickHouse reads files that were unpacked, cleaned and joined for it, untimed.",
                "archives: ClickHouse reads the same archives as Wayload."
            })
    MvgPeer peer = MvgPeer.JSON_LINES;

    @Spec
    @SuppressWarnings("NullAway.Init") // set by picocli
    CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (days < 1 || stations < 1 || runs < 1) {
            throw new ParameterException(spec.commandLine(), "--days, --stations and --runs must be at least 1.");
        }
        try (var workspace = new Workspace()) {
            Path libchdb = installClickHouse(workspace);
            var data = new MvgData(days, stations, seed, style);
            Path archives = data.archives(workspace);
            Path peerInput = peer == MvgPeer.ARCHIVES ? archives : data.jsonLines(workspace);
            new Race(
                            new WayloadContender(Path.of("./wayload"), "mvg", archives, workspace),
                            new ClickHouseContender(libchdb, peer.script(peerInput), workspace),
                            CHECKS,
                            MvgTable.RESPONSES.name())
                    .run(runs, System.out);
        }
        return 0;
    }

    private static Path installClickHouse(Workspace workspace) throws IOException, InterruptedException {
        String installer = "bin/install-clickhouse";
        System.err.println("Finding ClickHouse (the first time, this installs 570 MB)");
        return Path.of(ProcessRun.of(installer, List.of(installer), "", workspace)
                .output()
                .strip());
    }
}
