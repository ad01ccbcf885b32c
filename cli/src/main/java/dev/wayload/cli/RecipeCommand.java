package dev.wayload.cli;

import dev.wayload.Load;
import dev.wayload.Wayload;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/// What the commands that apply a recipe to inputs have in common.
abstract class RecipeCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "RECIPE", description = "A YAML file, or a name from 'wayload recipes'.")
    private String recipe = "";

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "INPUT",
            description = "Files, archives, folders or globs.")
    private List<String> inputs = new ArrayList<>();

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "A value for one of the recipe's settings.")
    private Map<String, String> settings = new LinkedHashMap<>();

    RecipeCommand(Streams streams) {
        super(streams);
    }

    Load load() {
        Load load = Wayload.load(recipe).from(inputs.toArray(new String[0]));
        settings.forEach(load::set);
        return load;
    }
}
