package dev.wayload.cli;

import picocli.CommandLine.Command;

@Command(description = "Compact.")
final class CompactCommand extends BaseCommand {
    CompactCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        throw new UnsupportedOperationException();
    }
}
