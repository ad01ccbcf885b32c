package dev.wayload.bench;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/// Times contenders on one job, and reports a result only if all stored the same data.
///
/// @param checks queries, valid on every side, that each yield one row of integers
/// @param sizedTable the table whose bytes per row are compared
record Race(Contender ours, List<Contender> peers, List<String> checks, String sizedTable) {
    private static final double MEBIBYTE = 1024 * 1024;

    private record Side(Contender contender, List<ProcessRun> runs) {}

    private record Result(String name, double medianSeconds, long peakBytes, long storedBytes) {}

    void run(int runs, PrintStream report) throws IOException, InterruptedException {
        List<Side> sides = Stream.concat(Stream.of(ours), peers.stream())
                .map(contender -> new Side(contender, new ArrayList<>()))
                .toList();
        for (Side side : sides) {
            side.contender.warmUp();
        }
        // In turns, so that a busy minute on the machine slows all.
        for (int run = 1; run <= runs; run++) {
            for (Side side : sides) {
                side.runs.add(load(side.contender, run));
            }
        }
        requireAgreement();

        long rows = Long.parseLong(
                ours.figures("SELECT count(*) FROM " + sizedTable).getFirst());
        var results = new ArrayList<Result>();
        for (Side side : sides) {
            results.add(result(side));
        }
        int cores = Runtime.getRuntime().availableProcessors();
        report.printf(
                Locale.ROOT,
                "All sides agree on %,d rows of %s. Runs: %d. Cores: %d.%n%n",
                rows,
                sizedTable,
                runs,
                cores);
        printTable(report, results, rows);
        printRatios(report, results.getFirst(), results.subList(1, results.size()));
    }

    private static ProcessRun load(Contender contender, int run) throws IOException, InterruptedException {
        ProcessRun load = contender.load();
        System.err.printf(Locale.ROOT, "Run %d: %s took %.2f s%n", run, contender.name(), load.seconds());
        return load;
    }

    private void requireAgreement() throws IOException, InterruptedException {
        for (String check : checks) {
            List<String> ourFigures = ours.figures(check);
            for (Contender peer : peers) {
                List<String> peerFigures = peer.figures(check);
                if (!ourFigures.equals(peerFigures)) {
                    throw new RaceException("The results differ for %s%n  %s: %s%n  %s: %s"
                            .formatted(check, ours.name(), ourFigures, peer.name(), peerFigures));
                }
            }
        }
    }

    private Result result(Side side) throws IOException, InterruptedException {
        long peakBytes = side.runs.stream()
                .mapToLong(ProcessRun::peakResidentBytes)
                .max()
                .orElseThrow();
        return new Result(
                side.contender.name(),
                median(side.runs.stream().mapToDouble(ProcessRun::seconds)),
                peakBytes,
                side.contender.storedBytes(sizedTable));
    }

    private static void printTable(PrintStream report, List<Result> results, long rows) {
        report.printf(Locale.ROOT, "%-10s %12s %14s %14s%n", "", "median time", "peak memory", "bytes per row");
        for (Result result : results) {
            report.printf(
                    Locale.ROOT,
                    "%-10s %10.2f s %,10.0f MiB %14.2f%n",
                    result.name,
                    result.medianSeconds,
                    result.peakBytes / MEBIBYTE,
                    (double) result.storedBytes / rows);
        }
        report.println();
    }

    private static void printRatios(PrintStream report, Result ourResult, List<Result> peerResults) {
        for (Result peer : peerResults) {
            report.printf(
                    Locale.ROOT,
                    "%s is %.2f times as fast as %s, and takes %.0f%% of its bytes.%n",
                    ourResult.name,
                    peer.medianSeconds / ourResult.medianSeconds,
                    peer.name,
                    100.0 * ourResult.storedBytes / peer.storedBytes);
        }
    }

    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
