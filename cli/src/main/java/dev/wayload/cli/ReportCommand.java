package dev.wayload.cli;

import dev.wayload.Report;
import dev.wayload.UsageException;
import dev.wayload.Wayload;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write one HTML page with a lake's charts and the health of its load.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  wayload report lake --out report.html",
            "  wayload report lake --from 2015-04 --until 2015-06 --out spring.html"
        })
final class ReportCommand extends BaseCommand {
    @Parameters(paramLabel = "LAKE", description = "The lake's folder.")
    private String lake = "";

    @Option(names = "--out", paramLabel = "FILE", description = "The page to write or replace (default: report.html).")
    private Path out = Path.of("report.html");

    @Mixin
    private PeriodOptions period = new PeriodOptions();

    @Option(
            names = "--recipe",
            paramLabel = "RECIPE",
            description = "Take the charts from this recipe, and not from the lake's copy of it.")
    private @Nullable String recipe;

    ReportCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        // An address may hold a password, so it is not repeated.
        if (lake.contains("://")) {
            throw new UsageException("A report needs a lake, and cannot read a server. Load the same inputs with"
                    + " 'wayload run RECIPE INPUT... --to FOLDER', and name that folder.");
        }
        Report report = Wayload.open(lake).report();
        period.applyTo(report::from, report::until);
        if (recipe != null) report.chartsOf(recipe);
        return writeAndShow(report, out, streams) ? 0 : Main.FAILED;
    }

    /// Tells whether every chart was drawn.
    static boolean writeAndShow(Report report, Path file, Streams streams) {
        Report.Written written = report.writeTo(file);
        for (String problem : written.problems()) streams.err().println(Text.printable("not drawn: " + problem));
        streams.err()
                .println(Text.printable("wrote "
                        + Text.counted(written.figures() - written.problems().size(), "figure") + " to " + file + ": "
                        + Text.bytes(written.bytes()) + "."));
        return written.problems().isEmpty();
    }
}
