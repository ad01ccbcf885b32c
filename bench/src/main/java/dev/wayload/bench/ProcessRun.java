package dev.wayload.bench;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/// A process that ran to a successful end: what it printed, and what it cost from start to exit.
record ProcessRun(String output, String errors, double seconds, long peakResidentBytes) {
    /// Linux keeps the high-water mark itself but drops it at exit, so only growth in the last interval is missed.
    private static final int SAMPLE_INTERVAL_MILLIS = 20;

    private static final String PEAK_FIELD = "VmHWM:";

    /// Runs `command`, which failures call `name`, with `input` as its standard input.
    static ProcessRun of(String name, List<String> command, String input, Workspace workspace)
            throws IOException, InterruptedException {
        // Files rather than pipes: the process never waits for this one.
        Path stdin = Files.writeString(workspace.resolve("stdin"), input);
        Path stdout = workspace.resolve("stdout");
        Path stderr = workspace.resolve("stderr");
        var builder = new ProcessBuilder(command)
                .redirectInput(stdin.toFile())
                .redirectOutput(stdout.toFile())
                .redirectError(stderr.toFile());

        long startNanos = System.nanoTime();
        Process process = builder.start();
        long peakBytes = 0;
        do {
            peakBytes = Math.max(peakBytes, peakResidentBytes(process));
        } while (!process.waitFor(SAMPLE_INTERVAL_MILLIS, MILLISECONDS));
        double seconds = (System.nanoTime() - startNanos) / 1e9;

        String errors = Files.readString(stderr).strip();
        if (process.exitValue() != 0) {
            throw new RaceException(name + " exited with " + process.exitValue() + ":\n" + errors);
        }
        return new ProcessRun(Files.readString(stdout), errors, seconds, peakBytes);
    }

    /// Such as `3.50 s, 746 MiB`.
    String cost() {
        return String.format(Locale.ROOT, "%.2f s, %,d MiB", seconds, peakResidentBytes >> 20);
    }

    /// The values of the one row that it printed.
    List<String> tabSeparated() {
        return List.of(output.strip().split("\t", -1));
    }

    /// Returns 0 when the process has just ended.
    private static long peakResidentBytes(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
                    .filter(line -> line.startsWith(PEAK_FIELD))
                    .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
                    .findFirst()
                    .orElse(0);
        } catch (IOException ended) {
            return 0;
        }
    }
}
