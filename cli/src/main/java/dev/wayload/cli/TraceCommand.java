package dev.wayload.cli;

import picocli.CommandLine.Command;

@Command(description = "Trace.")
final class TraceCommand extends BaseCommand {
    TraceCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        throw new UnsupportedOperationException();
    }
}
