package dev.wayload.cli;

import dev.wayload.Compaction;
import dev.wayload.Rewrite;
import dev.wayload.Wayload;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/// What the commands that write a lake's files anew have in common.
abstract class RewriteCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "LAKE", description = "The lake's folder.")
    private String lake = "";

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            description = "The most memory to use, such as 256m or 4g (default: 1280m).")
    private String memory = "1280m";

    private final String verb;

    RewriteCommand(Streams streams, String verb) {
        super(streams);
        this.verb = verb;
    }

    abstract List<Compaction> rewrite(Rewrite settings);

    @Override
    public final Integer call() {
        Rewrite settings =
                Wayload.open(lake).rewrite().memory(Text.memoryBytes(memory)).listener(new ProgressDisplay(streams));
        List<Compaction> done = Interruption.during(streams, () -> rewrite(settings));
        for (Compaction each : done) {
            streams.err()
                    .println(verb + "ed " + each.table() + (each.partition().isEmpty() ? "" : "/" + each.partition())
                            + ": "
                            + Text.counted(each.rows(), "row") + " from " + Text.counted(each.filesBefore(), "file")
                            + " into "
                            + each.filesAfter() + ", " + Text.bytes(each.bytesBefore()) + " to "
                            + Text.bytes(each.bytesAfter()) + ".");
        }
        if (done.isEmpty()) streams.err().println("Nothing needs " + verb + "ing.");
        return 0;
    }
}
