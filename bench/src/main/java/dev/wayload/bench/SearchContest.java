package dev.wayload.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/// Times Wayload and its peers in turns on one server, and reports only if all stored the same trips.
final class SearchContest {
    private static final String PREFIX = "taxicab";
    private static final String OURS = "Wayload";

    /// Wayload's default, and so the replay's.
    private static final int CONCURRENCY = 4;

    private static final String CHECK = """
            {"size": 0, "track_total_hits": true, "aggs": {
              "passengers": {"sum": {"field": "passengers"}},
              "dearest": {"max": {"field": "total"}},
              "last": {"max": {"field": "pickup_at"}},
              "area": {"geo_centroid": {"field": "pickup"}}}}""";

    private final SearchServer server;
    private final String product;
    private final List<String> job;
    private final Workspace workspace;
    private final Map<String, List<Timing>> timings = new LinkedHashMap<>();
    private List<Long> figures = List.of();

    private record Timing(double seconds, double serverCpu, double loaderCpu) {}

    private interface Load {
        void run() throws IOException, InterruptedException;
    }

    /// @param job the arguments of `run`, without `--to`
    SearchContest(SearchServer server, String product, List<String> job, Workspace workspace) {
        this.server = server;
        this.product = product;
        this.job = job;
        this.workspace = workspace;
    }

    void run(int runs, PrintStream report) throws IOException, InterruptedException {
        System.err.println("Recording Wayload's requests, which also warms the server up");
        List<SearchCall> recorded;
        try (var recorder = new SearchRecorder(server)) {
            runWayload(recorder.endpoint());
            recorded = recorder.calls();
        }
        figures = figures();
        List<BulkPeer> peers = List.of(
                BulkPeer.replay(recorded, CONCURRENCY),
                BulkPeer.article("Article", recorded, true),
                BulkPeer.article("Article, our mapping", recorded, false));
        for (int run = 1; run <= runs; run++) {
            empty();
            time(OURS, () -> runWayload(server.endpoint));
            for (BulkPeer peer : peers) {
                empty();
                peer.prepare(server);
                time(peer.name(), () -> {
                    peer.send(server);
                    server.call("POST", "/_refresh", "");
                });
            }
        }
        print(runs, report);
    }

    private void runWayload(URI endpoint) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(RaceCommand.LAUNCHER.toString(), "run", "--to", product + "+" + endpoint + "/" + PREFIX));
        command.addAll(job);
        ProcessRun.of("wayload run", command, "", workspace);
    }

    private void empty() throws IOException, InterruptedException {
        for (String index : server.call("GET", "/" + PREFIX + "*/_alias", "").propertyNames())
            server.call("DELETE", "/" + index, "");
    }

    private void time(String name, Load load) throws IOException, InterruptedException {
        double serverCpu = server.cpuSeconds();
        double loaderCpu = ownCpuSeconds();
        long startNanos = System.nanoTime();
        load.run();
        var timing = new Timing(
                (System.nanoTime() - startNanos) / 1e9, server.cpuSeconds() - serverCpu, ownCpuSeconds() - loaderCpu);
        System.err.printf(Locale.ROOT, "%s took %.1f s%n", name, timing.seconds);
        timings.computeIfAbsent(name, _ -> new ArrayList<>()).add(timing);
        if (!figures().equals(figures))
            throw new RaceException("The results differ: " + name + " has " + figures() + ", not " + figures + ".");
    }

    /// Of this process and its children that have ended: fields 14 to 17 of Linux's `stat`, in hundredths.
    private static double ownCpuSeconds() throws IOException {
        String stat = Files.readString(Path.of("/proc/self/stat"));
        String[] fromThird = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
        return Stream.of(fromThird).skip(11).limit(4).mapToLong(Long::parseLong).sum() / 100.0;
    }

    /// The number of trips comes first.
    private List<Long> figures() throws IOException, InterruptedException {
        JsonNode result = server.call("POST", "/" + PREFIX + "-trips/_search", CHECK);
        return Stream.of(
                        "/hits/total/value",
                        "/aggregations/passengers/value",
                        "/aggregations/dearest/value",
                        "/aggregations/last/value",
                        "/aggregations/area/count")
                .map(pointer -> Math.round(result.at(pointer).asDouble()))
                .toList();
    }

    private void print(int runs, PrintStream report) {
        long rows = figures.getFirst();
        int cores = Runtime.getRuntime().availableProcessors();
        report.printf(Locale.ROOT, "All sides agree on %,d trips. Runs: %d. Cores: %d.%n%n", rows, runs, cores);
        report.printf(
                "%-22s %12s %12s %12s %14s %14s%n",
                "", "median time", "trips/s", "server CPU", "loader's share", "Wayload's rate");
        for (String name : timings.keySet()) {
            Timing timing = median(name);
            report.printf(
                    Locale.ROOT,
                    "%-22s %10.1f s %,12.0f %10.1f s %13.1f%% %13.0f%%%n",
                    name,
                    timing.seconds,
                    rows / timing.seconds,
                    timing.serverCpu,
                    100 * timing.loaderCpu / (timing.loaderCpu + timing.serverCpu),
                    100 * timing.seconds / median(OURS).seconds);
        }
    }

    private Timing median(String name) {
        List<Timing> all = new ArrayList<>(requireNonNull(timings.get(name)));
        all.sort(Comparator.comparingDouble(Timing::seconds));
        return all.get(all.size() / 2);
    }
}
