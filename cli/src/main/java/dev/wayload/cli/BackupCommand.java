package dev.wayload.cli;

import picocli.CommandLine.Command;

@Command(description = "Backup.")
final class BackupCommand extends BaseCommand {
    BackupCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        throw new UnsupportedOperationException();
    }
}
