package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.TableSchema;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A checked recipe with its settings filled in.
///
/// @param unit the captures that loose files must share to form one input
/// @param summaries with those that `register` steps make
/// @param text the YAML, which together with `settings` gives this recipe again
/// @param settings the values that were given in place of defaults

public record Recipe(
        String name,
        String description,
        List<String> unit,
        List<LookupRecipe> lookups,
        List<TableRecipe> tables,
        List<Summary> summaries,
        List<Chart> charts,
        String text,
        Map<String, String> settings) {

    /// Starts the name of a setting that holds the checksum of a source.
    static final String CHECKSUM_OF = "checksum of ";

    /// A part of a recipe on its own, which no target stores.
    public static Recipe bare(String name, List<TableRecipe> tables, List<Summary> summaries) {
        return new Recipe(name, "", List.of(), List.of(), tables, summaries, List.of(), "", Map.of());
    }

    /// By source, the checksums that the files of its lookups and zones had in the run that stored it.
    public Map<String, String> checksums() {
        Map<String, String> checksums = new TreeMap<>();
        settings.forEach((key, value) -> {
            if (key.startsWith(CHECKSUM_OF)) checksums.put(key.substring(CHECKSUM_OF.length()), value);
        });
        return checksums;
    }

    /// With other checksums it is another version, so a target can tell which files each input was loaded with.
    public Recipe withChecksums(Map<String, String> checksums) {
        Map<String, String> stamped = new TreeMap<>(settings);
        stamped.keySet().removeIf(key -> key.startsWith(CHECKSUM_OF));
        checksums.forEach((source, checksum) -> stamped.put(CHECKSUM_OF + source, checksum));
        return new Recipe(name, description, unit, lookups, tables, summaries, charts, text, stamped);
    }

    /// All settings that it declares, given or not.
    public Map<String, String> settingValues() {
        return new RecipeParser(name, text).settings(settings, Map.of());
    }

    public @Nullable TableRecipe table(String tableName) {
        for (TableRecipe table : tables) if (table.name().equals(tableName)) return table;
        return null;
    }

    public @Nullable Summary summary(String tableName) {
        for (Summary summary : summaries) if (summary.name().equals(tableName)) return summary;
        return null;
    }

    public boolean hasKeys() {
        return tablesWithoutKey().size() < tables.size();
    }

    public List<String> tablesWithoutKey() {
        return tables.stream()
                .filter(table -> table.key() == null)
                .map(TableRecipe::name)
                .toList();
    }

    /// What users see of it in a target: its tables, then its summaries.
    public List<TableSchema> schemas() {
        return Stream.concat(
                        tables.stream().map(TableRecipe::schema),
                        summaries.stream().map(Summary::schema))
                .toList();
    }
}
