package dev.wayload.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.wayload.testing.Dump;
import dev.wayload.testing.Program;
import dev.wayload.testing.Program.Result;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// A lookup behind an address with a secret. That comes from the environment, so commands run as processes.
class ServedLookupTest {
    private static final String SECRET = "open-sesame";
    private static final String RECIPE = """
            name: rides
            lookups:
              zones:
                source: http://127.0.0.1:PORT/sheet?token=$WAYLOAD_SHEET
                key: [zone]
                columns: {zone: int16, title: string}
            tables:
              rides:
                files: "*.csv"
                columns: {id: int32, zone: int16}
                steps:
                  - lookup: zones
                    on: {zone: zone}
            """;
    private static final String JOIN = "SELECT rides.title AS was, zones.title FROM rides JOIN zones USING (zone)";

    private final List<String> requests = new CopyOnWriteArrayList<>();
    private volatile String sheet = "zone,title\n10,Harbour\n";
    private volatile int status = 200;
    private HttpServer server;
    private Path temp;
    private TestLake lake;

    @BeforeEach
    void serveAndLoad(@TempDir Path folder) throws IOException {
        temp = folder;
        lake = new TestLake(temp);
        server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0, "/", this::answer);
        server.start();
        String recipe = lake.recipeArgument(
                RECIPE.replace("PORT", "" + server.getAddress().getPort()));
        Path rides = Dump.write(temp.resolve("rides.csv"), "id,zone\n1,10\n");
        withSecret("run", recipe, rides, "--to", lake.folder()).expect(0);
        requests.clear();
    }

    @AfterEach
    void stopServing() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            requests.add(exchange.getRequestURI().getQuery());
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(sheet.getBytes(UTF_8));
        }
    }

    private Result withSecret(Object... arguments) {
        Result result = Program.run(temp, "env", "WAYLOAD_SHEET=" + SECRET, Launcher.SCRIPT, List.of(arguments));
        assertThat(result.out() + result.err()).doesNotContain(SECRET);
        return result;
    }

    @Test
    void onlyAStatementThatUsesItFetchesItAndTheLakeKeepsNoSecret() throws IOException {
        sheet = "zone,title\n10,Old Harbour\n";
        withSecret("query", lake.folder(), "SELECT count(*) AS zones FROM rides")
                .expect(0);
        assertThat(requests).isEmpty();

        assertThat(withSecret("query", lake.folder(), JOIN, "--format", "csv")
                        .expect(0)
                        .out())
                .isEqualTo("was,title\nHarbour,Old Harbour\n");
        assertThat(requests).containsExactly("token=" + SECRET);
        assertThat(Files.readString(lake.folder().resolve("_wayload/catalog.sqlite"), ISO_8859_1))
                .contains("$WAYLOAD_SHEET")
                .doesNotContain(SECRET);
    }

    @Test
    void aFailureNamesItsCause() {
        assertThat(CommandFixture.wayload("query", lake.folder(), JOIN)
                        .expect(2)
                        .err())
                .contains("Cannot read the lookup zones", "WAYLOAD_SHEET is not set");

        status = 403;
        Path out = Dump.write(temp.resolve("out.csv"), "earlier");
        assertThat(withSecret("export", lake.folder(), JOIN, "--out", out)
                        .expect(2)
                        .err())
                .contains("Cannot read the lookup zones", "status 403");
        assertThat(out).hasContent("earlier");

        server.stop(0);
        assertThat(withSecret("query", lake.folder(), JOIN).expect(2).err()).contains("cannot be reached");
        assertThat(lake.lines("SELECT title FROM rides")).containsExactly("Harbour");
    }
}
