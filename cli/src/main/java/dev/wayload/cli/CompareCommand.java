package dev.wayload.cli;

import picocli.CommandLine.Command;

@Command(description = "Compare.")
final class CompareCommand extends BaseCommand {
    CompareCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        throw new UnsupportedOperationException();
    }
}
