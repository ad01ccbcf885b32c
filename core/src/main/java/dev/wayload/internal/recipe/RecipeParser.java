package dev.wayload.internal.recipe;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// Reads a recipe's YAML and checks all of it. `recipe.schema.json` describes the same keys for editors.
public final class RecipeParser {
    static final List<String> RECIPE_KEYS = List.of(
            "name", "description", "settings", "unit", "lookups", "tables", "summaries", "subqueries", "charts");

    private final String text;
    private final YamlNode root;

    private final @Nullable Path folder;

    /// @param origin what to call the recipe in messages
    public RecipeParser(String origin, String text) {
        this(origin, text, null);
    }

    /// @param folder what the recipe's own paths are relative to; null for the folder that the lake remembers
    public RecipeParser(String origin, String text, @Nullable Path folder) {
        this.text = text;
        this.folder = folder;
        root = YamlNode.parse(origin, text);
        root.allowOnly(RECIPE_KEYS);
    }

    /// The same recipe after an edit.
    public RecipeParser withText(String edited) {
        return new RecipeParser(root.origin(), edited, folder);
    }

    public String name() {
        YamlNode name = root.required("name");
        if (name.text().isBlank()) throw name.error("The recipe needs a name.");
        return name.text();
    }

    public String description() {
        YamlNode description = root.optional("description");
        return description == null ? "" : description.text().strip();
    }

    /// Fills in the settings: those `given`, else those `remembered` from the last run, else the defaults.
    public Recipe resolve(Map<String, String> remembered, Map<String, String> given) {
        Map<String, String> values = settings(remembered, given);
        YamlNode recipe = root.with(values);
        Map<String, String> settings = new TreeMap<>(remembered);
        settings.putAll(given);
        settings.keySet().removeIf(key -> !values.containsKey(key) && !key.startsWith(Recipe.CHECKSUM_OF));
        List<String> unit = new ArrayList<>();
        for (YamlNode capture : recipe.items("unit")) unit.add(capture.text());

        Set<String> taken = new HashSet<>(Set.of("rejects"));
        Path base = folder != null ? folder : Path.of(remembered.getOrDefault(SideSources.RECIPE_FOLDER, ""));
        SideSources sources = new SideSources(base.toAbsolutePath().normalize(), settings);
        for (YamlNode lookup : recipe.entriesOf("lookups")) {
            claimName(lookup, lookup.key(), "lookup", taken);
            sources.addLookup(lookup);
        }
        List<TableRecipe> tables = new ArrayList<>();
        List<Summary> summaries = new ArrayList<>();
        for (YamlNode table : recipe.required("tables").entries().values()) {
            claimName(table, table.key(), "table", taken);
            tables.add(TableParser.parse(table, unit, sources));
            for (Step step : tables.getLast().steps()) {
                if (!(step instanceof Step.Register register)) continue;
                claimName(table.required("steps"), register.table().name(), "table", taken);
                summaries.add(register.table());
            }
        }
        if (tables.isEmpty()) throw recipe.required("tables").error("The recipe needs at least one table.");
        for (YamlNode summary : recipe.entriesOf("summaries")) {
            claimName(summary, summary.key(), "table", taken);
            summaries.add(SummaryParser.parse(summary, tables));
        }
        return new Recipe(
                name(), description(), unit, sources.lookups(), tables, summaries, Chart.parse(recipe), text, settings);
    }

    private static void claimName(YamlNode place, String name, String what, Set<String> taken) {
        place.requirePlainName(name, what);
        if (!taken.add(name.toLowerCase(Locale.ROOT))) {
            throw place.error("The name '" + name + "' is taken. Give this " + what + " another.");
        }
    }

    Map<String, String> settings(Map<String, String> remembered, Map<String, String> given) {
        YamlNode node = root.optional("settings");
        Map<String, YamlNode> declared = node == null ? Map.of() : node.entries();
        for (String key : given.keySet()) {
            if (!declared.containsKey(key))
                throw (node == null ? root : node).unknown("setting", key, declared.keySet());
        }
        Map<String, String> settings = new TreeMap<>();
        for (YamlNode setting : declared.values()) {
            String value = given.getOrDefault(setting.key(), remembered.get(setting.key()));
            if (value == null && setting.isBlank()) {
                throw setting.error("This setting has no default. Add --set " + setting.key() + "=VALUE.");
            }
            settings.put(setting.key(), value == null ? setting.text() : value);
        }
        return settings;
    }
}
