package dev.wayload.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Option;

/// What every command has: somewhere to write, and `--help`. Calling it returns the exit status.
abstract class BaseCommand implements Callable<Integer> {
    final Streams streams;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = Integer.MAX_VALUE,
            description = "Show this help.")
    boolean help;

    BaseCommand(Streams streams) {
        this.streams = streams;
    }
}
