package dev.wayload.cli;

import dev.wayload.Load;
import dev.wayload.LoadSummary;
import dev.wayload.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Load what is new or changed. The same command resumes a run.",
        sortOptions = false,
        sortSynopsis = false,
        customSynopsis = "wayload run RECIPE INPUT... --to TARGET [OPTION...]",
        footerHeading = "%nExamples:%n",
        footer = {
            "  wayload run mvg archives/ --to lake",
            "  wayload run mvg 'archives/202406*.tar.zst' --to lake --memory 512m",
            "  wayload run nyc-taxi trips/ --to lake --set weather=central_park.csv",
            "  wayload run mvg archives/ --to clickhouse+http://localhost:8123/mvg",
            "  wayload run bikes.yaml snapshots.zip --to lake --set zone=Europe/Oslo --json"
        })
final class RunCommand extends RecipeCommand {

    @Option(
            names = "--to",
            required = true,
            paramLabel = "TARGET",
            description =
                    "A lake's folder, or an address that starts with clickhouse+, elasticsearch+ or opensearch+ and then http(s)://.")
    private String target = "";

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            description = "The most memory to use, such as 256m or 4g (default: 1280m).")
    private @Nullable String memory;

    @Option(names = "--threads", paramLabel = "N", description = "How many cores to use (default: all).")
    private @Nullable Integer threads;

    @Option(names = "--reload", description = "Load the inputs again, even if the target has them.")
    private boolean reload;

    @Option(names = "--replace", description = "In doubt, a delivery replaces the earlier one.")
    private boolean replace;

    @Option(names = "--append", description = "In doubt, a delivery loads beside the earlier rows.")
    private boolean append;

    @Option(names = "--adopt", description = "Take rows that a ClickHouse table already has for the inputs' own.")
    private boolean adopt;

    @Option(names = "--dry-run", description = "Print the tables or templates that a server would get, and stop.")
    private boolean dryRun;

    @Option(
            names = "--max-rejected",
            paramLabel = "PERCENT",
            description = "Fail an input with more rejects than this (default: 50).")
    private @Nullable Double maxRejected;

    @Option(names = "--json", description = "Print the summary as JSON on standard output.")
    private boolean json;

    RunCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        if (replace && append) throw new UsageException("Choose one of --replace and --append.");
        if (adopt && append) throw new UsageException("Choose one of --adopt and --append.");
        Load load = load().to(target).reload(reload).adopt(adopt);
        if (dryRun) {
            streams.out().println(String.join("\n\n", load.definitions()));
            return 0;
        }
        load.inDoubt(replace ? Load.Doubt.REPLACE : append ? Load.Doubt.APPEND : Load.Doubt.STOP);
        if (memory != null) load.memory(Text.memoryBytes(memory));
        if (threads != null) load.threads(threads);
        if (maxRejected != null) load.maxRejected(maxRejected);
        LoadSummary summary = runAndShow(load, streams);
        if (json) SummaryPrinter.printJson(summary, streams.out());
        return summary.succeeded() ? 0 : Main.FAILED;
    }

    static LoadSummary runAndShow(Load load, Streams streams) {
        ProgressDisplay display = new ProgressDisplay(streams);
        LoadSummary summary;
        try {
            summary = Interruption.during(streams, load.listener(display)::run);
        } finally {
            display.clear();
        }
        SummaryPrinter.print(summary, streams.err());
        return summary;
    }
}
