package dev.wayload.internal.elasticsearch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import java.util.stream.Collectors;
import dev.wayload.testing.Dump;
import org.junit.jupiter.params.provider.EnumSource;
import dev.wayload.testing.FaultProxy;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import java.util.List;
import dev.wayload.Load;
import dev.wayload.LoadSummary;
import java.nio.file.Path;
import dev.wayload.testing.ServerKind;
import dev.wayload.Target;
import org.junit.jupiter.api.io.TempDir;
import dev.wayload.testing.TestServer;
import java.net.URLEncoder;
import dev.wayload.Wayload;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;

/// A new prefix in a real server of each kind, with a proxy before it.
@ParameterizedClass
@EnumSource(names = {"ELASTICSEARCH", "OPENSEARCH"})
abstract class SearchFixture {
    static final String RECIPE = """
            name: rides
            tables:
              rides:
                files: "*.json"
                columns:
                  id: int32
                  city: string
                  at: {type: timestamp, precision: seconds}
                  lon: float64
                  lat: float64
                sort: [id]
                elasticsearch:
                  index: "{city}-{at:year}"
                  points: {place: {lon: lon, lat: lat}}
            """;

    @Parameter
    ServerKind kind;

    @TempDir
    Path temp;

    TestServer server;
    FaultProxy proxy;
    String prefix;

    @BeforeEach
    void takePrefix() {
        server = kind.server();
        proxy = FaultProxy.before(server);
        prefix = server.newName();
    }

    @AfterEach
    void dropIndices() {
        if (proxy == null) return; // the server is not installed
        proxy.close();
        for (String index : server.json("GET", "/" + prefix + "*/_alias", "").propertyNames())
            server.json("DELETE", "/" + URLEncoder.encode(index, UTF_8), "");
    }

    /// Rides in Oslo in 2024, with ids from `first` to `last`.
    static String rides(int first, int last) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(id -> ride(id, "oslo"))
                .collect(Collectors.joining());
    }

    static String ride(int id, String city) {
        return Json.object("id", id).put("city", city).put("at", "2024-06-15T10:00:00Z") + "\n";
    }

    /// A load of one file, by way of the proxy.
    ///
    /// @param options as in `?shards=2`
    Load load(String recipe, String file, String records, String options) {
        return Wayload.load(Dump.write(temp.resolve("recipe.yaml"), recipe).toString())
                .from(Dump.write(temp.resolve(file), records).toString())
                .to(proxy.address(prefix) + options);
    }

    LoadSummary run(String file, String records) {
        return load(RECIPE, file, records, "").run();
    }

    Target target() {
        return Wayload.target(server.address(prefix));
    }

    JsonNode get(String afterPrefix) {
        return server.json("GET", "/" + prefix + afterPrefix, "");
    }

    /// The indices behind the alias of the rides, without the prefix.
    List<String> indices() {
        return get("-rides/_alias").propertyNames().stream()
                .map(index -> index.substring(prefix.length() + 1))
                .toList();
    }

    List<JsonNode> search(String table, String query) {
        return server.json("POST", "/" + prefix + "-" + table + "/_search?size=10000", "{\"query\": " + query + "}")
                .at("/hits/hits")
                .valueStream()
                .map(hit -> hit.get("_source"))
                .toList();
    }

    List<Integer> idsOf(String query) {
        return search("rides", query).stream().map(row -> row.get("id").asInt()).sorted().toList();
    }

    List<Integer> ids() {
        return idsOf("{\"match_all\": {}}");
    }

    void assertHolds(int first, int last) {
        assertThat(ids()).isEqualTo(IntStream.rangeClosed(first, last).boxed().toList());
        assertThat(target().verify().problems()).isEmpty();
    }

    static boolean isBulk(FaultProxy.Request request) {
        return request.path().contains("require_alias");
    }
}
