package dev.wayload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wayload.internal.guess.RecipeGuesser;
import dev.wayload.internal.recipe.RecipeParser;
import dev.wayload.internal.recipe.Spelling;
import dev.wayload.internal.work.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/// Loads dumps into tables, and opens the result.
///
/// ```java
/// LoadSummary summary = Wayload.load("mvg").from("archives").to("lake").run();
/// Wayload.open("lake").query("SELECT count(*) FROM responses", handler);
/// ```
public final class Wayload {
    private static final List<String> BUILT_IN_RECIPES = List.of("mvg", "nyc-taxi", "hanel", "gps-pings", "orders");

    private Wayload() {}

    /// Starts to describe a load.
    ///
    /// @param recipe the name of a built-in recipe, or the path of a YAML file
    public static Load load(String recipe) {
        return new Load(recipe);
    }

    /// Guesses a recipe from the tops of sample files, whose text is UTF-8.
    ///
    /// @param inputs files, archives, folders or globs
    /// @throws UsageException if they hold no records that can be read
    public static GuessedRecipe guessRecipe(List<String> inputs) {
        return guessRecipe(inputs, UTF_8);
    }

    /// Like [#guessRecipe(List)], for CSV in another encoding.
    public static GuessedRecipe guessRecipe(List<String> inputs, Charset csvEncoding) {
        if (inputs.isEmpty()) throw new UsageException("A guess needs at least one input.");
        return Failures.explained(
                "write to",
                Path.of(System.getProperty("java.io.tmpdir")),
                () -> RecipeGuesser.guess(inputs, csvEncoding));
    }

    /// Opens an existing lake. Nothing stays open between calls to it.
    public static Lake open(String lake) {
        return new Lake(Stores.lakeFolder(lake));
    }

    /// A lake's folder or a server's address, as [Load#to] takes them.
    public static Target target(String target) {
        return new Target(target);
    }

    /// The built-in recipes, each with its description.
    public static Map<String, String> recipes() {
        Map<String, String> recipes = new LinkedHashMap<>();
        for (String name : BUILT_IN_RECIPES) recipes.put(name, new RecipeParser(name, recipeText(name)).description());
        return recipes;
    }

    /// The YAML of a built-in recipe.
    public static String recipeText(String name) {
        if (!BUILT_IN_RECIPES.contains(name)) {
            throw new UsageException(
                    "There is no built-in recipe '" + name + "'. " + Spelling.suggest(name, BUILT_IN_RECIPES));
        }
        return resource("recipes/" + name + ".yaml");
    }

    /// The JSON Schema of recipes, for editors.
    public static String recipeSchema() {
        return resource("recipes/recipe.schema.json");
    }

    public static String version() {
        return Objects.requireNonNullElse(Wayload.class.getPackage().getImplementationVersion(), "0.0.0");
    }

    static RecipeParser parseRecipe(String recipe) {
        if (BUILT_IN_RECIPES.contains(recipe)) return new RecipeParser(recipe, recipeText(recipe));
        try {
            Path file = Path.of(recipe).toAbsolutePath();
            return new RecipeParser(recipe, Files.readString(file), file.getParent());
        } catch (CharacterCodingException e) {
            throw new UsageException(
                    "The recipe " + recipe + " is not UTF-8 text. The recipe comes first, then the inputs.");
        } catch (IOException e) {
            throw new UsageException("Cannot read the recipe " + recipe + ": " + Failures.reason(e)
                    + ". Name a YAML file or a built-in recipe. " + Spelling.suggest(recipe, BUILT_IN_RECIPES));
        }
    }

    private static String resource(String name) {
        try (InputStream in = requireNonNull(Wayload.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
