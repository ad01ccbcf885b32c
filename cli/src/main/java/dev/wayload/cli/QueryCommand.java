package dev.wayload.cli;

import dev.wayload.Wayload;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Run SQL (DuckDB's) over a lake's tables and lookups.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  wayload query lake \"SHOW TABLES\"",
            "  wayload query lake \"SELECT reason, count(*) FROM rejects GROUP BY ALL\"",
            "  wayload query lake \"FROM responses WHERE label = 'U3'\" --format csv > u3.csv"
        })
final class QueryCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "LAKE", description = "The lake's folder.")
    private String lake = "";

    @Parameters(index = "1", paramLabel = "SQL", description = "One SELECT, DESCRIBE, SUMMARIZE or SHOW.")
    private String sql = "";

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default), csv or json.")
    private ResultPrinter.Format format = ResultPrinter.Format.TABLE;

    QueryCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        ResultPrinter.print(Wayload.open(lake), sql, format, streams.out());
        return 0;
    }
}
