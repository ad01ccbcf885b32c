package dev.wayload.bench;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/// Loads and compacts a lake, and then measures how much of its table `pings` each selection reads.
///
/// @param columns those that must equal a full scan's
record SelectiveReads(WayloadContender wayload, String columns, List<Selection> selections, Workspace workspace) {
    private static final String TABLE = "pings";

    /// @param arguments of `./wayload`, without the format
    /// @param condition selects the same rows in plain SQL
    record Selection(String name, List<String> arguments, String condition) {}

    void run(PrintStream report) throws IOException, InterruptedException {
        wayload.warmUp();
        ProcessRun load = wayload.load();
        ProcessRun compact = wayload.run("compact", wayload.lake().toString());
        var scan = new FullScan(wayload.lake().resolve(TABLE), columns);
        long tableRows = scan.rows();
        long tableBytes = wayload.storedBytes(TABLE);
        var lines = new ArrayList<String>();
        for (Selection selection : selections) {
            var command = new ArrayList<>(wayload.command(selection.arguments));
            command.addAll(List.of("--format", "csv"));
            BytesRead read = BytesRead.by(command, scan.table(), workspace);
            long rows = scan.requireSameRows(
                    Files.writeString(workspace.resolve("selection.csv"), read.output()), selection.condition);
            lines.add(String.format(
                    Locale.ROOT,
                    "%-26s %,11d %8.3f%% %,13d %8.3f%%",
                    selection.name,
                    rows,
                    100.0 * rows / tableRows,
                    read.bytes(),
                    100.0 * read.bytes() / tableBytes));
        }
        report.printf(
                Locale.ROOT, "Every selection equals a full scan of %,d rows in %,d bytes.%n", tableRows, tableBytes);
        report.printf("Load: %s. Compact: %s.%n%n", load.cost(), compact.cost());
        report.printf("%-26s %11s %9s %13s %9s%n", "", "rows", "of all", "bytes read", "of all");
        lines.forEach(report::println);
    }
}
