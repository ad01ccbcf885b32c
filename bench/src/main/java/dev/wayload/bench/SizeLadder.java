package dev.wayload.bench;

import static java.util.stream.Collectors.joining;

import dev.wayload.Wayload;
import dev.wayload.internal.recipe.RecipeEditor;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/// `bench/run ladder`.
@Command(name = "ladder", description = "Stores pings in ever better ways, and prints the bytes a row of each.")
final class SizeLadder extends BenchCommand {
    /// The pings as they arrive, and their cell.
    private static final String AS_RECEIVED = """
            SELECT s2_cell_id, session_id, latitude::DOUBLE AS latitude, longitude::DOUBLE AS longitude, time_sent,
                time_sent + to_seconds(received_latency) AS time_received, speed, heading, hdop""";

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "In the layout of the gps-pings recipe.")
    List<Path> files = new ArrayList<>();

    private interface Rung {
        long bytes(Pings pings) throws IOException, InterruptedException;
    }

    @Override
    void checkOptions() {
        for (Path file : files) require(Files.exists(file), "There is no " + file + ".");
    }

    @Override
    void run(Workspace workspace) throws IOException, InterruptedException {
        Path libchdb = RaceCommand.installClickHouse(workspace);
        List<Pings> sets = new ArrayList<>();
        for (Path file : files) sets.add(new Pings(file, workspace.resolve("lake" + sets.size()), workspace));
        printRow("Bytes a row", sets.stream().map(pings -> pings.file.getFileName()));
        printRow("---", sets.stream().map(_ -> "--:"));
        printRow("Rows", sets.stream().map(pings -> String.format(Locale.ROOT, "%,d", pings.rows)));
        for (Map.Entry<String, Rung> rung : rungs(libchdb).entrySet()) {
            List<String> sizes = new ArrayList<>();
            for (Pings pings : sets)
                sizes.add(String.format(
                        Locale.ROOT, "%.2f", (double) rung.getValue().bytes(pings) / pings.rows));
            printRow(rung.getKey(), sizes.stream());
        }
    }

    private static Map<String, Rung> rungs(Path libchdb) {
        Map<String, Rung> rungs = new LinkedHashMap<>();
        rungs.put("Naive Parquet, sorted by time of receipt", pings -> pings.naive("time_received, session_id"));
        rungs.put("Naive Parquet", pings -> pings.naive("s2_cell_id, session_id, time_sent"));
        rungs.put("Hand-tuned Parquet", pings -> pings.fixed("delta_bits"));
        rungs.put("Hand-tuned Parquet, not portable", pings -> pings.fixed("split"));
        rungs.put("ClickHouse", pings -> pings.clickHouse(libchdb));
        rungs.put("Wayload", Pings::stored);
        rungs.put("Wayload, packed", Pings::packed);
        return rungs;
    }

    private static void printRow(String name, Stream<?> cells) {
        System.out.println(cells.map(Object::toString).collect(joining(" | ", "| " + name + " | ", " |")));
    }

    /// One file, loaded by the built-in recipe.
    private static final class Pings {
        final Path file;
        final long rows;
        private final Path lake;
        private final Workspace workspace;
        private final WayloadContender wayload;

        Pings(Path file, Path lake, Workspace workspace) throws IOException, InterruptedException {
            this.file = file;
            this.lake = lake;
            this.workspace = workspace;
            wayload = new WayloadContender(LAUNCHER, List.of("gps-pings", file.toString()), workspace);
            wayload.loadInto(lake.toString());
            String count = wayload.run("query", lake.toString(), "SELECT count(*) FROM pings", "--format", "csv")
                    .output();
            rows = Long.parseLong(count.lines().toList().getLast());
        }

        private String parquet() {
            return Sql.literal(lake + "/pings/**/*.parquet");
        }

        /// DuckDB's defaults are Spark's: Snappy, over plain values or a dictionary.
        long naive(String order) throws IOException {
            Path copy = workspace.resolve("naive.parquet");
            try (Connection duck = DuckDb.open()) {
                DuckDb.execute(
                        duck,
                        "COPY (%s FROM %s ORDER BY %s) TO %s (COMPRESSION snappy, PARQUET_VERSION V1)"
                                .formatted(AS_RECEIVED, parquet(), order, Sql.literal(copy.toString())));
            } catch (SQLException e) {
                throw new RaceException(DuckDb.message(e));
            }
            return Files.size(copy);
        }

        /// Plain values, but for position and times.
        long fixed(String encoding) throws IOException, InterruptedException {
            RecipeEditor recipe = new RecipeEditor(Wayload.recipeText("gps-pings"), "pings");
            recipe.set("false", "parquet", "portable");
            recipe.set("plain", "parquet", "encoding");
            for (String column : List.of("latitude", "longitude", "time_sent", "received_latency"))
                recipe.set(encoding, "parquet", "columns", column, "encoding");
            Path yaml = Files.writeString(workspace.resolve("fixed.yaml"), recipe.text());
            var other = new WayloadContender(LAUNCHER, List.of(yaml.toString(), file.toString()), workspace);
            other.load();
            return other.storedBytes("pings");
        }

        long clickHouse(Path libchdb) throws IOException, InterruptedException {
            String script = """
                    CREATE TABLE gps (
                        s2_cell_id UInt64 CODEC(ZSTD(3)), session_id String CODEC(ZSTD(3)),
                        latitude_e6 Int32 CODEC(DoubleDelta), longitude_e6 Int32 CODEC(DoubleDelta),
                        time_sent DateTime('UTC') CODEC(DoubleDelta, ZSTD(3)), received_latency Int32 CODEC(T64, ZSTD(3)),
                        speed UInt8 CODEC(Delta, ZSTD(3)), heading UInt16 CODEC(ZSTD(3)), hdop UInt16 CODEC(T64, ZSTD(3)))
                    ENGINE = MergeTree ORDER BY (s2_cell_id, session_id, time_sent) SETTINGS min_bytes_for_wide_part = 0;
                    INSERT INTO gps SELECT s2_cell_id, session_id, round(toFloat64(latitude) * 1e6),
                        round(toFloat64(longitude) * 1e6), time_sent, received_latency, speed, heading, hdop
                    FROM file(%s, Parquet);
                    OPTIMIZE TABLE gps FINAL;
                    SELECT sum(data_compressed_bytes) FROM system.parts WHERE active AND table = 'gps';
                    """.formatted(parquet());
            var clickHouse = new ClickHouseContender(libchdb, script, workspace);
            return Long.parseLong(clickHouse.load().output().strip());
        }

        long stored() throws IOException {
            return Workspace.treeBytes(lake.resolve("pings"));
        }

        /// It changes the lake, and so comes last.
        long packed() throws IOException, InterruptedException {
            wayload.run("pack", lake.toString(), "pings");
            return stored();
        }
    }
}
