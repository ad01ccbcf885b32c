package dev.wayload.cli;

import dev.wayload.Verification;
import dev.wayload.Wayload;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Check that a target's rows, files and checksums agree with its ledger.",
        footerHeading = "%nExample:%n",
        footer = "  wayload verify lake")
final class VerifyCommand extends BaseCommand {
    @Parameters(paramLabel = "TARGET", description = "A lake's folder or a server's address.")
    private String target = "";

    VerifyCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        Verification result = Wayload.target(target).verify();
        for (String problem : result.problems()) streams.err().println(Text.printable(Text.shortPaths(problem)));
        streams.err()
                .println("Checked " + (result.files() == 0 ? "" : Text.counted(result.files(), "file") + " with ")
                        + Text.counted(result.rows(), "row") + " of " + Text.counted(result.inputs(), "input") + ": "
                        + (result.problems().isEmpty()
                                ? "all agree."
                                : Text.counted(result.problems().size(), "problem") + "."));
        return result.problems().isEmpty() ? 0 : Main.FAILED;
    }
}
