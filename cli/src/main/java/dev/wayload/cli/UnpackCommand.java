package dev.wayload.cli;

import picocli.CommandLine.Command;

@Command(description = "Unpack.")
final class UnpackCommand extends BaseCommand {
    UnpackCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        throw new UnsupportedOperationException();
    }
}
