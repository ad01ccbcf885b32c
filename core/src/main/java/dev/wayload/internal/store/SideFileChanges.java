package dev.wayload.internal.store;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.input.SideFile;
import dev.wayload.internal.recipe.LookupRecipe;
import dev.wayload.internal.recipe.Recipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// Tells which files of lookups and zones are no longer as loaded inputs had them. Contents decide, so a file that has
/// only moved has not changed.
public final class SideFileChanges {
    private final RecipeHistory history;
    private final Map<String, Set<String>> currentOfRecipe = new HashMap<>();

    /// Reads the files that the newest version of each recipe names. An address, or a file that cannot be read from
    /// here, counts as the last run found it.
    public SideFileChanges(RecipeHistory history) {
        this.history = history;
        history.newest().forEach((name, recipe) -> {
            Set<String> current = new HashSet<>();
            recipe.checksums()
                    .forEach((source, last) ->
                            current.add(LookupRecipe.isAddress(source) ? last : checksum(source, last)));
            currentOfRecipe.put(name, current);
        });
    }

    private static String checksum(String file, String otherwise) {
        try {
            return SideFile.checksum(Path.of(file));
        } catch (IOException _) {
            return otherwise;
        }
    }

    /// The sources that have changed, or been replaced by others, since a version of a recipe was stored.
    public List<String> since(int version) {
        Recipe loaded = history.recipe(version);
        return changedFiles(loaded, requireNonNull(currentOfRecipe.get(loaded.name())));
    }

    private static List<String> changedFiles(Recipe loaded, Collection<String> current) {
        Map<String, String> checksums = loaded.checksums();
        checksums.values().removeAll(current);
        return List.copyOf(checksums.keySet());
    }

    /// The files and settings in which a run's recipe differs from one that has inputs.
    static List<String> between(Recipe loaded, Recipe now) {
        List<String> changes =
                new ArrayList<>(changedFiles(loaded, now.checksums().values()));
        if (loaded.settings().equals(now.settings())) return changes;
        Map<String, String> before = loaded.settingValues();
        now.settingValues().forEach((name, value) -> {
            String earlier = before.getOrDefault(name, value);
            if (!earlier.equals(value) && !loaded.checksums().containsKey(earlier)) changes.add("the setting " + name);
        });
        return changes;
    }
}
