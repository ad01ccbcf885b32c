package dev.wayload.internal.server;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.wayload.TargetStatus;
import dev.wayload.internal.ledger.Ledger;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.RecipeParser;
import dev.wayload.internal.store.RecipeHistory;
import dev.wayload.internal.store.SideFileChanges;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// What the entries of a journal add up to.
final class State {
    final NavigableMap<Integer, StoredInput> inputs = new TreeMap<>();
    final NavigableMap<Long, Upload> uploads = new TreeMap<>();
    final NavigableMap<Integer, Edition> editions = new TreeMap<>();
    final List<ServerRegisters.Addition> registered = new ArrayList<>();

    /// By the key of their file.
    final Map<String, StoredShare> shares = new LinkedHashMap<>();

    private final NavigableMap<Integer, Entry.StoredRecipe> recipes = new TreeMap<>();

    /// By recipe and location.
    private final Map<List<String>, Entry.Seen> sightings = new LinkedHashMap<>();

    /// Empty if nobody holds the lock.
    String holder = "";

    int lastInput;

    void apply(Entry entry) {
        holder = entry.releases ? "" : entry.writer;
        lastInput = Math.max(lastInput, entry.lastInput);
        for (Entry.StoredRecipe recipe : entry.recipes) recipes.put(recipe.version(), recipe);
        entry.removed.forEach(inputs::remove);
        entry.removed.forEach(editions::remove);
        for (StoredInput input : entry.inputs) inputs.put(input.id(), input);
        for (Entry.Seen seen : entry.sightings)
            sightings.put(List.of(seen.recipe(), seen.sighting().location()), seen);
        for (Upload upload : entry.uploads) uploads.put(upload.number(), upload);
        entry.ended.forEach(uploads::remove);
        registered.addAll(entry.registered);
        for (StoredShare share : entry.shares) shares.put(share.file().key(), share);
        for (Edition edition : entry.editions) editions.put(edition.number(), edition);
        entry.forgotten.forEach(shares::remove);
    }

    /// One entry that, applied to nothing, gives what this state becomes by `next`.
    Entry checkpoint(Entry next) {
        State after = new State();
        after.apply(whole());
        after.apply(next);
        Entry all = after.whole();
        all.writer = next.writer;
        all.releases = next.releases;
        return all;
    }

    private Entry whole() {
        Entry all = new Entry();
        all.lastInput = lastInput;
        all.recipes.addAll(recipes.values());
        all.inputs.addAll(inputs.values());
        all.sightings.addAll(liveSightings().toList());
        all.uploads.addAll(uploads.values());
        all.registered.addAll(registered);
        all.shares.addAll(shares.values());
        all.editions.addAll(editions.values());
        return all;
    }

    /// Whether an input is committed and not retired. Only then do its sightings and its shares count.
    private boolean isCurrent(int id) {
        StoredInput input = inputs.get(id);
        return input != null && !input.retired();
    }

    Set<Integer> retired() {
        return inputs.values().stream()
                .filter(StoredInput::retired)
                .map(StoredInput::id)
                .collect(toSet());
    }

    private Stream<Entry.Seen> liveSightings() {
        return sightings.values().stream()
                .filter(seen -> isCurrent(seen.sighting().inputId()));
    }

    List<Ledger.Sighting> sightings(Predicate<String> ofRecipe) {
        return liveSightings()
                .filter(seen -> ofRecipe.test(seen.recipe()))
                .map(Entry.Seen::sighting)
                .toList();
    }

    List<StoredInput> inputs(List<Integer> ids) {
        return ids.stream().map(id -> requireNonNull(inputs.get(id))).toList();
    }

    /// Those of these numbers that inputs still have, but for retired ones.
    List<Integer> current(List<Integer> ids) {
        return ids.stream().filter(this::isCurrent).toList();
    }

    Collection<StoredInput> inputsBut(List<Integer> ids) {
        Map<Integer, StoredInput> others = new TreeMap<>(inputs);
        ids.forEach(others::remove);
        return others.values();
    }

    Map<String, String> settings(String recipe) {
        return recipes.reversed().values().stream()
                .filter(stored -> stored.name().equals(recipe))
                .findFirst()
                .map(Entry.StoredRecipe::settings)
                .orElse(Map.of());
    }

    RecipeHistory history() {
        Set<Integer> inUse = new HashSet<>();
        for (StoredInput input : inputs.values()) inUse.add(input.recipeVersion());
        Set<String> names = new HashSet<>();
        NavigableMap<Integer, Recipe> parsed = new TreeMap<>();
        for (Entry.StoredRecipe stored : recipes.reversed().values()) {
            if (!names.add(stored.name()) && !inUse.contains(stored.version())) continue;
            parsed.put(
                    stored.version(),
                    new RecipeParser(stored.name(), stored.yaml()).resolve(stored.settings(), Map.of()));
        }
        return new RecipeHistory(parsed, inUse);
    }

    List<TargetStatus.LoadedInput> loaded(RecipeHistory history) {
        Set<Integer> outdated = history.outdated();
        SideFileChanges changes = new SideFileChanges(history);
        return inputs.values().stream()
                .map(input -> new TargetStatus.LoadedInput(
                        input.id(),
                        input.name(),
                        history.recipe(input.recipeVersion()).name(),
                        Instant.ofEpochSecond(input.loadedAt()),
                        input.counts(),
                        outdated.contains(input.recipeVersion()),
                        changes.since(input.recipeVersion())))
                .toList();
    }

    /// The inputs, by number, that readers may see partly.
    Map<Integer, String> unfinished() {
        Map<Integer, String> names = new TreeMap<>();
        for (Upload upload : uploads.values()) {
            if (upload.hasEditions()) continue;
            names.putAll(upload.inputs());
            names.putAll(upload.removed());
            for (StoredInput input : inputs(upload.partial().inputs().toList())) names.put(input.id(), input.name());
        }
        return names;
    }
}
