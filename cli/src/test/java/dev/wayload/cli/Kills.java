package dev.wayload.cli;

import dev.wayload.testing.Program;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;

/// Runs the launcher to its end, or kills it on the way.
final class Kills {
    /// For each feature that has kills of its own.
    static final int COUNT = Math.max(2, Integer.getInteger("wayload.kills", 4) / 8);

    private Kills() {}

    static Duration complete(Path folder, Object... arguments) {
        long start = System.nanoTime();
        Program.run(folder, Launcher.SCRIPT, List.of(arguments)).expect(0);
        return Duration.ofNanos(System.nanoTime() - start);
    }

    /// The first third of a command only starts Java.
    static void kill(Path folder, Duration usual, Random random, Object... arguments) {
        try (Program command = Program.start(folder, Launcher.SCRIPT, List.of(arguments))) {
            if (command.endsWithin(usual.multipliedBy(random.nextInt(33, 100)).dividedBy(100)))
                command.await().expect(0);
        }
    }
}
