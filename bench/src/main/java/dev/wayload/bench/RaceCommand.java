package dev.wayload.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;

/// A subcommand that runs a [Race] with ClickHouse among the peers.
abstract class RaceCommand extends BenchCommand {
    @Option(names = "--runs", description = "Timed runs of each side. Default: ${DEFAULT-VALUE}.")
    int runs = 3;

    @Override
    final void run(Workspace workspace) throws IOException, InterruptedException {
        require(runs >= 1, "--runs must be at least 1.");
        prepare(installClickHouse(workspace), workspace).run(runs, System.out);
    }

    /// Generates the input, and lines up the contenders.
    abstract Race prepare(Path libchdb, Workspace workspace) throws IOException;

    static Path installClickHouse(Workspace workspace) throws IOException, InterruptedException {
        String installer = "bin/install-clickhouse";
        System.err.println("Finding ClickHouse (the first time, this installs 570 MB)");
        return Path.of(ProcessRun.of(installer, List.of(installer), "", workspace)
                .output()
                .strip());
    }
}
