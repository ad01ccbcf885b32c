package dev.wayload.cli;

import dev.wayload.Wayload;
import dev.wayload.WayloadException;
import dev.wayload.samples.TransitDay;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Generate sample data, load it, and show a query.",
        footerHeading = "%nExamples:%n",
        footer = {"  wayload demo", "  wayload demo /tmp/try-wayload"})
final class DemoCommand extends BaseCommand {
    /// The command as the user typed it, so that what is shown can be pasted.
    private static final String WAYLOAD = System.getProperty("wayload.command", "wayload");

    private static final LocalDate FIRST_DAY = LocalDate.of(2024, 6, 15);
    private static final int DAYS = 3;
    private static final int STATIONS = 20;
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
        String archives = folder.resolve("archives").toString();
        String lake = folder.resolve("lake").toString();
        PrintWriter err = streams.err();
        err.println("Generating " + DAYS + " days of made-up departures in " + archives);
        generate(Path.of(archives));
        err.println("\n$ " + WAYLOAD + " run mvg " + archives + " --to " + lake);
        if (!RunCommand.runAndShow(Wayload.load("mvg").from(archives).to(lake), streams)
                .succeeded()) return Main.FAILED;
        err.println("\n$ " + WAYLOAD + " query " + lake + " \"" + QUERY + "\"");
        ResultPrinter.print(Wayload.open(lake), QUERY, ResultPrinter.Format.TABLE, streams.out());
        streams.out().flush();
        err.println("\nThe tables are plain Parquet under " + lake + ". Try next:");
        err.println("  " + WAYLOAD + " status " + lake);
        err.println("  " + WAYLOAD + " query " + lake + " \"SELECT reason, count(*) FROM rejects GROUP BY ALL\"");
        return 0;
    }

    /// An archive gets its name only when it is whole, and one that has it is never written over.
    private static void generate(Path archives) {
        try {
            Files.createDirectories(archives);
            for (int day = 0; day < DAYS; day++) {
                TransitDay sample = new TransitDay(FIRST_DAY.plusDays(day), STATIONS, 1);
                Path archive = archives.resolve(sample.name() + ".tar.zst");
                if (Files.exists(archive)) continue;
                Path partial = archives.resolve("partial");
                sample.writeArchive(partial);
                Files.move(partial, archive);
            }
        } catch (IOException e) {
            throw new WayloadException("Cannot write the sample data into " + archives + ": " + e, e);
        }
    }
}
