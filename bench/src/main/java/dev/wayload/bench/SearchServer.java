package dev.wayload.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Elasticsearch or OpenSearch as one node on a loopback port, with the JVM options that its makers ship.
final class SearchServer implements Closeable {
    /// Both servers refuse to run as root.
    private static final String SCRIPT = """
            cp -R "$1/." . && mkdir -p data logs plugins tmp && printf '%s' "$3" >"config/$2.yml" || exit 1
            start=(bash "bin/$2")
            if ((EUID == 0)); then
                chown -R 65534 . && chmod a+x ..
                start=(setpriv --reuid=65534 --regid=65534 --clear-groups "${start[@]}")
            fi
            HOME=$PWD exec "${start[@]}"
            """;

    private static final String SETTINGS = """
            discovery.type: single-node
            network.host: 127.0.0.1
            cluster.routing.allocation.disk.threshold_enabled: false
            """;

    private static final String ELASTICSEARCH_SETTINGS = """
            xpack.security.enabled: false
            telemetry.metrics.enabled: false
            telemetry.tracing.enabled: false
            """;

    final URI endpoint;

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Process process;

    /// @param product `elasticsearch` or `opensearch`
    SearchServer(String product, Workspace workspace) throws IOException, InterruptedException {
        String installer = "bin/install-" + product;
        String installed = ProcessRun.of(installer, List.of(installer), "", workspace)
                .output()
                .strip();
        Path home = Files.createDirectory(workspace.resolve("server"));
        endpoint = URI.create("http://127.0.0.1:" + freePort());
        boolean elastic = product.equals("elasticsearch");
        String settings = SETTINGS + "http.port: " + endpoint.getPort() + "\ntransport.port: " + freePort() + "\n" + (elastic ? ELASTICSEARCH_SETTINGS : "");
        Path log = workspace.resolve("server.log");
        var builder = new ProcessBuilder("bash", "-c", SCRIPT, "bash", installed, product, settings)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        String variable = elastic ? "ES" : "OPENSEARCH";
        builder.environment().put(variable + "_JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put(variable + "_JAVA_OPTS", "-Xms4g -Xmx4g");
        builder.environment().put(variable + "_TMPDIR", home.resolve("tmp").toString());
        builder.environment()
                .put(variable + "_PATH_CONF", home.resolve("config").toString());
        process = builder.start();
        while (!isReady()) {
            if (process.waitFor(200, TimeUnit.MILLISECONDS))
                throw new RaceException(product + " does not start:\n" + Files.readString(log));
        }
    }

    private static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    private boolean isReady() throws InterruptedException {
        try {
            return send(new SearchCall("GET", "/_cluster/health?wait_for_status=yellow", ""))
                            .statusCode()
                    == 200;
        } catch (IOException _) {
            return false;
        }
    }

    HttpResponse<byte[]> send(SearchCall call) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(endpoint + call.path()))
                .method(call.method(), HttpRequest.BodyPublishers.ofByteArray(call.body()))
                .header("Content-Type", "application/json")
                .build();
        return client.send(request, HttpResponse.BodyHandlers.ofByteArray());
    }

    /// The body of the reply, which must be a success.
    JsonNode call(SearchCall call) throws IOException, InterruptedException {
        HttpResponse<byte[]> reply = send(call);
        if (reply.statusCode() / 100 == 2) return JsonMapper.shared().readTree(reply.body());
        throw new RaceException(call.method() + " " + call.path() + " gave " + new String(reply.body(), UTF_8));
    }

    JsonNode call(String method, String path, String body) throws IOException, InterruptedException {
        return call(new SearchCall(method, path, body));
    }

    double cpuSeconds() {
        return processes()
                        .flatMap(each -> each.info().totalCpuDuration().stream())
                        .mapToLong(Duration::toMillis)
                        .sum()
                / 1e3;
    }

    /// Elasticsearch is the child of its launcher.
    private Stream<ProcessHandle> processes() {
        return Stream.concat(process.descendants(), Stream.of(process.toHandle()));
    }

    @Override
    public void close() {
        processes().toList().forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
        client.shutdownNow();
    }
}
