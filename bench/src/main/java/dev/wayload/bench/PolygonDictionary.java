package dev.wayload.bench;

import static java.util.stream.Collectors.joining;

import dev.wayload.internal.geo.Feature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Polygon;

/// ClickHouse's polygon dictionary, asked for a number by points that are in memory already. Its own clock times each
/// query, so starting it and loading the points do not count.
final class PolygonDictionary {
    /// The third layout, `POLYGON_SIMPLE`, has no index.
    static final List<String> LAYOUTS = List.of("POLYGON_INDEX_EACH", "POLYGON_INDEX_CELL");

    private static final String NOW = "SELECT toUnixTimestamp64Micro(now64(6)) FROM system.one;\n";

    private final Path libchdb;
    private final Workspace workspace;
    private final Path zones;

    PolygonDictionary(Path libchdb, List<Feature> features, Workspace workspace) throws IOException {
        this.libchdb = libchdb;
        this.workspace = workspace;
        List<String> rows = new ArrayList<>();
        for (Feature feature : features) {
            if (!feature.polygons().isEmpty())
                rows.add((rows.size() + 1) + "\t"
                        + array(feature.polygons().stream().map(PolygonDictionary::rings)));
        }
        zones = Files.write(workspace.resolve("zones.tsv"), rows);
    }

    private static String rings(Polygon polygon) {
        return array(Stream.concat(
                        Stream.of(polygon.getExteriorRing()),
                        IntStream.range(0, polygon.getNumInteriorRing()).mapToObj(polygon::getInteriorRingN))
                .map(ring ->
                        array(Stream.of(ring.getCoordinates()).map(corner -> "(" + corner.x + "," + corner.y + ")"))));
    }

    private static String array(Stream<String> items) {
        return items.collect(joining(",", "[", "]"));
    }

    /// @param points as RowBinary
    Tagging tag(String layout, Path points, int threads, int runs) throws IOException, InterruptedException {
        String tables = """
                SET max_threads = %d;
                CREATE TABLE points ENGINE = Memory AS SELECT * FROM file(%s, RowBinary, 'lon Float64, lat Float64');
                CREATE TABLE shapes ENGINE = Memory AS
                  SELECT * FROM file(%s, TSV, 'id UInt32, shape Array(Array(Array(Tuple(Float64, Float64))))');
                """.formatted(
                threads, Scripts.clickHouseLiteral(points.toString()), Scripts.clickHouseLiteral(zones.toString()));
        String dictionary = """
                CREATE DICTIONARY zones (shape Array(Array(Array(Tuple(Float64, Float64)))), id UInt32) PRIMARY KEY shape
                  SOURCE(CLICKHOUSE(DB '%s' TABLE 'shapes')) LIFETIME(0) LAYOUT(%s());
                SYSTEM RELOAD DICTIONARY zones;
                """.formatted(ClickHouseContender.DATABASE, layout);
        String query = "SELECT countIf(dictGet('zones', 'id', (lon, lat)) = 0) FROM points;\n";
        String script = tables + NOW + dictionary + NOW + query + NOW + (query + NOW).repeat(runs);
        // Two times, then a count and a time for each query, of which the first only warms up.
        long[] printed = new ClickHouseContender(libchdb, script, workspace)
                .load()
                .output()
                .lines()
                .mapToLong(Long::parseLong)
                .toArray();
        List<Double> seconds = new ArrayList<>();
        for (int end = 5; end < printed.length; end += 2) seconds.add((printed[end] - printed[end - 2]) / 1e6);
        return new Tagging("ClickHouse " + layout, (printed[1] - printed[0]) / 1e6, seconds, printed[2]);
    }
}
