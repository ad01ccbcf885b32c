package dev.wayload.internal.server;

import dev.wayload.Counts;
import dev.wayload.internal.ledger.Ledger;
import java.util.List;
import java.util.Map;

/// Small entries for the tests.
final class Entries {
    static final List<String> TABLES = List.of("trips", "rejects");

    private Entries() {}

    static StoredInput input(int id) {
        return new StoredInput(
                id,
                id + ".json",
                "print" + id,
                1,
                1_718_409_600,
                2,
                Map.of("trips", new Counts(5, 4, 3, 2)),
                Entry.JSON.createObjectNode().put("part", id));
    }

    /// Adds an input and the place where it was seen.
    static Entry adding(int id) {
        Entry entry = new Entry();
        entry.lastInput = id;
        entry.inputs.add(input(id));
        entry.sightings.add(
                new Entry.Seen("trips", new Ledger.Sighting("/in/" + id + ".json", Long.MIN_VALUE + id, id, false)));
        return entry;
    }

    static Entry removing(int id) {
        Entry entry = new Entry();
        entry.removed.add(id);
        return entry;
    }

    static Entry committing(Upload upload) {
        Entry entry = Entry.of(upload.commit(List.of(), Entry.JSON.nullNode()));
        for (int id : upload.inputs().keySet()) entry.inputs.add(input(id));
        return entry;
    }
}
