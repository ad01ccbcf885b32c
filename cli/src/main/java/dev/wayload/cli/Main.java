package dev.wayload.cli;

import dev.wayload.UsageException;
import dev.wayload.Wayload;
import dev.wayload.WayloadException;
import java.nio.file.InvalidPathException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/// Parses the command line, and turns failures into a sentence and an exit status.
@Command(
        name = "wayload",
        description = "Turns raw mobility dumps into small, sorted, queryable tables, exactly once.",
        synopsisSubcommandLabel = "COMMAND",
        footerHeading = "%nExamples:%n",
        footer = {
            "  wayload demo",
            "  wayload run mvg archives/ --to lake",
            "  wayload query lake \"SELECT count(*) FROM responses\"",
            "  wayload run --help",
            "",
            "Data goes to standard output; progress and summaries go to standard error.",
            "Exit status: 0 done; 1 an input or a check failed; 2 wrong usage or recipe."
        })
public final class Main extends BaseCommand {
    static final int FAILED = 1;
    static final int WRONG_USAGE = 2;

    private static final List<String> COMMANDS = List.of(
            "run", "init", "preview", "query", "export", "report", "trace", "status", "verify", "unload", "compact",
            "pack", "unpack", "tune", "compare", "backup", "recipes", "demo");

    @Option(
            names = {"-V", "--version"},
            description = "Print the version.")
    private boolean version;

    private Main(Streams streams) {
        super(streams);
    }

    public static void main(String[] arguments) {
        // All is flushed and closed by now, and an orderly exit would first load the logging classes.
        Runtime.getRuntime().halt(execute(Streams.ofProcess(), arguments));
    }

    static int execute(Streams streams, String... arguments) {
        CommandLine commandLine = new CommandLine(new Main(streams));
        // Building a command's model is slow, so only the one that was asked for is built.
        boolean named = arguments.length > 0 && COMMANDS.contains(arguments[0]);
        for (String name : named ? List.of(arguments[0]) : COMMANDS)
            commandLine.addSubcommand(name, command(name, streams));
        commandLine
                .setOut(streams.out())
                .setErr(streams.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((failure, _) -> wrongUsage(failure, streams))
                .setExecutionExceptionHandler((failure, _, _) -> {
                    if (!(failure instanceof WayloadException || failure instanceof InvalidPathException))
                        throw failure;
                    streams.err().println("wayload: " + Text.printable(String.valueOf(failure.getMessage())));
                    return failure instanceof UsageException || failure instanceof InvalidPathException
                            ? WRONG_USAGE
                            : FAILED;
                });
        try {
            int status = commandLine.execute(arguments);
            if (!streams.out().checkError() || status != 0) return status;
            streams.err().println("wayload: Cannot write to standard output: it is closed or full.");
            return FAILED;
        } catch (OutOfMemoryError e) {
            streams.err()
                    .println(
                            "wayload: Out of memory. What was committed stays; raise --memory and run the same command again.");
            return FAILED;
        }
    }

    private static Object command(String name, Streams streams) {
        return switch (name) {
            case "run" -> new RunCommand(streams);
            case "init" -> new InitCommand(streams);
            case "preview" -> new PreviewCommand(streams);
            case "query" -> new QueryCommand(streams);
            case "export" -> new ExportCommand(streams);
            case "report" -> new ReportCommand(streams);
            case "trace" -> new TraceCommand(streams);
            case "compact" -> new CompactCommand(streams);
            case "pack" -> new PackCommand(streams);
            case "unpack" -> new UnpackCommand(streams);
            case "tune" -> new TuneCommand(streams);
            case "compare" -> new CompareCommand(streams);
            case "backup" -> new BackupCommand(streams);
            case "status" -> new StatusCommand(streams);
            case "verify" -> new VerifyCommand(streams);
            case "unload" -> new UnloadCommand(streams);
            case "recipes" -> new RecipesCommand(streams);
            default -> new DemoCommand(streams);
        };
    }

    private static int wrongUsage(CommandLine.ParameterException failure, Streams streams) {
        streams.err().println("wayload: " + failure.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(failure, streams.err());
        streams.err()
                .println("'" + failure.getCommandLine().getCommandSpec().qualifiedName()
                        + " --help' shows how it is used.");
        return WRONG_USAGE;
    }

    @Override
    public Integer call() {
        if (version) {
            streams.out().println("wayload " + Wayload.version());
            return 0;
        }
        execute(new Streams(streams.err(), streams.err(), 0), "--help");
        return WRONG_USAGE;
    }
}
