package dev.wayload.bench;

import dev.wayload.internal.batch.Batch;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/// Has the step `zone` and each layout of ClickHouse's polygon dictionary tag the same points, on as many threads.
record ZoneContest(Path zones, String property, int threads, int runs, Workspace workspace) {
    /// ClickHouse's layouts disagree with each other on up to some points in a hundred, so only one must come this
    /// near.
    private static final double MOST_DISAGREEMENT = 0.002;

    void run(Path libchdb, List<Points> sets, PrintStream report) throws IOException, InterruptedException {
        var dictionary = new PolygonDictionary(libchdb, ZoneStep.features(zones), workspace);
        for (Points points : sets) {
            Path file = points.writeRowBinary(workspace.resolve("points.bin"));
            List<Tagging> peers = new ArrayList<>();
            for (String layout : PolygonDictionary.LAYOUTS) peers.add(dictionary.tag(layout, file, threads, runs));
            print(points, byStep(points.batches()), peers, report);
        }
    }

    /// Each run has a new index, and so pays for settling its cells. One more run before them warms up the JVM.
    private Tagging byStep(List<Batch> batches) {
        List<Double> seconds = new ArrayList<>();
        double setUpSeconds = 0;
        long misses = 0;
        try (var pool = Executors.newFixedThreadPool(threads)) {
            for (int run = 0; run <= runs; run++) {
                long start = System.nanoTime();
                var step = new ZoneStep(zones, property);
                long ready = System.nanoTime();
                misses =
                        batches.stream()
                                .map(batch -> CompletableFuture.supplyAsync(() -> step.tag(batch), pool))
                                .toList()
                                .stream()
                                .mapToLong(CompletableFuture::join)
                                .sum();
                if (run > 0) seconds.add((System.nanoTime() - ready) / 1e9);
                else setUpSeconds = (ready - start) / 1e9;
            }
        }
        return new Tagging("Wayload", setUpSeconds, seconds, misses);
    }

    private void print(Points points, Tagging ours, List<Tagging> peers, PrintStream report) {
        int count = points.lons().length;
        report.printf(
                Locale.ROOT,
                "%n%,d points, %s, threads: %d%n%-30s %9s %16s %14s%n",
                count,
                points.name(),
                threads,
                "",
                "set-up",
                "points a second",
                "without zone");
        for (Tagging side : Stream.concat(Stream.of(ours), peers.stream()).toList()) {
            report.printf(
                    Locale.ROOT,
                    "%-30s %7.2f s %,16.0f %,14d%n",
                    side.side(),
                    side.setUpSeconds(),
                    count / side.medianSeconds(),
                    side.misses());
        }
        if (peers.stream().allMatch(peer -> Math.abs(peer.misses() - ours.misses()) > MOST_DISAGREEMENT * count))
            throw new RaceException("ClickHouse and Wayload disagree on how many points have a zone.");
        Tagging best = Collections.min(peers, Comparator.comparingDouble(Tagging::medianSeconds));
        report.printf(
                Locale.ROOT,
                "Wayload tags %.1f times as many points a second as %s.%n",
                best.medianSeconds() / ours.medianSeconds(),
                best.side());
    }
}
