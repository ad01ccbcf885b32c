package dev.wayload.cli;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpHandlers;
import com.sun.net.httpserver.HttpServer;
import dev.wayload.internal.server.Entry;
import dev.wayload.samples.OrderBook;
import dev.wayload.samples.TaxiMonth;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;

/// A step of the launcher's build: runs every command once, so that Java can cache the classes that they load and
/// the profiles of their hot methods.
public final class Training {
    private Training() {}

    /// Takes a scratch folder.
    public static void main(String[] arguments) throws IOException {
        Path taxi = Files.createDirectories(Path.of(arguments[0], "taxi"));
        String trips =
                new TaxiMonth(YearMonth.of(2015, 3), 150_000, 1).writeGzip(taxi).toString();
        String parquet = taxi + "/green_tripdata.parquet";
        Path orders = Path.of(arguments[0], "book");
        OrderBook book = new OrderBook(LocalDate.of(2024, 1, 1), 7, 150_000, 1);
        book.write(orders.resolve("all"));
        book.writeRecent(orders.resolve("recent"));
        book.writeAgain(orders.resolve("again"));
        // The demo writes these.
        String weather = "weather=" + arguments[0] + "/weather.csv";
        String zones = "zones=" + arguments[0] + "/zones.geojson";
        String fleet = arguments[0] + "/fleet";
        String archives = arguments[0] + "/archives";
        String lake = arguments[0] + "/lakes/mvg";
        List<List<String>> commands = List.of(
                List.of("demo", arguments[0]),
                List.of("run", "mvg", archives, "--to", lake, "--reload", "--memory", "1g", "--json"),
                List.of("run", "mvg", archives, "--to", lake),
                List.of("query", lake, "FROM rejects LIMIT 1", "--format", "json"),
                List.of("report", lake, "--from", "2024-06-17", "--out", arguments[0] + "/report.html"),
                List.of("export", lake, "FROM rejects", "--out", arguments[0] + "/rejects.csv"),
                List.of(
                        "run",
                        "nyc-taxi",
                        trips,
                        "--set",
                        weather,
                        "--set",
                        zones,
                        "--set",
                        "zone_id=id",
                        "--to",
                        lake),
                List.of("export", lake, "FROM trips LIMIT 50000", "--out", parquet),
                List.of("run", "nyc-taxi", parquet, "--set", weather, "--to", lake),
                List.of("run", "hanel", fleet, "--to", lake),
                List.of("run", "orders", orders + "/all", "--set", zones, "--to", lake),
                List.of("run", "orders", orders + "/recent", "--to", lake),
                List.of("run", "orders", orders + "/again", "--to", lake),
                List.of("compact", lake),
                List.of("backup", fleet, "--to", fleet + "-backup"),
                List.of("export", fleet + "-backup", "--out", fleet + "-restored"),
                List.of("export", lake, "FROM pings LIMIT 100", "--per", "month", "--out", fleet + "-months"),
                List.of("pack", lake, "pings"),
                List.of("verify", lake),
                List.of("unpack", lake, "pings"),
                List.of("trace", lake, "1", "--from", "2020-04"),
                List.of("trace", lake, "2", "--format", "geojson"),
                List.of("query", lake, "SELECT count(*) FROM pings", "--within", "105,10,107,22"),
                List.of("preview", "nyc-taxi", trips),
                List.of("init", trips, archives),
                List.of("run", "mvg", archives, "--to", "clickhouse+http://localhost/mvg", "--dry-run"),
                List.of("status", lake),
                List.of("verify", lake),
                List.of("unload", lake, "1"),
                List.of("recipes"),
                List.of("--version"),
                List.of("--help"));
        Streams streams = Streams.ofProcess();
        for (List<String> command : commands) {
            int status = Main.execute(streams, command.toArray(new String[0]));
            if (status != 0) System.exit(status);
        }
        trainClients(streams);
    }

    /// The build has no database server, but one refused request loads most of a client's classes.
    private static void trainClients(Streams streams) throws IOException {
        HttpServer refuser =
                HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        refuser.createContext("/", HttpHandlers.of(401, new Headers(), ""));
        refuser.start();
        for (String kind : List.of("clickhouse", "elasticsearch")) {
            Main.execute(
                    streams,
                    "status",
                    kind + "+http://127.0.0.1:" + refuser.getAddress().getPort() + "/none");
        }
        refuser.stop(0);
        Entry.JSON.treeToValue(Entry.JSON.readTree(Entry.JSON.writeValueAsString(new Entry())), Entry.class);
    }
}
