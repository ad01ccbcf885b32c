package dev.wayload.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// A headless Chromium that can reach no host, and the few WebDriver calls that steer it.
final class ChromeDriver implements AutoCloseable {
    private static final Pattern STARTED = Pattern.compile("started successfully on port (\\d+)\\.");
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final List<String> FLAGS = List.of(
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-dev-shm-usage",
            "--hide-scrollbars",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            "--remote-debugging-pipe");

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final Program driver;
    private final String session;

    ChromeDriver(Path temp) throws IOException {
        List<Path> programs = Installed.allBy("install-browser", temp);
        List<String> flags = new ArrayList<>(FLAGS);
        flags.add("--user-data-dir=" + Files.createTempDirectory(temp, "profile"));
        // Chromium will not start as root with its sandbox.
        if (Program.run(temp, "id", "-u").out().strip().equals("0")) flags.add("--no-sandbox");
        var capabilities = Map.of(
                "goog:chromeOptions", Map.of("binary", programs.getFirst().toString(), "args", flags),
                "goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
        driver = Program.start(temp, programs.getLast(), "--port=0");
        try {
            String sessions = "http://127.0.0.1:" + port() + "/session";
            session = sessions + "/"
                    + send("POST", sessions, Map.of("capabilities", Map.of("alwaysMatch", capabilities)))
                            .get("sessionId")
                            .asString();
        } catch (RuntimeException | AssertionError e) {
            endProcesses();
            throw e;
        }
    }

    private String port() {
        Duration pause = Duration.ofMillis(20);
        for (long tries = PATIENCE.dividedBy(pause); tries > 0 && !driver.endsWithin(pause); tries--) {
            Matcher started = STARTED.matcher(driver.output());
            if (started.find()) return started.group(1);
        }
        throw new AssertionError("chromedriver did not start: " + driver.output());
    }

    JsonNode post(String command, Map<String, ?> parameters) {
        return send("POST", session + "/" + command, parameters);
    }

    /// A command of Chromium's own DevTools protocol.
    JsonNode devTools(String command, Map<String, ?> parameters) {
        return post("goog/cdp/execute", Map.of("cmd", command, "params", parameters));
    }

    /// What was logged since the last call.
    JsonNode log(String type) {
        return post("se/log", Map.of("type", type));
    }

    private JsonNode send(String method, String address, Map<String, ?> parameters) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address))
                .timeout(PATIENCE)
                .method(
                        method,
                        HttpRequest.BodyPublishers.ofString(JsonMapper.shared().writeValueAsString(parameters)))
                .build();
        try {
            HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
            JsonNode value = JsonMapper.shared().readTree(response.body()).path("value");
            if (response.statusCode() != 200)
                throw new AssertionError(value.path("message").asString());
            return value;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private void endProcesses() {
        ProcessHandle.of(driver.pid())
                .ifPresent(process -> process.descendants().forEach(ProcessHandle::destroyForcibly));
        driver.close();
        http.close();
    }

    @Override
    public void close() {
        try {
            send("DELETE", session, Map.of());
        } finally {
            endProcesses();
        }
    }
}
