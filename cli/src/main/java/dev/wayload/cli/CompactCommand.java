package dev.wayload.cli;

import dev.wayload.Compaction;
import dev.wayload.Rewrite;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        description = "Merge each partition's files into few sorted ones. The same command resumes.",
        footerHeading = "%nExample:%n",
        footer = "  wayload compact lake")
final class CompactCommand extends RewriteCommand {
    CompactCommand(Streams streams) {
        super(streams, "compact");
    }

    @Override
    List<Compaction> rewrite(Rewrite settings) {
        return settings.compact();
    }
}
