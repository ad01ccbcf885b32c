package dev.wayload.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/// What the subcommands of `bench/run` share. They expect the project's root as their working directory.
abstract class RaceCommand implements Callable<Integer> {
    static final Path LAUNCHER = Path.of("./wayload");

    @Option(names = "--seed", description = "Seed of the generated data. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Option(names = "--runs", description = "Timed runs of each side. Default: ${DEFAULT-VALUE}.")
    int runs = 3;

    @Spec
    @SuppressWarnings("NullAway.Init") // set by picocli
    CommandSpec spec;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        require(runs >= 1, "--runs must be at least 1.");
        checkOptions();
        try (var workspace = new Workspace()) {
            prepare(installClickHouse(workspace), workspace).run(runs, System.out);
        }
        return 0;
    }

    abstract void checkOptions();

    /// Generates the input, and lines up the contenders.
    abstract Race prepare(Path libchdb, Workspace workspace) throws IOException;

    final void require(boolean holds, String rule) {
        if (!holds) {
            throw new ParameterException(spec.commandLine(), rule);
        }
    }

    private static Path installClickHouse(Workspace workspace) throws IOException, InterruptedException {
        String installer = "bin/install-clickhouse";
        System.err.println("Finding ClickHouse (the first time, this installs 570 MB)");
        return Path.of(ProcessRun.of(installer, List.of(installer), "", workspace)
                .output()
                .strip());
    }
}
