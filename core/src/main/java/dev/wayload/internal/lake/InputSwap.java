package dev.wayload.internal.lake;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.key.Displaced;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.store.RecipeHistory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// Works out all that changes when some inputs' files come and other inputs' rows go.
final class InputSwap {
    private static final long MIN_HALVED_ROWS = 1 << 18;

    private InputSwap() {}

    /// @param recipes with the one that the new files were written under
    static FileChanges changes(
            List<StagedFile> staged, Departures leaving, RecipeHistory recipes, LakeWriter lake, Restager restager)
            throws IOException {
        FileChanges changes = new FileChanges();
        changes.add(staged);
        for (Displaced rows : leaving.displaced()) {
            new RowRemoval(rows, leaving.removed(), recipes, restager, changes)
                    .run(lake.catalog().filesIn(rows.table().name()), leaving.arriving());
        }
        for (int input : leaving.inputs()) {
            for (DataFile file : lake.catalog().filesOf(input)) {
                Set<Integer> dropped = leaving.from(file.table(), recipes.recipe(file.recipeVersion()));
                if (changes.removes(file) || !dropped.contains(input)) continue;
                changes.remove(file);
                if (file.rowsBut(dropped) > 0) changes.add(keepOthers(file, dropped, recipes, restager));
            }
        }
        // No outside reader looks at shares.
        lake.publish(changes.added().stream()
                .filter(added -> Summary.isShares(added.file.table()))
                .toList());
        for (Map.Entry<String, Recipe> owner : recipes.owners().entrySet()) {
            int version = recipes.newestVersion(owner.getValue().name());
            Summary summary = recipes.recipe(version).summary(owner.getKey());
            if (summary != null) new SummaryUpdate(lake, restager, recipes, changes, summary, version).run();
        }
        removeOutdatedSummaries(recipes, lake, changes);
        return changes;
    }

    private static List<StagedFile> keepOthers(
            DataFile file, Set<Integer> dropped, RecipeHistory recipes, Restager restager) throws IOException {
        Recipe recipe = recipes.recipe(file.recipeVersion());
        TableSchema schema = Compactor.schemaOfRest(recipe, file.table(), file.rows(), file.compacted());
        List<StagedFile> kept = new ArrayList<>();
        List<Set<Integer>> parts = parts(file, dropped, restager.rewritten.remove(file.path()));
        for (Set<Integer> part : parts) {
            Set<Integer> others = new HashSet<>(file.rowsByInput().keySet());
            others.removeAll(part);
            kept.addAll(restager.rewrite(
                    List.of(file), others, all -> all, schema, file.recipeVersion(), recipes, file.isPacked()));
        }
        for (StagedFile staged : kept) restager.rewritten.add(staged.file.path());
        return file.compacted() && parts.size() == 1
                ? kept.stream().map(StagedFile::compacted).toList()
                : kept;
    }

    /// The inputs that stay, as they are to share files. A command that comes back to a large file is likely to replace
    /// many of its inputs. Halving it each time then rewrites a row a few times, and not once for each of them.
    private static List<Set<Integer>> parts(DataFile file, Set<Integer> dropped, boolean again) {
        List<Integer> staying = file.rowsByInput().keySet().stream()
                .filter(input -> !dropped.contains(input))
                .sorted()
                .toList();
        if (!again || staying.size() < 2 || file.rowsBut(dropped) < MIN_HALVED_ROWS)
            return List.of(Set.copyOf(staying));
        int half = staying.size() / 2;
        return List.of(Set.copyOf(staying.subList(0, half)), Set.copyOf(staying.subList(half, staying.size())));
    }

    /// A summary that its recipe has changed or dropped goes at once. It grows again as the inputs are reloaded.
    private static void removeOutdatedSummaries(RecipeHistory recipes, LakeWriter lake, FileChanges changes)
            throws IOException {
        for (Map.Entry<Integer, Recipe> earlier : recipes.recipes().entrySet()) {
            Recipe newest =
                    requireNonNull(recipes.newest().get(earlier.getValue().name()));
            for (Summary summary : earlier.getValue().summaries()) {
                if (summary.equals(newest.summary(summary.name()))) continue;
                for (String table : List.of(summary.name(), summary.shares().name())) {
                    for (DataFile file : lake.catalog().filesIn(table))
                        if (file.isComputed() && file.recipeVersion() == earlier.getKey()) changes.remove(file);
                }
            }
        }
    }
}
