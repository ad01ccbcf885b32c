package dev.wayload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Lookups from a server on this machine.
class LookupDownloadTest extends LookupFixture {
    /// The value of `WAYLOAD_TEST_TOKEN`, which the build sets, is this word twice with a slash between.
    private static final String SECRET = "hush";

    private static final String TOKEN = "?token=$WAYLOAD_TEST_TOKEN";

    private HttpServer server;
    private final List<String> queries = new CopyOnWriteArrayList<>();

    @BeforeEach
    void startServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        serve("/sheet", 200, "Content-Type", "text/csv", ZONES);
        serve("/api", 200, "Content-Type", "application/json; charset=utf-8", ZONES_AS_JSON);
        serve("/zones.json", 200, "Content-Type", "text/plain", ZONES_AS_JSON);
        serve("/published", 307, "Location", "/sheet", "");
        serve("/loop", 302, "Location", "/loop", "");
        serve("/login", 200, "Content-Type", "text/html", "<html>\n<p>Sign in to see this zone list</p></html>");
        serve("/excuse", 200, "Content-Type", "application/json", "{\"error\": \"bad token hush/hush\"}");
        serve("/blank", 200, "Content-Type", "text/csv", "");
        serve("/forbidden", 403, "Content-Type", "text/csv", ZONES);
        server.createContext("/cut", exchange -> {
            exchange.sendResponseHeaders(200, 1000);
            exchange.getResponseBody().write(ZONES.getBytes(UTF_8));
            exchange.getResponseBody().flush();
            throw new IOException("The server drops the connection");
        });
        server.start();
    }

    @AfterEach
    void stopServer() {
        server.stop(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/sheet", "/api", "/zones.json", "/published?output=csv"})
    void followsRedirectsAndKnowsTheFormat(String path) {
        runWith(address(path));

        assertBoroughs();
        assertThat(queries).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /forbidden | status 403
            /loop      | status 302
            /login     | HTML
            /excuse    | none of the table's fields
            /blank     | It is empty
            /cut       | broke off
            /a b       | not a valid address
            """)
    void namesWhatWentWrongButNotTheSecret(String path, String reason) {
        assertThat(refusalOf(address(path + TOKEN))).contains(reason).doesNotContain(SECRET);
    }

    @Test
    void sendsTheSecretAndDoesNotStoreIt() throws IOException {
        runWith(address("/sheet" + TOKEN));

        assertThat(queries).containsExactly("token=hush%2Fhush");
        try (Stream<Path> files = Files.walk(lake.folder())) {
            StringBuilder stored = new StringBuilder();
            for (Path file : files.filter(Files::isRegularFile).toList())
                stored.append(Files.readString(file, StandardCharsets.ISO_8859_1));
            assertThat(stored).contains(TOKEN).doesNotContain(SECRET);
        }
    }

    @Test
    void refusesASecretThatIsWrittenOutOrMissing() {
        for (String source :
                List.of(address("/sheet?a=1&api_key=hush"), address("/sheet").replace("//", "//me:hush@"))) {
            assertThat(refusalOf(source)).contains("seems to hold a secret").doesNotContain(SECRET);
        }
        assertThat(refusalOf(address("/sheet?token=$WAYLOAD_UNSET"))).contains("WAYLOAD_UNSET is not set");
        assertThat(queries).isEmpty();
    }

    private String address(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }

    private void serve(String path, int status, String header, String value, String body) {
        server.createContext(path, exchange -> {
            try (exchange) {
                queries.add(exchange.getRequestURI().getRawQuery());
                exchange.getResponseHeaders().add(header, value);
                exchange.sendResponseHeaders(status, 0);
                exchange.getResponseBody().write(body.getBytes(UTF_8));
            }
        });
    }
}
