package dev.wayload.cli;

import dev.wayload.Counts;
import dev.wayload.TargetStatus;
import dev.wayload.Wayload;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Show a target's tables and the inputs that are loaded.",
        footerHeading = "%nExamples:%n",
        footer = {"  wayload status lake", "  wayload status lake --json"})
final class StatusCommand extends BaseCommand {
    @Parameters(paramLabel = "TARGET", description = "A lake's folder or a server's address.")
    private String target = "";

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    StatusCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        TargetStatus status = Wayload.target(target).status();
        if (json) printJson(status);
        else print(status, streams.out());
        return 0;
    }

    private static void print(TargetStatus status, PrintWriter out) {
        TextTable inputs = new TextTable()
                .right("input")
                .left("recipe", "loaded at")
                .right("read", "loaded", "rejected")
                .left("name");
        for (TargetStatus.LoadedInput input : status.inputs()) {
            Counts counts = Counts.sum(input.counts().values());
            inputs.add(List.of(
                    Integer.toString(input.id()),
                    input.recipe(),
                    input.loadedAt().toString(),
                    Text.number(counts.read()),
                    Text.number(counts.loaded()),
                    Text.number(counts.rejected()),
                    Text.shortPaths(input.name()) + note(input)));
        }
        inputs.print(out);
        out.println();
        TextTable tables = new TextTable().left("table", "recipe").right("rows", "files", "size");
        for (TargetStatus.Table table : status.tables()) {
            tables.add(List.of(
                    table.name(),
                    table.recipe(),
                    Text.number(table.rows()),
                    Text.number(table.files()),
                    Text.bytes(table.bytes())));
        }
        tables.print(out);
        if (status.inputs().stream().anyMatch(input -> !input.changedFiles().isEmpty())) {
            out.println(
                    "\nInputs keep the values that they took from an older file of zones or a lookup. To renew them, run with --reload.");
        }
        if (!status.unfinished().isEmpty()) {
            out.println(
                    "\nThese inputs are being written or were cut short. Until that ends or the next run starts, readers may see them partly or twice:");
            for (String input : status.unfinished()) out.println("  " + Text.printable(Text.shortPaths(input)));
        }
        if (!status.staleSummaries().isEmpty()) {
            out.println(
                    "\nThese summaries are not up to date until the command that is writing ends, or the next one does: "
                            + String.join(", ", status.staleSummaries()));
        }
        if (status.leftoverFiles() > 0) {
            out.println(
                    "\nA commit is under way or was cut short. Until it ends or the next run starts, other readers may see "
                            + Text.counted(status.leftoverFiles(), "file") + " too many.");
        }
    }

    private static String note(TargetStatus.LoadedInput input) {
        if (input.outdated()) return " (needs --reload)";
        return input.changedFiles().isEmpty()
                ? ""
                : " (used an older " + Text.shortPaths(String.join(" and ", input.changedFiles())) + ")";
    }

    private void printJson(TargetStatus status) {
        Json.printObject(streams.out(), out -> {
            out.writeNumberProperty("format_version", status.formatVersion());
            Json.writeObjects(
                    out,
                    "tables",
                    status.tables(),
                    table -> out.writeStringProperty("name", table.name())
                            .writeStringProperty("recipe", table.recipe())
                            .writeNumberProperty("rows", table.rows())
                            .writeNumberProperty("files", table.files())
                            .writeNumberProperty("bytes", table.bytes()));
            Json.writeObjects(out, "inputs", status.inputs(), input -> {
                out.writeNumberProperty("id", input.id())
                        .writeStringProperty("name", input.name())
                        .writeStringProperty("recipe", input.recipe())
                        .writeStringProperty("loaded_at", input.loadedAt().toString())
                        .writeBooleanProperty("outdated", input.outdated());
                Json.writeStrings(out, "changed_files", input.changedFiles());
                Json.writeCounts(out, input.counts());
            });
            Json.writeStrings(out, "unfinished", status.unfinished());
            out.writeNumberProperty("leftover_files", status.leftoverFiles());
            Json.writeStrings(out, "stale_summaries", status.staleSummaries());
        });
    }
}
