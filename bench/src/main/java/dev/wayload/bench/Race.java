package dev.wayload.bench;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/// Times two contenders on one job, and reports a result only if both stored the same data.
///
/// @param checks queries, valid on both sides, that each yield one row of integers
/// @param sizedTable the table whose bytes per row are compared
record Race(Contender ours, Contender peer, List<String> checks, String sizedTable) {
    private static final double MEBIBYTE = 1024 * 1024;

    void run(int runs, PrintStream report) throws IOException, InterruptedException {
        ours.warmUp();
        peer.warmUp();
        var ourRuns = new ArrayList<ProcessRun>();
        var peerRuns = new ArrayList<ProcessRun>();
        // In turns, so that a busy minute on the machine slows both.
        for (int run = 1; run <= runs; run++) {
            ourRuns.add(load(ours, run));
            peerRuns.add(load(peer, run));
        }
        requireAgreement();

        long rows = Long.parseLong(
                peer.figures("SELECT count(*) FROM " + sizedTable).getFirst());
        long ourBytes = ours.storedBytes(sizedTable);
        long peerBytes = peer.storedBytes(sizedTable);
        int cores = Runtime.getRuntime().availableProcessors();
        report.printf(
                Locale.ROOT,
                "Both sides agree on %,d rows of %s. Runs: %d. Cores: %d.%n%n",
                rows,
                sizedTable,
                runs,
                cores);
        report.printf(Locale.ROOT, "%-10s %12s %14s %14s%n", "", "median time", "peak memory", "bytes per row");
        printRow(report, ours, ourRuns, (double) ourBytes / rows);
        printRow(report, peer, peerRuns, (double) peerBytes / rows);
        report.printf(
                Locale.ROOT,
                "%n%s is %.2f times as fast as %s, and takes %.0f%% of its bytes.%n",
                ours.name(),
                medianSeconds(peerRuns) / medianSeconds(ourRuns),
                peer.name(),
                100.0 * ourBytes / peerBytes);
    }

    private static ProcessRun load(Contender contender, int run) throws IOException, InterruptedException {
        ProcessRun load = contender.load();
        System.err.printf(Locale.ROOT, "Run %d: %s took %.2f s%n", run, contender.name(), load.seconds());
        return load;
    }

    private void requireAgreement() throws IOException, InterruptedException {
        for (String check : checks) {
            List<String> ourFigures = ours.figures(check);
            List<String> peerFigures = peer.figures(check);
            if (!ourFigures.equals(peerFigures)) {
                throw new RaceException("The results differ for %s%n  %s: %s%n  %s: %s"
                        .formatted(check, ours.name(), ourFigures, peer.name(), peerFigures));
            }
        }
    }

    private static void printRow(PrintStream report, Contender contender, List<ProcessRun> runs, double bytesPerRow) {
        long peakBytes =
                runs.stream().mapToLong(ProcessRun::peakResidentBytes).max().orElseThrow();
        report.printf(
                Locale.ROOT,
                "%-10s %10.2f s %,10.0f MiB %14.2f%n",
                contender.name(),
                medianSeconds(runs),
                peakBytes / MEBIBYTE,
                bytesPerRow);
    }

    private static double medianSeconds(List<ProcessRun> runs) {
        double[] sorted =
                runs.stream().mapToDouble(ProcessRun::seconds).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
