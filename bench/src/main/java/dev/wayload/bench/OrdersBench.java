package dev.wayload.bench;

import static java.util.Objects.requireNonNull;

import dev.wayload.samples.CityZones;
import dev.wayload.samples.OrderBook;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// `bench/run orders`.
@Command(
        name = "orders",
        description = "Loads a year of orders with their zones, then 1%% of new and changed ones, then all again with"
                + " 1%% changed.",
        sortOptions = false)
final class OrdersBench extends BenchCommand {
    private static final LocalDate FIRST_DAY = LocalDate.of(2024, 1, 1);
    private static final int DAYS = 365;

    @Option(names = "--orders", description = "Orders in the year. Default: ${DEFAULT-VALUE}.")
    int orders = 20_000_000;

    @Option(names = "--runs", description = "Timed runs. Default: ${DEFAULT-VALUE}.")
    int runs = 3;

    private enum Delivery {
        FULL,
        RECENT,
        AGAIN;

        Path in(Path folder) {
            return folder.resolve(name().toLowerCase(Locale.ROOT));
        }

        List<Path> write(OrderBook book, Path folder) throws IOException {
            return switch (this) {
                case FULL -> book.write(in(folder));
                case RECENT -> book.writeRecent(in(folder));
                case AGAIN -> book.writeAgain(in(folder));
            };
        }
    }

    @Override
    void checkOptions() {
        require(orders >= 200 && runs >= 1, "--orders must be at least 200, and --runs at least 1.");
    }

    @Override
    void run(Workspace workspace) throws IOException, InterruptedException {
        OrderBook book = new OrderBook(FIRST_DAY, DAYS, orders, seed);
        String fingerprint = Generated.fingerprint(new OrderBook(FIRST_DAY, DAYS, 1000, seed)::writeRecent, workspace);
        Path data = Generated.cached(
                "wayload-orders-" + orders + "-" + fingerprint,
                List.of(Delivery.values()),
                (delivery, folder) -> delivery.write(book, folder),
                workspace);
        Path zones = new CityZones(seed).writeGeoJson(workspace.resolve("zones.geojson"));
        Map<Delivery, List<ProcessRun>> loads = new EnumMap<>(Delivery.class);
        for (int run = 0; run < runs; run++) {
            for (Delivery delivery : Delivery.values()) {
                List<String> job = List.of("orders", delivery.in(data).toString(), "--set", "zones=" + zones, "--json");
                WayloadContender wayload = new WayloadContender(LAUNCHER, job, workspace);
                wayload.warmUp();
                loads.computeIfAbsent(delivery, _ -> new ArrayList<>())
                        .add(
                                delivery == Delivery.FULL
                                        ? wayload.load()
                                        : wayload.loadInto(wayload.lake().toString()));
            }
        }
        WayloadContender wayload = new WayloadContender(LAUNCHER, List.of(), workspace);
        ProcessRun check = wayload.run("verify", wayload.lake().toString(), "--against", data.toString());
        print(loads);
        System.out.printf(
                Locale.ROOT,
                "%nverify --against all three finds no gap, in %s.%nBytes a row: %.1f in the table, %.1f in the index.%n",
                check.cost(),
                (double) wayload.storedBytes("orders") / orders,
                (double) Workspace.treeBytes(wayload.lake().resolve("_wayload/keys")) / orders);
    }

    private static void print(Map<Delivery, List<ProcessRun>> loads) {
        System.out.printf(
                Locale.ROOT, "%-8s %12s %12s %12s %9s  %s%n", "", "read", "zone saw", "loaded", "of full", "median");
        double fullSeconds = median(requireNonNull(loads.get(Delivery.FULL))).seconds();
        loads.forEach((delivery, runs) -> {
            ProcessRun load = median(runs);
            JsonNode summary = JsonMapper.shared().readTree(load.output());
            System.out.printf(
                    Locale.ROOT,
                    "%-8s %,12d %,12d %,12d %8.1f%%  %s%n",
                    delivery.name().toLowerCase(Locale.ROOT),
                    summary.requiredAt("/tables/orders/read").asLong(),
                    summary.requiredAt("/steps/1/rows").asLong(),
                    summary.requiredAt("/tables/orders/loaded").asLong(),
                    100 * load.seconds() / fullSeconds,
                    load.cost());
        });
    }

    private static ProcessRun median(List<ProcessRun> runs) {
        return runs.stream()
                .sorted(Comparator.comparingDouble(ProcessRun::seconds))
                .toList()
                .get(runs.size() / 2);
    }
}
