package dev.wayload.internal.ledger;

import static java.util.Objects.requireNonNull;

import dev.wayload.Counts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/// One recipe's inputs in a target, held in memory and looked up by every way of recognising them.
public final class Ledger {
    /// A loaded input.
    ///
    /// @param name where it was when it was loaded
    /// @param outdated whether it was loaded under a recipe that conflicts with the present one
    public record Entry(int id, String name, String fingerprint, long[] anchors, boolean outdated) {}

    /// A place where an input has been seen.
    ///
    /// @param superseded whether what was seen there has since been replaced by a delivery from elsewhere
    public record Sighting(String location, long stamp, int inputId, boolean superseded) {}

    /// A step that a commit makes durable.
    public sealed interface Change {}

    public record Added(Entry entry, byte[] memberNames, Map<String, Counts> counts) implements Change {}

    /// Also forgets all sightings of the input.
    public record Removed(int inputId) implements Change {}

    public record Seen(Sighting sighting) implements Change {}

    private final Map<Integer, Entry> entries = new TreeMap<>();
    private final Map<String, Entry> byFingerprint = new HashMap<>();
    private final Map<Long, List<Integer>> byAnchor = new HashMap<>();
    private final Map<String, Sighting> sightings = new HashMap<>();
    private final Map<Integer, List<Sighting>> sightingsByInput = new HashMap<>();
    private boolean anchorsIndexed;
    private int lastId;

    /// @param lastId the highest number that the target has ever given to an input of any recipe
    public Ledger(List<Entry> loaded, List<Sighting> seen, int lastId) {
        this.lastId = lastId;
        for (Entry entry : loaded) add(entry);
        for (Sighting sighting : seen) see(sighting);
    }

    public void apply(Change change) {
        switch (change) {
            case Added added -> add(added.entry);
            case Seen seen -> see(seen.sighting);
            case Removed removed -> {
                Entry entry = requireNonNull(entries.remove(removed.inputId));
                byFingerprint.remove(entry.fingerprint, entry);
                for (long anchor : entry.anchors)
                    byAnchor.getOrDefault(anchor, new ArrayList<>()).removeIf(id -> id == entry.id);
                for (Sighting sighting : sightingsOf(entry)) sightings.remove(sighting.location);
                sightingsByInput.remove(entry.id);
            }
        }
    }

    private void add(Entry entry) {
        entries.put(entry.id, entry);
        byFingerprint.put(entry.fingerprint, entry);
        if (anchorsIndexed) index(entry);
        lastId = Math.max(lastId, entry.id);
    }

    private void index(Entry entry) {
        for (long anchor : entry.anchors)
            byAnchor.computeIfAbsent(anchor, _ -> new ArrayList<>(1)).add(entry.id);
    }

    private void see(Sighting sighting) {
        Sighting before = sightings.put(sighting.location, sighting);
        if (before != null) requireNonNull(sightingsByInput.get(before.inputId)).remove(before);
        sightingsByInput
                .computeIfAbsent(sighting.inputId, _ -> new ArrayList<>(1))
                .add(sighting);
    }

    public Collection<Entry> entries() {
        return entries.values();
    }

    public Entry entry(int id) {
        return requireNonNull(entries.get(id));
    }

    public @Nullable Sighting sightingAt(String location) {
        return sightings.get(location);
    }

    public List<Sighting> sightingsOf(Entry entry) {
        return List.copyOf(sightingsByInput.getOrDefault(entry.id, List.of()));
    }

    int nextId() {
        return lastId + 1;
    }

    public @Nullable Entry withFingerprint(String fingerprint) {
        return byFingerprint.get(fingerprint);
    }

    List<Entry> sharingAnchors(long[] anchors) {
        if (!anchorsIndexed) entries.values().forEach(this::index); // a run with nothing new never needs this
        anchorsIndexed = true;
        SortedSet<Integer> ids = new TreeSet<>();
        for (long anchor : anchors) ids.addAll(byAnchor.getOrDefault(anchor, List.of()));
        List<Entry> found = new ArrayList<>();
        for (int id : ids) found.add(entry(id));
        return found;
    }
}
