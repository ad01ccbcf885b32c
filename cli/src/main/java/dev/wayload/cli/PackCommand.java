package dev.wayload.cli;

import dev.wayload.Compaction;
import dev.wayload.Rewrite;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Store a table of traces in the fewest bytes, without loss. Only Wayload can then read it.",
        footerHeading = "%nExample:%n",
        footer = "  wayload pack lake pings")
final class PackCommand extends RewriteCommand {
    @Parameters(index = "1", paramLabel = "TABLE", description = "A table whose recipe gives it roles.")
    private String table = "";

    PackCommand(Streams streams) {
        super(streams, "pack");
    }

    @Override
    List<Compaction> rewrite(Rewrite settings) {
        return settings.pack(table);
    }
}
