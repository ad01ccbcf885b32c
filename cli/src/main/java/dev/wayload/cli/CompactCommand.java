package dev.wayload.cli;

import dev.wayload.Compaction;
import dev.wayload.Wayload;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Merge each partition's files into few sorted ones. The same command resumes.",
        footerHeading = "%nExample:%n",
        footer = "  wayload compact lake")
final class CompactCommand extends BaseCommand {
    @Parameters(paramLabel = "LAKE", description = "The lake's folder.")
    private String lake = "";

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            description = "The most memory to use, such as 256m or 4g (default: 1280m).")
    private String memory = "1280m";

    CompactCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        long memoryBytes = Text.memoryBytes(memory);
        List<Compaction> done = Interruption.during(
                streams, () -> Wayload.target(lake).compact(memoryBytes, new ProgressDisplay(streams)));
        for (Compaction each : done) {
            streams.err()
                    .println("compacted " + each.table() + (each.partition().isEmpty() ? "" : "/" + each.partition())
                            + ": "
                            + Text.counted(each.rows(), "row") + " from " + Text.counted(each.filesBefore(), "file")
                            + " into "
                            + each.filesAfter() + ", " + Text.bytes(each.bytesBefore()) + " to "
                            + Text.bytes(each.bytesAfter()) + ".");
        }
        if (done.isEmpty()) streams.err().println("Nothing needs compacting.");
        return 0;
    }
}
