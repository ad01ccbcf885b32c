package dev.wayload.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/// Gives Elasticsearch or OpenSearch a home of its own, as a single node that talks to nobody.
final class SearchSetup {
    /// Both servers refuse to run as root.
    private static final String NOBODY = "65534";

    private static final List<String> WRITTEN_FOLDERS = List.of("config", "data", "logs", "plugins", "tmp");

    private static final String SETTINGS = """
            discovery.type: single-node
            network.host: 127.0.0.1
            cluster.routing.allocation.disk.threshold_enabled: false
            cluster.max_shards_per_node: 10000
            """;

    /// OpenSearch's build has no module for any of these, and neither has one that downloads.
    private static final String ELASTICSEARCH_SETTINGS = """
            xpack.security.enabled: false
            telemetry.metrics.enabled: false
            telemetry.tracing.enabled: false
            """;

    /// A test's server lives too briefly for the optimising compiler to pay.
    private static final String JAVA_OPTIONS = "-Xms768m -Xmx768m -XX:TieredStopAtLevel=1 -XX:-AlwaysPreTouch";

    private SearchSetup() {}

    static TestServer.Launch prepare(ServerKind kind, Path installed, Path folder, int port) throws IOException {
        Path home = folder.resolve("home");
        mirror(installed, home);
        for (String written : WRITTEN_FOLDERS) Files.createDirectories(home.resolve(written));
        String ports = "http.port: " + port + "\ntransport.port: " + TestServer.freePort() + "\n";
        boolean elastic = kind == ServerKind.ELASTICSEARCH;
        Files.writeString(
                home.resolve("config/" + kind.word() + ".yml"),
                SETTINGS + ports + (elastic ? ELASTICSEARCH_SETTINGS : ""));
        String variable = elastic ? "ES" : "OPENSEARCH";
        List<String> command = Program.words(
                asOrdinaryUser(folder, home),
                "env",
                "HOME=" + home,
                variable + "_JAVA_HOME=" + System.getProperty("java.home"),
                variable + "_JAVA_OPTS=" + JAVA_OPTIONS,
                variable + "_TMPDIR=" + home.resolve("tmp"),
                variable + "_PATH_CONF=" + home.resolve("config"),
                "bash",
                home.resolve("bin/" + kind.word()));
        return new TestServer.Launch(
                command, "", "/_cluster/health?wait_for_status=yellow&wait_for_no_initializing_shards=true&timeout=1s");
    }

    /// Jars are linked where they can be, since they are large and nothing writes to them.
    private static void mirror(Path installed, Path home) throws IOException {
        try (Stream<Path> paths = Files.walk(installed)) {
            for (Path path : paths.toList()) {
                Path copy = home.resolve(installed.relativize(path));
                if (!path.toString().endsWith(".jar") || !tryLink(copy, path)) Files.copy(path, copy);
            }
        }
    }

    private static boolean tryLink(Path link, Path existing) {
        try {
            Files.createLink(link, existing);
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    /// The words that make the command after them run as somebody other than root.
    private static List<String> asOrdinaryUser(Path folder, Path home) {
        if (!Program.run(folder, "id", "-u").out().strip().equals("0")) return List.of();
        List<String> words = List.of("setpriv", "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups");
        Installed.require(
                Program.run(folder, "env", words, "test", "-x", System.getProperty("java.home") + "/bin/java")
                                .status()
                        == 0,
                "As root, this test needs setpriv and a JDK that other users may run.");
        Program.run(folder, "chmod", "-R", "a+rX", folder).expect(0);
        Program.run(
                        folder,
                        "chown",
                        "-R",
                        NOBODY,
                        WRITTEN_FOLDERS.stream().map(home::resolve).toList())
                .expect(0);
        return words;
    }
}
