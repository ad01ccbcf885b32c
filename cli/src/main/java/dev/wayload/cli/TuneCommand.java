package dev.wayload.cli;

import picocli.CommandLine.Command;

@Command(description = "Tune.")
final class TuneCommand extends BaseCommand {
    TuneCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        throw new UnsupportedOperationException();
    }
}
