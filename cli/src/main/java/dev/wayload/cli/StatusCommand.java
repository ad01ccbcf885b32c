package dev.wayload.cli;

import dev.wayload.Counts;
import dev.wayload.LakeStatus;
import dev.wayload.Wayload;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Show a lake's tables and the inputs that are loaded.",
        footerHeading = "%nExamples:%n",
        footer = {"  wayload status lake", "  wayload status lake --json"})
final class StatusCommand extends BaseCommand {
    @Parameters(paramLabel = "LAKE", description = "The lake's folder.")
    private String lake = "";

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    StatusCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        LakeStatus status = Wayload.open(lake).status();
        if (json) printJson(status);
        else print(status, streams.out());
        return 0;
    }

    private static void print(LakeStatus status, PrintWriter out) {
        TextTable inputs = new TextTable()
                .right("input")
                .left("recipe", "loaded at")
                .right("read", "loaded", "rejected")
                .left("name");
        for (LakeStatus.LoadedInput input : status.inputs()) {
            Counts counts = Counts.sum(input.counts().values());
            inputs.add(List.of(
                    Integer.toString(input.id()),
                    input.recipe(),
                    input.loadedAt().toString(),
                    Text.number(counts.read()),
                    Text.number(counts.loaded()),
                    Text.number(counts.rejected()),
                    Text.shortPaths(input.name()) + (input.outdated() ? " (needs --reload)" : "")));
        }
        inputs.print(out);
        out.println();
        TextTable tables = new TextTable().left("table", "recipe").right("rows", "files", "size");
        for (LakeStatus.Table table : status.tables()) {
            tables.add(List.of(
                    table.name(),
                    table.recipe(),
                    Text.number(table.rows()),
                    Text.number(table.files()),
                    Text.bytes(table.bytes())));
        }
        tables.print(out);
        if (status.leftoverFiles() > 0) {
            out.println(
                    "\nA commit is under way or was cut short. Until it ends or the next run starts, other readers may see "
                            + Text.counted(status.leftoverFiles(), "file") + " too many.");
        }
    }

    private void printJson(LakeStatus status) {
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
                Json.writeCounts(out, input.counts());
            });
            out.writeNumberProperty("leftover_files", status.leftoverFiles());
        });
    }
}
