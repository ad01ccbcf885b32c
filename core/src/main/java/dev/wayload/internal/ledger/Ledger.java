package dev.wayload.internal.ledger;

import static java.util.Objects.requireNonNull;

import dev.wayload.Counts;
import dev.wayload.internal.key.Displaced;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// One recipe's inputs in a target, held in memory and looked up by every way of recognising them.
public final class Ledger {
    /// A loaded input.
    ///
    /// @param name where it was when it was loaded
    /// @param outdated whether it was loaded under a recipe that conflicts with the present one
    public record Entry(int id, String name, String fingerprint, boolean outdated) {
        /// The fingerprint of an input that has been [Retired].
        public static final String RETIRED = "";
    }

    /// A place where an input has been seen.
    ///
    /// @param superseded whether what was seen there has since been replaced by a delivery from elsewhere
    public record Sighting(String location, long stamp, int inputId, boolean superseded) {}

    /// A step that a commit makes durable.
    public sealed interface Change {}

    public record Added(Entry entry, Contents contents, Map<String, Counts> counts) implements Change {}

    /// Also forgets all sightings of the input.
    public record Removed(int inputId) implements Change {}

    /// What becomes of a replaced input where some table has a key. Its rows in such tables stay, and so do its
    /// rejects. Its rows in the other tables go, and count as duplicates. It is never recognised again.
    public record Retired(int inputId) implements Change {}

    /// Removes rows for which the commit has newer ones. They count as duplicates of their inputs from then on. It
    /// follows all other changes.
    public record Superseded(Displaced rows) implements Change {}

    public record Seen(Sighting sighting) implements Change {}

    private final Map<Integer, Entry> entries = new TreeMap<>();
    private final Map<String, Entry> byFingerprint = new HashMap<>();

    private final Map<String, Sighting> sightings = new HashMap<>();
    private final Map<Integer, List<Sighting>> sightingsByInput = new HashMap<>();
    private final Workers.Work<Map<Integer, long[]>> storedAnchors;
    /// Built before the first decision. A run with nothing new never needs it.
    private @Nullable AnchorIndex anchors;
    private int lastId;
    private final boolean reusesIds;

    /// Starts from what a target has stored.
    ///
    /// @param lastId the highest number that the target has ever given to an input of any recipe
    /// @param reusesIds whether an input keeps the number of one that it replaces. A server holds the rows of both
    ///     for a moment, and must tell them apart.
    /// @param storedAnchors reads the anchors of each of `loaded`, by its number
    public Ledger(
            List<Entry> loaded,
            List<Sighting> seen,
            int lastId,
            boolean reusesIds,
            Workers.Work<Map<Integer, long[]>> storedAnchors) {
        this.storedAnchors = storedAnchors;
        this.lastId = lastId;
        this.reusesIds = reusesIds;
        for (Entry entry : loaded) add(entry);
        for (Sighting sighting : seen) see(sighting);
    }

    void apply(Change change) throws IOException {
        switch (change) {
            case Added added -> {
                anchors().add(added.entry.id, added.contents.anchors());
                add(added.entry);
            }
            case Seen seen -> see(seen.sighting);
            case Removed removed -> remove(removed.inputId);
            case Retired retired -> {
                Entry entry = remove(retired.inputId);
                anchors().add(entry.id, new long[0]);
                add(new Entry(entry.id, entry.name, Entry.RETIRED, entry.outdated));
            }
            case Superseded _ -> {}
        }
    }

    private Entry remove(int inputId) throws IOException {
        Entry entry = requireNonNull(entries.remove(inputId));
        byFingerprint.remove(entry.fingerprint, entry);
        anchors().remove(entry.id);
        for (Sighting sighting : sightingsOf(entry)) sightings.remove(sighting.location);
        sightingsByInput.remove(entry.id);
        return entry;
    }

    private void add(Entry entry) {
        entries.put(entry.id, entry);
        byFingerprint.put(entry.fingerprint, entry);

        lastId = Math.max(lastId, entry.id);
    }

    private AnchorIndex anchors() throws IOException {
        if (anchors == null) {
            anchors = new AnchorIndex();
            storedAnchors.call().forEach(anchors::add);
        }
        return anchors;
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

    /// The number for an input that takes the place of these.
    int idFor(List<Entry> replaced) {
        return reusesIds && !replaced.isEmpty() ? replaced.getFirst().id() : lastId + 1;
    }

    public @Nullable Entry withFingerprint(String fingerprint) {
        return byFingerprint.get(fingerprint);
    }

    List<Entry> sharingAnchors(long[] wanted) throws IOException {
        List<Entry> found = new ArrayList<>();
        for (int id : anchors().sharing(wanted)) found.add(entry(id));
        return found;
    }
}
