package dev.wayload.cli;

import dev.wayload.BackupSummary;
import dev.wayload.BackupSummary.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.function.ToLongFunction;

/// Says what a backup, or the restoring of one, does.
final class BackupPrinter {
    private final Streams streams;
    private final long startNanos = System.nanoTime();

    BackupPrinter(Streams streams) {
        this.streams = streams;
    }

    void print(BackupSummary.File file) {
        if (file.outcome() == Outcome.UNCHANGED) return;
        String result = file.outcome() == Outcome.FAILED ? ": " : " as " + file.to() + ". ";
        say((Text.words(file.outcome()) + " " + file.from() + result + file.note()).strip());
    }

    /// Prints the totals, and returns the exit status.
    int conclude(BackupSummary summary, String verb) {
        if (summary.passedOver() > 0) {
            say("Passed over " + Text.counted(summary.passedOver(), "file") + " not named like CSV, such as "
                    + summary.passedOverExamples().getFirst() + ". To back up such a file, name it alone.");
        }
        if (summary.files().isEmpty()) {
            say("wayload: The inputs hold no CSV file.");
            return Main.FAILED;
        }
        List<BackupSummary.File> done = summary.files().stream()
                .filter(file -> file.outcome() != Outcome.UNCHANGED && file.outcome() != Outcome.FAILED)
                .toList();
        String sizes = done.isEmpty()
                ? ""
                : ": " + Text.counted(sum(done, BackupSummary.File::rows), "row") + ", "
                        + Text.bytes(sum(done, BackupSummary.File::csvBytes)) + " as CSV, "
                        + Text.bytes(sum(done, BackupSummary.File::backupBytes)) + " as Parquet";
        say(verb + " " + Text.counted(done.size(), "file") + " in "
                + Text.duration(Duration.ofNanos(System.nanoTime() - startNanos)) + sizes
                + others(summary, Outcome.UNCHANGED) + others(summary, Outcome.FAILED) + ".");
        return summary.succeeded() ? 0 : Main.FAILED;
    }

    private static long sum(List<BackupSummary.File> files, ToLongFunction<BackupSummary.File> figure) {
        return files.stream().mapToLong(figure).sum();
    }

    private static String others(BackupSummary summary, Outcome outcome) {
        long count = summary.files().stream()
                .filter(file -> file.outcome() == outcome)
                .count();
        return count == 0 ? "" : "; " + Text.number(count) + " " + Text.words(outcome);
    }

    private void say(String line) {
        streams.err().println(Text.printable(Text.shortPaths(line)));
    }
}
