package dev.wayload.cli;

import dev.wayload.Backup;
import dev.wayload.CsvText;
import dev.wayload.ExportSummary;
import dev.wayload.FileCodec;
import dev.wayload.Lake;
import dev.wayload.SplitExport;
import dev.wayload.UsageException;
import dev.wayload.Wayload;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Write a table or the result of SQL as CSV, JSON Lines, Parquet, ORC or Arrow; or restore a backup.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  wayload export lake \"FROM responses WHERE label = 'U3'\" --out u3.parquet",
            "  wayload export lake rejects --out rejects.csv.gz --exact-text",
            "  wayload export lake pings --per vehicle_id,month --out traces",
            "  wayload export lake pings --per month --out 'months/{month}.parquet'",
            "  wayload export backup --out restored"
        })
final class ExportCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "LAKE", description = "The lake's folder; or a backup, or a folder of them.")
    private String lake = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "SQL",
            description = "A table's name, or one SELECT, DESCRIBE, SUMMARIZE or SHOW. None for a backup.")
    private @Nullable String sql;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description =
                    "The file to write or replace: .csv, .tsv, .jsonl or .ndjson, each also with .gz, .zip, .bz2, .xz, .sz, .br or .zst;"
                            + " or .parquet, .orc, .arrow or .feather. With --per, a new folder, or a pattern with those columns in braces. For backups, a folder.")
    private String out = "";

    @Option(
            names = "--per",
            split = ",",
            paramLabel = "COLUMN",
            description = "Write a file for each combination of these columns.")
    private List<String> per = List.of();

    @Option(
            names = "--codec",
            paramLabel = "CODEC",
            description =
                    "none, gzip, zip, bzip2, xz, snappy, brotli or zstd (default: what the name says; else zstd for Parquet and ORC, and none for the others).")
    private @Nullable FileCodec codec;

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
        if (sql == null && per.isEmpty()) return restore();
        if (!lake.isEmpty() && !lake.contains("://") && Backup.in(lake).exists()) {
            throw new UsageException(
                    lake + " is a backup, not a lake. 'wayload export " + lake + " --out FOLDER' gives its CSV back."
                            + " For SQL, load it first: 'wayload run RECIPE " + lake + " --to LAKE'.");
        }
        if (sql == null) throw new UsageException("--per needs a table's name or SQL after the lake's folder.");
        CsvText csvText = exactText ? CsvText.EXACT : CsvText.GUARDED;
        if (per.isEmpty()) {
            Lake source = Wayload.open(lake);
            ExportSummary summary = codec == null
                    ? source.export(sql, Path.of(out), csvText)
                    : source.export(sql, Path.of(out), csvText, codec);
            return report(summary.rows(), out, summary.bytes(), summary.alteredCells());
        }
        SplitExport export = Wayload.open(lake).split(sql).per(per).csvText(csvText);
        if (codec != null) export.codec(codec);
        SplitExport.Summary summary = Interruption.during(streams, () -> export.to(out));
        return report(
                summary.rows(),
                Text.counted(summary.files(), "file") + " in " + out,
                summary.bytes(),
                summary.alteredCells());
    }

    private int restore() {
        if (codec != null)
            throw new UsageException(
                    "--codec needs a table's name or SQL after the lake's folder. A backup is restored as plain CSV.");
        BackupPrinter printer = new BackupPrinter(streams);
        Backup backup = Backup.in(lake).listener(printer::print);
        return printer.conclude(Interruption.during(streams, () -> backup.restore(Path.of(out))), "restored");
    }

    private int report(long rows, String place, long bytes, long alteredCells) {
        streams.err()
                .println(Text.printable(
                        "exported " + Text.counted(rows, "row") + " to " + place + ": " + Text.bytes(bytes) + "."));
        if (alteredCells > 0) {
            streams.err()
                    .println("Put a ' before " + Text.counted(alteredCells, "cell")
                            + " that a spreadsheet would run as a formula. --exact-text leaves all text as it is.");
        }
        return 0;
    }
}
