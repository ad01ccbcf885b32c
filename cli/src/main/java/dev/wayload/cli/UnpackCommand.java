package dev.wayload.cli;

import dev.wayload.Compaction;
import dev.wayload.Rewrite;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Turn a packed table into plain Parquet again.",
        footerHeading = "%nExample:%n",
        footer = "  wayload unpack lake pings")
final class UnpackCommand extends RewriteCommand {
    @Parameters(index = "1", paramLabel = "TABLE", description = "A table that 'wayload pack' has packed.")
    private String table = "";

    UnpackCommand(Streams streams) {
        super(streams, "unpack");
    }

    @Override
    List<Compaction> rewrite(Rewrite settings) {
        return settings.unpack(table);
    }
}
