package dev.wayload.internal.tune;

import dev.wayload.TunedTable;
import dev.wayload.Tuning;
import dev.wayload.UsageException;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.RecipeChange;
import dev.wayload.internal.recipe.RecipeEditor;
import dev.wayload.internal.recipe.RecipeParser;
import dev.wayload.internal.recipe.Spelling;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.work.TemporaryFolder;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// One `tune`: a dry run that takes samples, the search on them, and a dry run of the result.
public final class Tuner {
    private final Draft given;
    private final List<String> inputs;
    private final Workshop shop;
    private final List<String> notes = new ArrayList<>();
    private final List<TableSearch> searches = new ArrayList<>();

    private Tuner(Draft given, List<String> inputs, Workshop shop) {
        this.given = given;
        this.inputs = inputs;
        this.shop = shop;
    }

    public static Tuning tune(
            RecipeParser recipe,
            Map<String, String> settings,
            List<String> inputs,
            TuneOptions options,
            @Nullable CodecServer server)
            throws IOException {
        Draft given = Draft.of(recipe, settings);
        List<String> columns = given.recipe().tables().stream()
                .flatMap(table -> table.schema().names().stream())
                .distinct()
                .toList();
        String key = options.key();
        if (key != null && !columns.contains(key))
            throw new UsageException("No table stores the key '" + key + "'. " + Spelling.suggest(key, columns));
        try (TemporaryFolder scratch = new TemporaryFolder();
                Workers workers = new Workers(options.threads())) {
            return new Tuner(given, inputs, new Workshop(options, workers, scratch.path())).tune(server);
        }
    }

    private Tuning tune(@Nullable CodecServer server) throws IOException {
        shop.announce("Reading the inputs");
        Survey before = new Survey(given.recipe(), inputs, true, shop);
        search(before);
        Draft tuned = improve(searches);
        Survey after = before;
        if (!tuned.recipe().text().equals(given.recipe().text())) {
            shop.announce("Measuring the improved recipe");
            after = new Survey(tuned.recipe(), inputs, false, shop);
        }
        List<TableSearch> improving = new ArrayList<>();
        for (TableSearch search : searches) {
            if (!search.hasBackfired(after.size(search.name))) improving.add(search);
            else
                notes.add("What was smaller in the sample of " + search.name
                        + " was larger in full, so it stays as it is.");
        }
        tuned = improve(improving);
        List<TunedTable> tables = new ArrayList<>();
        for (TableSearch search : searches) {
            if (server != null) tuned = search.improveCodecs(tuned, server);
            tables.add(search.result(tuned, (improving.contains(search) ? after : before).size(search.name)));
        }
        noteUse(tuned.recipe());
        return new Tuning(
                tuned.recipe().text(),
                tables,
                before.outcome.share(),
                shop.options().pricing(),
                before.outcome.failures(),
                notes);
    }

    private void search(Survey survey) throws IOException {
        for (TableRecipe table : given.recipe().tables()) {
            if (survey.size(table.name()).rows() > 0) searches.add(new TableSearch(given, table.name(), survey, shop));
            else notes.add("The inputs have no rows for " + table.name() + ", so it stays as it is.");
        }
        if (!searches.isEmpty()) return;
        String why = survey.outcome.failures().entrySet().stream()
                .map(failure -> failure.getKey() + ": " + failure.getValue() + " ")
                .findFirst()
                .orElse("");
        throw new UsageException(
                "The recipe gets no rows from these inputs. " + why + "'wayload preview' shows what it reads.");
    }

    private Draft improve(List<TableSearch> some) {
        Draft draft = given;
        for (TableSearch search : some) draft = search.improve(draft);
        return draft;
    }

    private void noteUse(Recipe tuned) {
        String conflict = RecipeChange.conflict(given.recipe(), tuned);
        if (conflict != null)
            notes.add("A target that has rows from the given recipe needs --reload: " + conflict + ".");
        if (!given.settings().isEmpty())
            notes.add("Run it with the same --set for "
                    + String.join(", ", given.settings().keySet()) + ".");
        if (RecipeEditor.hasAnchors(tuned.text()))
            notes.add("What stands under a YAML anchor is shared, and was not changed. Spell it out to have it tuned.");
    }
}
