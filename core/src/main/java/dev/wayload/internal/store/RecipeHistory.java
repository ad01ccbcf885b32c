package dev.wayload.internal.store;

import static java.util.Objects.requireNonNull;

import dev.wayload.UsageException;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.ledger.Ledger;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.RecipeChange;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.recipe.TableRecipe;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The versions of the recipes that a target has stored.
///
/// @param recipes by version: those that inputs were loaded or files written under, and the newest of each name
/// @param inUse the versions that have inputs
public record RecipeHistory(SortedMap<Integer, Recipe> recipes, Set<Integer> inUse) {
    /// How a recipe stands to the stored ones.
    ///
    /// @param version its own, whether `stored` yet or not
    /// @param outdated the versions in use that conflict with it
    /// @param conflict why, if there are any
    public record Fit(
            int version,
            boolean stored,
            Set<Integer> outdated,
            @Nullable String conflict) {
        /// A recipe that conflicts with the loaded rows only takes over once it has loaded some of its own.
        public boolean commitsNothing(List<Ledger.Change> changes, boolean storedSince) {
            return changes.isEmpty() && (stored || storedSince || conflict != null);
        }
    }

    /// What an input fills: the recipe's tables, the shares of its summaries, then `rejects`.
    public static List<TableSchema> schemas(Recipe recipe) {
        List<TableSchema> schemas = new ArrayList<>();
        for (TableRecipe table : recipe.tables()) schemas.add(table.schema());
        for (Summary summary : recipe.summaries()) schemas.add(summary.shares());
        schemas.add(Rejects.SCHEMA);
        return schemas;
    }

    /// Compares a recipe with the stored ones.
    ///
    /// @throws UsageException if one of its tables belongs to another recipe
    public Fit fit(Recipe recipe) {
        Set<Integer> outdated = new HashSet<>();
        String conflict = null;
        int same = 0;
        for (Map.Entry<Integer, Recipe> entry : recipes.entrySet()) {
            Recipe earlier = entry.getValue();
            boolean used = inUse.contains(entry.getKey());
            if (!earlier.name().equals(recipe.name())) {
                if (used) requireNoSharedTable(earlier, recipe);
                continue;
            }
            same = earlier.text().equals(recipe.text()) && earlier.settings().equals(recipe.settings())
                    ? entry.getKey()
                    : 0;
            String difference = used ? RecipeChange.conflict(earlier, recipe) : null;
            if (difference == null) continue;
            outdated.add(entry.getKey());
            conflict = difference;
        }
        return new Fit(same != 0 ? same : recipes.isEmpty() ? 1 : recipes.lastKey() + 1, same != 0, outdated, conflict);
    }

    private static void requireNoSharedTable(Recipe owner, Recipe recipe) {
        for (TableSchema table : recipe.schemas()) {
            if (!has(owner, table.name())) continue;
            throw new UsageException("The target's table " + table.name() + " belongs to the recipe " + owner.name()
                    + ". Give this recipe's table another name, or use another target.");
        }
    }

    /// Whether a stored recipe writes to this table.
    public boolean knows(String table) {
        return recipes.values().stream().anyMatch(recipe -> has(recipe, table));
    }

    private static boolean has(Recipe recipe, String table) {
        return Stream.concat(schemas(recipe).stream(), recipe.schemas().stream())
                .anyMatch(schema -> schema.name().equalsIgnoreCase(table));
    }

    /// This history once `recipe` is stored, and has inputs.
    public RecipeHistory with(int version, Recipe recipe) {
        SortedMap<Integer, Recipe> more = new TreeMap<>(recipes);
        more.put(version, recipe);
        Set<Integer> used = new HashSet<>(inUse);
        used.add(version);
        return new RecipeHistory(more, used);
    }

    /// The newest version of the recipe with this name.
    public int newestVersion(String name) {
        return recipes.reversed().entrySet().stream()
                .filter(entry -> entry.getValue().name().equals(name))
                .findFirst()
                .orElseThrow()
                .getKey();
    }

    public Recipe recipe(int version) {
        return requireNonNull(recipes.get(version));
    }

    /// The newest version of each recipe, by name.
    public Map<String, Recipe> newest() {
        Map<String, Recipe> newest = new LinkedHashMap<>();
        for (Recipe recipe : recipes.values()) newest.put(recipe.name(), recipe);
        return newest;
    }

    /// For each table but `rejects`, the newest recipe that has it; one with inputs goes before one without.
    public Map<String, Recipe> owners() {
        Set<String> used = new HashSet<>();
        for (int version : inUse) used.add(recipe(version).name());
        Map<String, Recipe> owners = new LinkedHashMap<>();
        for (Recipe recipe : recipes.values()) {
            for (TableSchema table : recipe.schemas()) {
                Recipe other = owners.get(table.name());
                if (other == null || !used.contains(other.name()) || used.contains(recipe.name()))
                    owners.put(table.name(), recipe);
            }
        }
        return owners;
    }

    /// The versions that conflict with the newest of their name.
    public Set<Integer> outdated() {
        Map<String, Recipe> newest = newest();
        Set<Integer> outdated = new HashSet<>();
        recipes.forEach((version, recipe) -> {
            if (RecipeChange.conflict(recipe, requireNonNull(newest.get(recipe.name()))) != null) outdated.add(version);
        });
        return outdated;
    }

    /// The side files and settings in which `recipe` differs from a version that has inputs.
    public List<String> changesIn(Recipe recipe) {
        Set<String> changes = new TreeSet<>();
        recipes.forEach((version, loaded) -> {
            if (inUse.contains(version) && loaded.name().equals(recipe.name()))
                changes.addAll(SideFileChanges.between(loaded, recipe));
        });
        return List.copyOf(changes);
    }
}
