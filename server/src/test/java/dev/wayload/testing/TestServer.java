package dev.wayload.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.FileUtils;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// A real server on a loopback port, which ends with the JVM. [ServerKind#server] gives it out. Tests share it, so each
/// takes a [#newName] for its database or prefix.
public final class TestServer {
    /// Only ends a hang.
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private static final Duration POLL_INTERVAL = Duration.ofMillis(50);

    private final ServerKind kind;
    private final int port = freePort();
    private final AtomicInteger names = new AtomicInteger();
    private final Path folder;
    private final Launch launch;
    private volatile Program program;

    /// How a server is started.
    ///
    /// @param readyPath answers with 200 once all of its data can be read
    record Launch(List<String> command, String input, String readyPath) {}

    TestServer(ServerKind kind) {
        this.kind = kind;
        try {
            folder = Files.createTempDirectory("wayload-" + kind.word());
            Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
            Path installed = Installed.by("install-" + kind.word(), folder);
            launch = kind == ServerKind.CLICKHOUSE
                    ? ClickHouseSetup.prepare(installed, folder, port)
                    : SearchSetup.prepare(kind, installed, folder, port);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /// A loopback port on which nothing listens.
    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public ServerKind kind() {
        return kind;
    }

    public URI endpoint() {
        return URI.create("http://127.0.0.1:" + port);
    }

    /// A database or prefix that no test has used, and with which no other begins.
    public String newName() {
        return "t" + names.incrementAndGet() + "x";
    }

    /// What Wayload is given, as in `clickhouse+http://127.0.0.1:8123/name`.
    public String address(String name) {
        return kind.word() + "+" + endpoint() + "/" + name;
    }

    /// Starts it unless it runs, always with the same data and port, and returns when it is ready.
    public synchronized void start() {
        if (program != null) return;
        program = Program.startWithInput(folder, launch.input(), launch.command());
        for (long polls = PATIENCE.dividedBy(POLL_INTERVAL); !isReady(); polls--) {
            if (polls > 0 && !program.endsWithin(POLL_INTERVAL)) continue;
            String output = program.output();
            kill();
            throw new AssertionError(kind.word() + " does not start:\n" + output);
        }
    }

    private boolean isReady() {
        try {
            return Http.send("GET", URI.create(endpoint() + launch.readyPath()), Map.of(), new byte[0])
                            .status()
                    == 200;
        } catch (IOException _) {
            return false;
        }
    }

    /// Sends SIGKILL, and returns when the server is gone.
    public void kill() {
        Program running = program;
        if (running == null) return;
        // Elasticsearch is the child of its launcher.
        List<ProcessHandle> children = ProcessHandle.of(running.pid()).stream()
                .flatMap(ProcessHandle::descendants)
                .toList();
        children.forEach(ProcessHandle::destroyForcibly);
        if (!children.isEmpty()) running.endsWithin(Duration.ofSeconds(10));
        running.close();
        program = null;
    }

    private void remove() {
        kill();
        FileUtils.deleteQuietly(folder.toFile());
    }

    /// Asks over plain HTTP, whatever the answer.
    ///
    /// @param path with its query, as in `/_cat/indices?format=json`
    public Http.Reply send(String method, String path, String body) {
        try {
            return Http.send(
                    method,
                    URI.create(endpoint() + path),
                    Map.of("Content-Type", List.of("application/json")),
                    body.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /// Has ClickHouse run a statement, which must succeed, and gives the lines of its result: TSV unless it says other.
    public List<String> sql(String statement) {
        return succeed("POST", "/?wait_end_of_query=1", statement).lines().toList();
    }

    /// Sends a search server a request, which must succeed. Numbers in the answer keep all their digits.
    public JsonNode json(String method, String path, String body) {
        return new JsonMapper()
                .reader(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .readTree(succeed(method, path, body));
    }

    private String succeed(String method, String path, String body) {
        Http.Reply reply = send(method, path, body);
        assertThat(reply.status())
                .as("%s %s %s, which gave %s", method, path, body, reply.text())
                .isBetween(200, 299);
        return reply.text();
    }
}
