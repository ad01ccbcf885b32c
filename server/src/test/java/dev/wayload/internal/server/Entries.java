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

    /// Adds numbers to a register, and an input's share of a summary with its edition.
    static Entry summingUp(int id) {
        Entry entry = new Entry();
        entry.registered.add(new ServerRegisters.Addition("cars", new Blobs.Blob("a", 1, 2)));
        entry.shares.add(new StoredShare("days", "day=2024-06-15", List.of(id), new Blobs.Blob("b", 3, 4)));
        entry.editions.add(
                new Edition(5000, "days", "day=2024-06-15", List.of(id), 9, List.of(new Blobs.Blob("c", 5, 6))));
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
