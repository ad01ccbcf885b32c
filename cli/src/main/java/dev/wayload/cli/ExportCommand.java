package dev.wayload.cli;

import dev.wayload.CsvText;
import dev.wayload.ExportSummary;
import dev.wayload.UsageException;
import dev.wayload.Wayload;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write the result of SQL to a CSV, JSON Lines or Parquet file.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  wayload export lake \"FROM responses WHERE label = 'U3'\" --out u3.parquet",
            "  wayload export lake \"FROM rejects\" --out rejects.csv.gz --exact-text"
        })
final class ExportCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "LAKE", description = "The lake's folder.")
    private String lake = "";

    @Parameters(index = "1", paramLabel = "SQL", description = "One SELECT, DESCRIBE, SUMMARIZE or SHOW.")
    private String sql = "";

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The file to write or replace: .csv, .tsv, .jsonl or .ndjson, each also with .gz or .zst,"
                    + " or .parquet.")
    private String out = "";

    @Option(
            names = "--exact-text",
            description = "In CSV and TSV, put no ' before text that a spreadsheet would run as a formula.")
    private boolean exactText;

    ExportCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        // An address may hold a password, so it is not repeated.
        if (out.contains("://")) throw new UsageException("--out must be a file; addresses are not supported.");
        ExportSummary summary =
                Wayload.open(lake).export(sql, Path.of(out), exactText ? CsvText.EXACT : CsvText.GUARDED);
        streams.err()
                .println(Text.printable("exported " + Text.counted(summary.rows(), "row") + " to " + out + ": "
                        + Text.bytes(summary.bytes()) + "."));
        if (summary.alteredCells() > 0) {
            streams.err()
                    .println("Put a ' before " + Text.counted(summary.alteredCells(), "cell")
                            + " that a spreadsheet would run as a formula. --exact-text leaves all text as it is.");
        }
        return 0;
    }
}
