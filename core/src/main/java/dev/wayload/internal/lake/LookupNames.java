package dev.wayload.internal.lake;

import dev.wayload.internal.recipe.LookupRecipe;
import dev.wayload.internal.recipe.Recipe;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/// Decides what SQL calls the lookups of a lake's recipes.
final class LookupNames {
    private LookupNames() {}

    /// A lookup keeps its name unless a table, or another recipe's lookup that is switched on, has it too. Then it is
    /// `recipe.lookup`, so that no query gets one in place of the other.
    static Map<String, LookupRecipe> of(Snapshot snapshot) {
        List<String> taken = new ArrayList<>();
        Set<String> owners = new HashSet<>();
        for (Snapshot.Table table : snapshot.tables()) {
            taken.add(table.schema().name());
            owners.add(table.recipe());
        }
        // A recipe whose tables have all passed to another has been replaced by it.
        List<Recipe> recipes = snapshot.recipes().newest().values().stream()
                .filter(recipe -> owners.contains(recipe.name()))
                .toList();
        for (Recipe recipe : recipes) {
            for (LookupRecipe lookup : recipe.lookups()) if (lookup.isOn()) taken.add(lookup.name());
        }
        Map<String, LookupRecipe> named = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Recipe recipe : recipes) {
            for (LookupRecipe lookup : recipe.lookups()) {
                long others =
                        taken.stream().filter(lookup.name()::equalsIgnoreCase).count() - (lookup.isOn() ? 1 : 0);
                named.put(others == 0 ? lookup.name() : recipe.name() + "." + lookup.name(), lookup);
            }
        }
        return named;
    }
}
