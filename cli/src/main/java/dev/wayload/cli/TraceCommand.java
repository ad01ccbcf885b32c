package dev.wayload.cli;

import dev.wayload.Area;
import dev.wayload.Traces;
import dev.wayload.UsageException;
import dev.wayload.Wayload;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Map;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Print one vehicle's pings in time order, or those of all vehicles that fit some conditions.",
        preprocessor = TraceCommand.DashedIds.class,
        footerHeading = "%nExamples:%n",
        footer = {
            "  wayload trace lake 42 --from 2020-04-01 --until 2020-04-30",
            "  wayload trace lake bOGJIXjzWD29JY24y3gT/g== --format geojson > trace.geojson",
            "  wayload trace lake --within 106.6,10.7,106.8,10.9 --min-duration 2h",
            "",
            "A trace is all of a vehicle's pings in the period, also those outside the area."
        })
final class TraceCommand extends BaseCommand {
    enum Format {
        CSV,
        GEOJSON
    }

    @Parameters(index = "0", paramLabel = "LAKE", description = "The lake's folder.")
    private String lake = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "VEHICLE",
            description = "Its registered number or source id.")
    private @Nullable String vehicle;

    @Option(
            names = "--id",
            paramLabel = "KIND",
            description = "What VEHICLE is: number, source or either (the default).")
    private Traces.IdKind idKind = Traces.IdKind.EITHER;

    @Mixin
    private PeriodOptions period = new PeriodOptions();

    @Option(
            names = "--within",
            paramLabel = "AREA",
            description = "Only traces with a ping in WEST,SOUTH,EAST,NORTH or FILE.geojson.")
    private @Nullable String within;

    @Option(
            names = "--min-duration",
            paramLabel = "TIME",
            description = "Only traces that last this long, such as 30m or 2h.")
    private @Nullable String minDuration;

    @Option(names = "--min-pings", paramLabel = "N", description = "Only traces with this many pings.")
    private long minPings;

    @Option(names = "--table", paramLabel = "TABLE", description = "The table, if several hold traces.")
    private @Nullable String table;

    @Option(names = "--format", paramLabel = "FORMAT", description = "csv (the default) or geojson.")
    private Format format = Format.CSV;

    TraceCommand(Streams streams) {
        super(streams);
    }

    /// Lets an id begin with a dash.
    static final class DashedIds implements IParameterPreprocessor {
        @Override
        public boolean preprocess(Stack<String> words, CommandSpec spec, ArgSpec none, Map<String, Object> info) {
            spec.parser().unmatchedOptionsArePositionalParams(true);
            // The parser would take such an id for a cluster of options.
            if (words.stream().anyMatch(word -> word.matches("-h.+"))) spec.remove(spec.findOption('h'));
            return false;
        }
    }

    @Override
    public Integer call() {
        Traces traces = Wayload.open(lake).traces().minPings(minPings);
        if (table != null) traces.table(table);
        if (vehicle != null) traces.vehicle(vehicle, idKind);
        period.applyTo(traces::from, traces::until);
        if (within != null) traces.within(Area.parse(within));
        if (minDuration != null) traces.minDuration(duration(minDuration));
        return PipedOutput.print(streams.out(), out -> {
            long pings = format == Format.GEOJSON
                    ? traces.writeGeoJson(out)
                    : traces.read(ResultPrinter.of(ResultPrinter.Format.CSV, streams.out()));
            if (pings == 0) streams.err().println("No trace fits.");
        });
    }

    private static Duration duration(String text) {
        String units = text.toUpperCase(Locale.ROOT).replace(" ", "").replace("MIN", "M");
        try {
            return Duration.parse(units.replaceFirst("^(\\d+D)?", "P$1T").replaceFirst("T$", ""));
        } catch (DateTimeParseException e) {
            throw new UsageException("Cannot read --min-duration '" + text
                    + "'. Write whole numbers with units, like 90s, 30m, 1h30m or 2d.");
        }
    }
}
