package dev.wayload;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.wayload.testing.Dump;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ZoneFilesTest extends ZoneFixture {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "zones.geojson",
                "zones.csv",
                "zones.shp",
                "shp.zip",
                "json.zip",
                "csv.zip",
                "zones.geojson.gz",
                "lines.geojsonl"
            })
    void readsEachFormat(String name) throws IOException {
        String lines = JsonMapper.shared()
                .readTree(GEOJSON.replace("NaN", "null"))
                .get("features")
                .valueStream()
                .map(JsonNode::toString)
                .collect(joining("\n"));
        shapefile(UTF_8)
                .with("zones.geojson", "\uFEFF" + GEOJSON)
                .with("zones.csv", WKT)
                .with("lines.geojsonl", lines)
                .writeLoose(temp);
        shapefile(UTF_8)
                .with("__MACOSX/._zones.shp", "")
                .with("about.json", "{}")
                .writeArchive(temp.resolve("shp.zip"));
        Dump.of("city/zones.geojson", GEOJSON).writeArchive(temp.resolve("json.zip"));
        Dump.of("zones.csv", WKT).writeArchive(temp.resolve("csv.zip"));
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(temp.resolve("zones.geojson.gz")))) {
            out.write(GEOJSON.getBytes(UTF_8));
        }

        LoadSummary summary = runWith(temp.resolve(name));

        assertAreas();
        assertThat(summary.zones())
                .isEqualTo(Map.of(
                        "points.area", new LoadSummary.Zones(temp.resolve(name).toString(), 4, List.of(), 3)));
    }

    @Test
    void downloadsAZipOnceWhateverItsAddressSays() throws IOException {
        byte[] zip = Files.readAllBytes(shapefile(UTF_8).writeArchive(temp.resolve("shp.zip")));
        AtomicInteger requests = new AtomicInteger();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.sendResponseHeaders(200, zip.length);
            try (OutputStream body = exchange.getResponseBody()) {
                body.write(zip);
            }
        });
        server.start();
        try {
            lake.load(RECIPE + "      - {zone: '${zones}', take: [code]}", points())
                    .set("zones", "http://127.0.0.1:" + server.getAddress().getPort() + "/export")
                    .run();
        } finally {
            server.stop(0);
        }

        assertAreas();
        assertThat(lake.lines("SELECT code FROM points WHERE id = 7")).containsExactly("4");
        assertThat(requests).hasValue(1);
    }

    @Test
    void takesAShapefilesEncodingFromItsCpg() {
        shapefile(ISO_8859_1).writeLoose(temp);
        assertThat(refusalOf(temp.resolve("zones.shp")))
                .contains("in shape 4, NAME has an unreadable character", ".cpg");

        Dump.write(temp.resolve("zones.cpg"), "ANSI 1252\r\n");
        runWith(temp.resolve("zones.shp"));

        assertAreas();
    }

    @Test
    void repairsInvalidPolygonsAndNamesThem() {
        Path zones = Dump.write(temp.resolve("zones.csv"), """
                name;wkt
                line;POLYGON ((0 0, 9 9, 5 5, 0 0))
                bow;POLYGON ((0 0, 6 6, 6 0, 0 6, 0 0))
                """);

        LoadSummary summary = runWith(zones);

        assertThat(lake.lines("SELECT id FROM points WHERE area = 'bow' ORDER BY id"))
                .containsExactly("1", "2", "3", "4", "5");
        assertThat(summary.zones().get("points.area").repaired())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("row 1 (").endsWith("it has no area)"),
                        bow -> assertThat(bow).isEqualTo("row 2 (Self-intersection near 3.0,3.0)"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            zones.json | [6,0]        | [984250.5,0]    | /features/0/geometry/coordinates/0/1, [984250.5,0.0] is not on the earth
            zones.json | [0,6],[0,0]  | [0,6]           | a ring has at least four positions, and ends with its first
            zones.json | MultiPolygon | Point           | a Point is no area
            zones.json | `"name"`     | `"nmae"`        | no zone has the property 'name'. Did you mean 'nmae'?
            zones.json | null}        | null            | it is not JSON at line
            zones.csv  | 6 0,         | 984250 0,       | in row 1, 984250.0 0.0 is not on the earth
            zones.csv  | `, 0 0)`     | )               | in row 1, a ring has at least four positions
            zones.csv  | MULTIPOLYGON | MULTIGON        | in row 4, the polygon is not WKT
            zones.csv  | 4326         | 2263            | in row 2, the SRID is not 4326
            zones.csv  | Name         | Names           | no zone has the property 'name'. Did you mean 'Names'?
            zones.csv  | the_geom     | outline         | has no WKT in a field named one of wkt, the_geom
            """)
    void saysWhatIsWrongWithAFile(String name, String part, String replacement, String problem) {
        Path zones = Dump.write(temp.resolve(name), (name.endsWith("csv") ? WKT : GEOJSON).replace(part, replacement));

        assertThat(refusalOf(zones))
                .startsWith("Cannot read zones from " + zones + ": ")
                .contains(problem);
    }

    @ParameterizedTest
    @ValueSource(strings = {".prj", ".dbf"})
    void namesTheMissingPartOfAShapefile(String suffix) {
        Path zip = shapefile(UTF_8).without("zones" + suffix).writeArchive(temp.resolve("zones.zip"));

        assertThat(refusalOf(zip)).contains("its " + suffix + " file", "is missing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"zones.shp", "zones.dbf"})
    void refusesEveryCutOfAShapefile(String name) throws IOException {
        Path part = shapefile(UTF_8).writeLoose(temp).resolve(name);
        byte[] whole = Files.readAllBytes(part);

        for (int length = 0; length < whole.length; length += 13) {
            Files.write(part, Arrays.copyOf(whole, length));
            assertThat(refusalOf(temp.resolve("zones.shp"))).containsAnyOf("cut short", "not a Shapefile");
        }
    }

    @Test
    void doesNotChooseAmongShapefiles() {
        Path zip = shapefile(UTF_8).with("roads.shp", "").writeArchive(temp.resolve("zones.zip"));

        assertThat(refusalOf(zip)).contains("it holds both roads.shp and zones.shp");
    }
}
