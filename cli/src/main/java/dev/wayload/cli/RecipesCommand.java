package dev.wayload.cli;

import dev.wayload.Wayload;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "List the built-in recipes, or print one.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  wayload recipes",
            "  wayload recipes mvg > mine.yaml",
            "  wayload recipes --schema > recipe.schema.json"
        })
final class RecipesCommand extends BaseCommand {
    @Parameters(arity = "0..1", paramLabel = "NAME", description = "The recipe to print.")
    private @Nullable String name;

    @Option(names = "--schema", description = "Print the JSON Schema of recipes, for editors.")
    private boolean schema;

    RecipesCommand(Streams streams) {
        super(streams);
    }

    @Override
    public Integer call() {
        if (schema || name != null) {
            streams.out().print(name == null ? Wayload.recipeSchema() : Wayload.recipeText(name));
            return 0;
        }
        TextTable table = new TextTable().left("recipe", "loads");
        Wayload.recipes().forEach((recipe, description) -> table.add(List.of(recipe, description)));
        table.print(streams.out());
        return 0;
    }
}
