package dev.wayload.cli;

import dev.wayload.Counts;
import dev.wayload.TargetStatus;
import dev.wayload.Wayload;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Take inputs out of a target again, with their rows and rejects.",
        footerHeading = "%nExamples:%n",
        footer = {"  wayload unload lake archives/20240615.tar.zst", "  wayload unload lake 7 8"})
final class UnloadCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "TARGET", description = "A lake's folder or a server's address.")
    private String target = "";

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "INPUT",
            description =
                    "Paths, folders or globs as they were loaded, or numbers from 'wayload status'. The files need not exist.")
    private List<String> inputs = new ArrayList<>();

    UnloadCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        for (TargetStatus.LoadedInput input : Interruption.during(
                streams, () -> Wayload.target(target).unload(inputs, new ProgressDisplay(streams)))) {
            long rows = Counts.sum(input.counts().values()).loaded();
            streams.err()
                    .println(Text.printable(
                            "unloaded " + Text.shortPaths(input.name()) + ": " + Text.counted(rows, "row") + "."));
        }
        return 0;
    }
}
