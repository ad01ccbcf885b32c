package dev.wayload.bench;

import dev.wayload.samples.PingDay;
import dev.wayload.samples.Town;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/// `bench/run area`.
@Command(
        name = "area",
        description = "Loads and compacts a country's pings, and counts the bytes that a city's box reads."
                + " Needs strace.",
        sortOptions = false)
final class AreaBench extends BenchCommand {
    private static final LocalDate FIRST_DAY = LocalDate.of(2025, 6, 2);
    private static final String COLUMNS =
            "s2_cell_id, session_id, latitude, longitude, time_sent, received_latency, speed, heading, hdop";

    /// From the busiest town to the quietest.
    private static final int TOWN_STEP = 3;

    /// A box is about 21 by 22 km. The seventh place keeps every ping off its edges.
    private static final double HALF_WIDTH_DEGREES = 0.1500005;

    private static final double HALF_HEIGHT_DEGREES = 0.1000005;

    @Option(names = "--days", description = "Files to load. Default: ${DEFAULT-VALUE}.")
    int days = 4;

    @Option(names = "--pings", description = "Pings in each. Default: ${DEFAULT-VALUE}.")
    int pings = 5_000_000;

    @Override
    void checkOptions() {
        require(days >= 1 && pings >= 1, "--days and --pings must be at least 1.");
    }

    @Override
    void run(Workspace workspace) throws IOException, InterruptedException {
        var wayload = new WayloadContender(
                LAUNCHER, List.of("gps-pings", folder(workspace).toString()), workspace);
        List<SelectiveReads.Selection> boxes = IntStream.range(0, PingDay.TOWNS.size())
                .filter(rank -> rank % TOWN_STEP == 0)
                .mapToObj(rank -> boxAround(PingDay.TOWNS.get(rank), wayload.lake()))
                .toList();
        new SelectiveReads(wayload, COLUMNS, boxes, workspace).run(System.out);
    }

    private Path folder(Workspace workspace) throws IOException {
        String fingerprint = Generated.fingerprint(new PingDay(FIRST_DAY, 10_000, seed)::write, workspace);
        List<PingDay> eachDay = FIRST_DAY
                .datesUntil(FIRST_DAY.plusDays(days))
                .map(day -> new PingDay(day, pings, seed))
                .toList();
        return Generated.cached(
                "wayload-pings-" + days + "x" + pings + "-" + fingerprint, eachDay, PingDay::write, workspace);
    }

    private static SelectiveReads.Selection boxAround(Town town, Path lake) {
        Object[] edges = {
            town.lon() - HALF_WIDTH_DEGREES,
            town.lat() - HALF_HEIGHT_DEGREES,
            town.lon() + HALF_WIDTH_DEGREES,
            town.lat() + HALF_HEIGHT_DEGREES
        };
        String box = String.format(Locale.ROOT, "%.7f,%.7f,%.7f,%.7f", edges);
        return new SelectiveReads.Selection(
                town.name(),
                List.of("query", lake.toString(), "SELECT " + COLUMNS + " FROM pings", "--within", box),
                String.format(
                        Locale.ROOT,
                        "longitude > %.7f AND latitude > %.7f AND longitude < %.7f AND latitude < %.7f",
                        edges));
    }
}
