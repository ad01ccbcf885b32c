package dev.wayload.cli;

import dev.wayload.Backup;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Keep an exact, compact copy of raw CSV files as Parquet.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  wayload backup raw/ --to backup",
            "  wayload run hanel backup --to lake",
            "  wayload export backup --out restored"
        })
final class BackupCommand extends BaseCommand {
    @Parameters(arity = "1..*", paramLabel = "INPUT", description = "CSV files, archives, folders or globs.")
    private List<String> inputs = List.of();

    @Option(names = "--to", required = true, paramLabel = "DIR", description = "The folder for the backups.")
    private String folder = "";

    @Option(names = "--codec", paramLabel = "CODEC", description = "zstd, the default, or brotli, which is slower.")
    private Backup.Codec codec = Backup.Codec.ZSTD;

    BackupCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        BackupPrinter printer = new BackupPrinter(streams);
        Backup backup = Backup.in(folder).codec(codec).listener(printer::print);
        return printer.conclude(Interruption.during(streams, () -> backup.add(inputs)), "backed up and checked");
    }
}
