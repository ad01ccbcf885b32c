package dev.wayload.cli;

import picocli.CommandLine.Command;

@Command(description = "Pack.")
final class PackCommand extends BaseCommand {
    PackCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        throw new UnsupportedOperationException();
    }
}
