package dev.wayload.internal.tune;

import static java.util.Objects.requireNonNull;

import dev.wayload.RecipeException;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.RecipeEditor;
import dev.wayload.internal.recipe.RecipeParser;
import dev.wayload.internal.recipe.TableRecipe;
import java.util.Map;
import java.util.function.Consumer;

/// A recipe on its way to being improved. Every candidate is an edit of its text, so what is measured is what is
/// written.
record Draft(RecipeParser parser, Map<String, String> settings, Recipe recipe) {
    static Draft of(RecipeParser parser, Map<String, String> settings) {
        return new Draft(parser, settings, parser.resolve(Map.of(), settings));
    }

    TableRecipe table(String name) {
        return requireNonNull(recipe.table(name));
    }

    /// Changes nothing where the result would be no valid recipe.
    Draft edit(String table, Consumer<RecipeEditor> edits) {
        RecipeEditor editor = new RecipeEditor(recipe.text(), table);
        try {
            edits.accept(editor);
            return of(parser.withText(editor.text()), settings);
        } catch (RecipeException _) {
            return this;
        }
    }
}
