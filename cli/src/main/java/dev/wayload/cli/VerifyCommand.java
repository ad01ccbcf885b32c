package dev.wayload.cli;

import dev.wayload.Verification;
import dev.wayload.Wayload;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Check that a lake's files, checksums and counts agree.",
        footerHeading = "%nExample:%n",
        footer = "  wayload verify lake")
final class VerifyCommand extends BaseCommand {
    @Parameters(paramLabel = "LAKE", description = "The lake's folder.")
    private String lake = "";

    VerifyCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        Verification result = Wayload.open(lake).verify();
        for (String problem : result.problems()) streams.err().println(Text.printable(Text.shortPaths(problem)));
        streams.err()
                .println("Checked " + Text.counted(result.files(), "file") + " with "
                        + Text.counted(result.rows(), "row") + " of " + Text.counted(result.inputs(), "input") + ": "
                        + (result.problems().isEmpty()
                                ? "all agree."
                                : Text.counted(result.problems().size(), "problem") + "."));
        return result.problems().isEmpty() ? 0 : Main.FAILED;
    }
}
