package dev.wayload.cli;

import dev.wayload.Counts;
import dev.wayload.InputReport;
import dev.wayload.LoadListener;
import dev.wayload.Progress;
import java.io.PrintWriter;
import java.time.Duration;

/// Shows a run as it goes: a bar on a terminal, and otherwise a plain line now and then. Each input gets a line.
final class ProgressDisplay implements LoadListener {
    private static final Duration PLAIN_INTERVAL = Duration.ofSeconds(10);
    private static final String CLEAR_LINE = "\r\u001b[K";
    private static final int MAX_BAR_CELLS = 24;

    private final PrintWriter err;
    private final int width;
    private Duration lastPlainLine = Duration.ZERO;
    private boolean barShown;

    ProgressDisplay(Streams streams) {
        err = streams.err();
        width = streams.terminalWidth();
    }

    @Override
    public void waiting() {
        err.println("Another command is writing to this target; waiting for it to end.");
    }

    @Override
    public void progress(Progress progress) {
        double done = progress.totalBytes() == 0 ? 1 : (double) progress.bytesRead() / progress.totalBytes();
        long millis = Math.max(1, progress.elapsed().toMillis());
        String left = done >= 1
                ? "writing"
                : done == 0
                        ? "starting"
                        : Text.duration(Duration.ofMillis((long) (millis * (1 - done) / done))) + " left";
        String figures = (int) (done * 100) + "%  " + progress.inputsDone() + "/" + progress.totalInputs() + " inputs  "
                + Text.number(progress.records() * 1000 / millis) + " records/s  " + left;
        if (width > 0) {
            int cells = Math.clamp(width - 60L, 0, MAX_BAR_CELLS);
            int filled = (int) (done * cells);
            String line = (cells == 0 ? "" : "█".repeat(filled) + "░".repeat(cells - filled) + " ") + figures;
            err.print(CLEAR_LINE + line.substring(0, Math.min(line.length(), width - 1)));
            err.flush();
            barShown = true;
        } else if (progress.elapsed().minus(lastPlainLine).compareTo(PLAIN_INTERVAL) >= 0) {
            lastPlainLine = progress.elapsed();
            err.println(figures);
        }
    }

    @Override
    public void inputDone(InputReport report) {
        if (report.outcome() == InputReport.Outcome.UNCHANGED && report.note().isEmpty()) return;
        clear();
        Counts counts = Counts.sum(report.counts().values());
        String rows = report.counts().isEmpty()
                ? ""
                : Text.counted(counts.loaded(), "row")
                        + (counts.rejected() > 0 ? ", " + Text.number(counts.rejected()) + " rejected. " : ". ");
        String details = (rows + report.note()).strip();
        err.println(Text.printable(Text.shortPaths(
                Text.words(report.outcome()) + " " + report.input() + (details.isEmpty() ? "" : ": " + details))));
    }

    void clear() {
        if (barShown) err.append(CLEAR_LINE).flush();
        barShown = false;
    }
}
