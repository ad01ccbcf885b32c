package dev.wayload.cli;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/// `--from` and `--until`, for the commands that narrow to a period.
final class PeriodOptions {
    @Option(
            names = "--from",
            paramLabel = "TIME",
            description = "A month, day or time, in the recipe's zone unless it has an offset.")
    private @Nullable String from;

    @Option(names = "--until", paramLabel = "TIME", description = "The last month, day or time to include.")
    private @Nullable String until;

    /// Hands over the ends that were given.
    void applyTo(Consumer<String> setFrom, Consumer<String> setUntil) {
        if (from != null) setFrom.accept(from);
        if (until != null) setUntil.accept(until);
    }
}
