package dev.wayload.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/// What the subcommands of `bench/run` share. They expect the project's root as their working directory.
abstract class BenchCommand implements Callable<Integer> {
    static final Path LAUNCHER = Path.of("./wayload");

    @Option(names = "--seed", description = "Seed of the generated data. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Spec
    @SuppressWarnings("NullAway.Init") // set by picocli
    CommandSpec spec;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        checkOptions();
        try (var workspace = new Workspace()) {
            run(workspace);
        }
        return 0;
    }

    abstract void checkOptions();

    abstract void run(Workspace workspace) throws IOException, InterruptedException;

    final void require(boolean holds, String rule) {
        if (!holds) {
            throw new ParameterException(spec.commandLine(), rule);
        }
    }
}
