package dev.wayload.cli;

import dev.wayload.testing.Checkout;
import dev.wayload.testing.Program;
import java.nio.file.Path;
import java.util.List;

/// The checkout's `./wayload`, and ways of running it in a hostile place.
final class Launcher {
    static final Path SCRIPT = Checkout.resolve("wayload");

    /// Runs the command that follows with SIGINT as a terminal leaves it. A background job inherits it ignored.
    static final List<String> WITH_CTRL_C = List.of("perl", "-e", "$SIG{INT} = 'DEFAULT'; exec @ARGV");

    /// Runs the command that follows with mounts of its own, which nothing else sees and which end with it.
    static final List<String> WITH_OWN_MOUNTS = List.of("unshare", "--mount");

    private Launcher() {}

    /// Gets the first use, and what it prints, out of the way.
    static void build(Path temp) {
        Program.run(temp, SCRIPT, "--version").expect(0);
    }

    /// The script, with `folder` for its temporary files.
    static List<String> withTemp(Path folder) {
        return Program.words("env", "WAYLOAD_JAVA_OPTS=-Djava.io.tmpdir=" + folder, SCRIPT);
    }

    static boolean mayMount(Path temp) {
        return Program.run(temp, "env", WITH_OWN_MOUNTS, "mount", "-t", "tmpfs", "tmpfs", temp)
                        .status()
                == 0;
    }

    static void pressCtrlC(Program program, Path temp) {
        Program.run(temp, "sh", "-c", "kill -INT " + program.pid());
    }
}
