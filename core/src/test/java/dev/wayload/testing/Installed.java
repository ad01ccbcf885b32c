package dev.wayload.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;

/// Finds the outside programs that the scripts in `bin` install.
public final class Installed {
    private Installed() {}

    /// Asks a script where its program is. A missing one skips the test, and in CI fails it.
    public static Path by(String script, Path temp) {
        return allBy(script, temp).getFirst();
    }

    /// For a script that names several.
    static List<Path> allBy(String script, Path temp) {
        Program.Result where = Program.run(temp, Checkout.resolve("bin/" + script), "--check");
        require(where.status() == 0, "This test needs the program that bin/" + script + " installs.");
        return where.out().strip().lines().map(Path::of).toList();
    }

    static void require(boolean present, String reason) {
        if (!present && "true".equals(System.getenv("CI"))) throw new AssertionError(reason);
        assumeTrue(present, reason);
    }
}
