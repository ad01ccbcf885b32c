package dev.wayload.testing;

import java.nio.file.Path;
import java.util.List;

/// Makes a server of ClickHouse's library. It has no Keeper, and one user: `default`, without a password.
final class ClickHouseSetup {
    /// The one binding to the library. It needs only the JDK, so it runs as source.
    private static final Path BINDING = Checkout.resolve("bench/src/main/java/dev/wayload/bench/ClickHouseLocal.java");

    /// The library listens only while a statement runs.
    private static final String LISTEN_FOR_EVER = "SYSTEM START LISTEN HTTP;"
            + " SELECT sleepEachRow(1) FROM system.numbers SETTINGS max_block_size = 1 FORMAT Null";

    private ClickHouseSetup() {}

    static TestServer.Launch prepare(Path library, Path folder, int port) {
        List<String> command = Program.words(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                BINDING,
                library,
                folder.resolve("data"),
                "--listen_host=127.0.0.1",
                "--http_port=" + port);
        return new TestServer.Launch(command, LISTEN_FOR_EVER, "/?query=SELECT+1");
    }
}
