package dev.wayload.cli;

import dev.wayload.QueryHandler;
import dev.wayload.Verification;
import dev.wayload.Wayload;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Check that a target's rows, files and checksums agree with its ledger.",
        footerHeading = "%nExamples:%n",
        footer = {"  wayload verify lake", "  wayload verify lake --against exports/ > gaps.csv"})
final class VerifyCommand extends BaseCommand {
    @Parameters(paramLabel = "TARGET", description = "A lake's folder or a server's address.")
    private String target = "";

    @Option(
            names = "--against",
            arity = "1..*",
            paramLabel = "INPUT",
            description = "Also list, as CSV, the keys of these inputs that the target lacks or has an older row of.")
    private List<String> against = new ArrayList<>();

    VerifyCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        Verification result = against.isEmpty() ? Wayload.target(target).verify() : listGaps();
        for (String problem : result.problems()) streams.err().println(Text.printable(Text.shortPaths(problem)));
        streams.err()
                .println("Checked " + (result.files() == 0 ? "" : Text.counted(result.files(), "file") + " with ")
                        + Text.counted(result.rows(), "row") + " of " + Text.counted(result.inputs(), "input") + ": "
                        + (result.problems().isEmpty()
                                ? "all agree."
                                : Text.counted(result.problems().size(), "problem") + "."));
        return result.problems().isEmpty() ? 0 : Main.FAILED;
    }

    private Verification listGaps() {
        ResultPrinter printer = ResultPrinter.of(ResultPrinter.Format.CSV, streams.out());
        return Wayload.target(target).verify(against, gap -> {
            if (printer.rows == 0)
                printer.columns(Stream.of("table", "key", "state", "target_version", "input_version", "input")
                        .map(name -> new QueryHandler.ResultColumn(name, false))
                        .toList());
            printer.row(Arrays.asList(
                    gap.table(),
                    String.join(", ", gap.key()),
                    gap.missing() ? "missing" : "outdated",
                    gap.targetVersion(),
                    gap.inputVersion(),
                    gap.input()));
        });
    }
}
