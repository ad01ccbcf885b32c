package dev.wayload.cli;

import dev.wayload.Load;
import dev.wayload.Wayload;
import dev.wayload.WayloadException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Run every built-in recipe on sample data, and write their reports.",
        footerHeading = "%nExamples:%n",
        footer = {"  wayload demo", "  wayload demo /tmp/try-wayload"})
final class DemoCommand extends BaseCommand {
    /// The command as the user typed it, so that what is shown can be pasted.
    private static final String WAYLOAD = System.getProperty("wayload.command", "wayload");

    private static final String QUERY = """
            SELECT label, transportType, count(*) AS observations, round(avg(delayInMinutes), 2) AS mean_delay
            FROM responses GROUP BY ALL ORDER BY mean_delay DESC, label LIMIT 5""";

    @Parameters(arity = "0..1", paramLabel = "FOLDER", description = "Where to put it all (default: wayload-demo).")
    private Path folder = Path.of("wayload-demo");

    DemoCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        streams.err().println("Generating made-up data in " + folder);
        List<DemoData.Sample> samples = new DemoData(folder).generate();
        for (DemoData.Sample sample : samples) {
            for (Path delivery : sample.deliveries()) if (!load(sample, delivery)) return Main.FAILED;
        }
        query();
        streams.err()
                .println("\nThe tables are plain Parquet under " + lake("") + ". Open their reports in a browser:");
        boolean drawn = true;
        for (DemoData.Sample sample : samples) drawn &= report(sample.recipe());
        return drawn ? 0 : Main.FAILED;
    }

    private boolean load(DemoData.Sample sample, Path delivery) {
        String lake = lake(sample.recipe());
        Load load = Wayload.load(sample.recipe()).from(delivery.toString()).to(lake);
        StringBuilder command = new StringBuilder("run " + sample.recipe() + " " + delivery + " --to " + lake);
        new TreeMap<>(sample.settings()).forEach((name, value) -> {
            load.set(name, value);
            command.append(" --set ").append(name).append('=').append(value);
        });
        show(command.toString());
        return RunCommand.runAndShow(load, streams).succeeded();
    }

    private void query() {
        show("query " + lake("mvg") + " \"" + QUERY + "\"");
        ResultPrinter.print(Wayload.open(lake("mvg")), QUERY, ResultPrinter.Format.TABLE, streams.out());
        streams.out().flush();
    }

    /// A page that is there may be the user's own, so it stays.
    private boolean report(String recipe) {
        Path reports = folder.resolve("reports");
        Path page = reports.resolve(recipe + ".html");
        if (Files.exists(page, LinkOption.NOFOLLOW_LINKS)) {
            streams.err().println("kept " + page + "; delete it for a new one.");
            return true;
        }
        try {
            Files.createDirectories(reports);
        } catch (IOException e) {
            throw new WayloadException("Cannot create the folder " + reports + ": " + e, e);
        }
        return ReportCommand.writeAndShow(Wayload.open(lake(recipe)).report(), page, streams);
    }

    private String lake(String recipe) {
        return folder.resolve("lakes").resolve(recipe).toString();
    }

    private void show(String command) {
        streams.err().println("\n$ " + WAYLOAD + " " + command);
    }
}
