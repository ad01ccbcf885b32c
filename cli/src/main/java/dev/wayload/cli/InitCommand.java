package dev.wayload.cli;

import dev.wayload.GuessedRecipe;
import dev.wayload.Wayload;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Print a recipe guessed from sample files: JSON, CSV, Parquet or ORC.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {"  wayload init ais/ > ships.yaml", "  wayload init fahrten.csv --encoding windows-1252 > trips.yaml"
        })
final class InitCommand extends BaseCommand {
    @Parameters(arity = "1..*", paramLabel = "INPUT", description = "Files, archives, folders or globs.")
    private List<String> inputs = new ArrayList<>();

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding of CSV files, such as windows-1252 (default: UTF-8).")
    private Charset encoding = StandardCharsets.UTF_8;

    InitCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        GuessedRecipe recipe = Wayload.guessRecipe(inputs, encoding);
        streams.out().print(recipe.yaml());
        streams.out().flush();
        for (String doubt : recipe.doubts()) streams.err().println("Check: " + Text.printable(doubt));
        return 0;
    }
}
