package dev.wayload.internal.server;

import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.store.RecipeHistory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// A partition of a summary whose rows sum up other inputs than the committed ones.
///
/// @param shares those that count; empty if it should have no rows
/// @param inputs the committed ones among theirs, in order
/// @param shown what it has now
record StalePartition(
        String summary,
        String partition,
        List<StoredShare> shares,
        List<Integer> inputs,
        @Nullable Edition shown) {
    private record Place(String summary, String partition) {}

    static List<StalePartition> findAll(State state, RecipeHistory history) {
        Map<String, Recipe> owners = history.owners();
        Map<Place, List<StoredShare>> shares = new LinkedHashMap<>();
        Map<Place, Edition> editions = new LinkedHashMap<>();
        for (Edition edition : state.editions.values()) {
            Place place = new Place(edition.summary(), edition.partition());
            editions.put(place, edition);
            shares.put(place, new ArrayList<>());
        }
        for (StoredShare share : state.shares.values()) {
            if (!counts(share, state, history, owners.get(share.summary()))) continue;
            shares.computeIfAbsent(new Place(share.summary(), share.partition()), _ -> new ArrayList<>())
                    .add(share);
        }
        List<StalePartition> stale = new ArrayList<>();
        shares.forEach((place, counting) -> {
            List<Integer> inputs = counting.stream()
                    .flatMap(share -> state.current(share.inputs()).stream())
                    .distinct()
                    .sorted()
                    .toList();
            Edition shown = editions.get(place);
            if (shown == null || !shown.inputs().equals(inputs))
                stale.add(new StalePartition(place.summary(), place.partition(), counting, inputs, shown));
        });
        return stale;
    }

    /// While a changed recipe is reloaded, the shares of its earlier versions do not count.
    private static boolean counts(StoredShare share, State state, RecipeHistory history, @Nullable Recipe owner) {
        List<StoredInput> inputs = state.inputs(state.current(share.inputs()));
        Summary summary = owner == null ? null : owner.summary(share.summary());
        return summary != null
                && !inputs.isEmpty()
                && summary.equals(
                        history.recipe(inputs.getFirst().recipeVersion()).summary(share.summary()));
    }

    /// The fewest files that hold all its shares: the earlier total and what has come since, unless an input has gone.
    List<Blobs.Blob> files() {
        List<Blobs.Blob> files = new ArrayList<>();
        Set<Integer> inTotal = new HashSet<>();
        if (shown != null && !shown.total().isEmpty() && new HashSet<>(inputs).containsAll(shown.inputs())) {
            files.addAll(shown.total());
            inTotal.addAll(shown.inputs());
        }
        for (StoredShare share : shares) if (Collections.disjoint(inTotal, share.inputs())) files.add(share.file());
        return files;
    }
}
