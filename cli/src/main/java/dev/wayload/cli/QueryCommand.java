package dev.wayload.cli;

import dev.wayload.Area;
import dev.wayload.Wayload;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Run SQL (DuckDB's) over a lake's tables and lookups.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  wayload query lake \"SHOW TABLES\"",
            "  wayload query lake \"SELECT reason, count(*) FROM rejects GROUP BY ALL\"",
            "  wayload query lake \"FROM responses WHERE label = 'U3'\" --format csv > u3.csv",
            "  wayload query lake \"SELECT count(*) FROM pings\" --within -97.9,30.1,-97.6,30.5"
        })
final class QueryCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "LAKE", description = "The lake's folder.")
    private String lake = "";

    @Parameters(index = "1", paramLabel = "SQL", description = "One SELECT, DESCRIBE, SUMMARIZE or SHOW.")
    private String sql = "";

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default), csv or json.")
    private ResultPrinter.Format format = ResultPrinter.Format.TABLE;

    @Option(
            names = "--within",
            paramLabel = "AREA",
            description = "Narrow the tables that have a position to WEST,SOUTH,EAST,NORTH or FILE.geojson.")
    private @Nullable String within;

    QueryCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        ResultPrinter printer = ResultPrinter.of(format, streams.out());
        if (within == null) Wayload.open(lake).query(sql, printer);
        else Wayload.open(lake).query(sql, Area.parse(within), printer);
        printer.end();
        return PipedOutput.status(streams.out());
    }
}
