package dev.wayload.internal.lake;

import dev.wayload.Counts;
import dev.wayload.internal.key.Displaced;
import dev.wayload.internal.ledger.Contents;
import dev.wayload.internal.ledger.Ledger;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// The part of the catalog that stores the [Ledger].
record InputRecords(Sqlite sqlite) {
    /// @param counts by table
    record Loaded(int id, String name, int recipeVersion, Instant loadedAt, Map<String, Counts> counts) {}

    /// @param outdatedVersions the versions of the recipe that conflict with the one being run
    Ledger ledger(String recipe, Set<Integer> outdatedVersions, boolean reusesIds) throws IOException {
        String ofRecipe = " FROM input JOIN recipe ON version = recipe_version WHERE recipe.name = ?";
        List<Ledger.Entry> entries = sqlite.query(
                "SELECT id, input.name, fingerprint, version" + ofRecipe,
                row -> new Ledger.Entry(
                        row.getInt(1), row.getString(2), row.getString(3), outdatedVersions.contains(row.getInt(4))),
                recipe);
        int lastId = sqlite.number("SELECT max(seq) FROM sqlite_sequence WHERE name = 'input'");
        return new Ledger(entries, sightings("WHERE recipe = ?", recipe), lastId, reusesIds, () -> {
            Map<Integer, long[]> anchors = new HashMap<>();
            sqlite.query(
                    "SELECT input_id, anchors FROM input_members WHERE input_id IN (SELECT id" + ofRecipe + ")",
                    row -> anchors.put(row.getInt(1), Contents.toAnchors(row.getBytes(2))) == null,
                    recipe);
            return anchors;
        });
    }

    List<Ledger.Sighting> sightings(String condition, Object... arguments) throws IOException {
        return sqlite.query(
                "SELECT location, stamp, input_id, superseded FROM sighting " + condition,
                row -> new Ledger.Sighting(row.getString(1), row.getLong(2), row.getInt(3), row.getBoolean(4)),
                arguments);
    }

    List<Loaded> all() throws IOException {
        Map<Integer, Map<String, Counts>> counts = new HashMap<>();
        sqlite.query(
                "SELECT input_id, table_name, loaded, filtered, duplicate, rejected FROM input_count ORDER BY rowid",
                row -> counts.computeIfAbsent(row.getInt(1), _ -> new LinkedHashMap<>())
                                .put(
                                        row.getString(2),
                                        new Counts(row.getLong(3), row.getLong(4), row.getLong(5), row.getLong(6)))
                        == null);
        return sqlite.query(
                "SELECT id, name, recipe_version, loaded_at FROM input ORDER BY id",
                row -> new Loaded(
                        row.getInt(1),
                        row.getString(2),
                        row.getInt(3),
                        Instant.ofEpochSecond(row.getLong(4)),
                        counts.getOrDefault(row.getInt(1), Map.of())));
    }

    Set<Integer> recipeVersions() throws IOException {
        return Set.copyOf(sqlite.query("SELECT DISTINCT recipe_version FROM input", row -> row.getInt(1)));
    }

    byte[] memberNames(int inputId) throws IOException {
        return sqlite.query("SELECT names FROM input_members WHERE input_id = ?", row -> row.getBytes(1), inputId)
                .getFirst();
    }

    void add(Ledger.Added added, int recipeVersion) throws IOException {
        Ledger.Entry entry = added.entry();
        Contents contents = added.contents();
        sqlite.update(
                "INSERT INTO input VALUES (?, ?, ?, ?, ?)",
                entry.id(),
                recipeVersion,
                entry.name(),
                entry.fingerprint(),
                Instant.now().getEpochSecond());
        sqlite.update(
                "INSERT INTO input_members VALUES (?, ?, ?)",
                entry.id(),
                Contents.toBytes(contents.anchors()),
                contents.memberNames());
        for (Map.Entry<String, Counts> table : added.counts().entrySet()) {
            Counts counts = table.getValue();
            sqlite.update(
                    "INSERT INTO input_count VALUES (?, ?, ?, ?, ?, ?)",
                    entry.id(),
                    table.getKey(),
                    counts.loaded(),
                    counts.filtered(),
                    counts.duplicate(),
                    counts.rejected());
        }
    }

    void remove(int inputId) throws IOException {
        sqlite.update("DELETE FROM input WHERE id = ?", inputId);
    }

    /// Stores a [Ledger.Retired].
    ///
    /// @param emptied the tables without a key
    void retire(int inputId, List<String> emptied) throws IOException {
        sqlite.update("UPDATE input SET fingerprint = ? WHERE id = ?", Ledger.Entry.RETIRED, inputId);
        sqlite.update("UPDATE input_members SET anchors = x'', names = x'' WHERE input_id = ?", inputId);
        sqlite.update("DELETE FROM sighting WHERE input_id = ?", inputId);
        for (String table : emptied)
            sqlite.update(
                    "UPDATE input_count SET duplicate = duplicate + loaded, loaded = 0 WHERE input_id = ? AND table_name = ?",
                    inputId,
                    table);
    }

    Set<Integer> retired() throws IOException {
        return Set.copyOf(
                sqlite.query("SELECT id FROM input WHERE fingerprint = ?", row -> row.getInt(1), Ledger.Entry.RETIRED));
    }

    void supersede(Displaced displaced) throws IOException {
        for (Map.Entry<Integer, Long> rows : displaced.rowsByInput().entrySet()) {
            sqlite.update(
                    "UPDATE input_count SET duplicate = duplicate + ?1, loaded = loaded - ?1 WHERE input_id = ?2 AND table_name = ?3",
                    rows.getValue(),
                    rows.getKey(),
                    displaced.table().name());
        }
    }

    void see(Ledger.Sighting sighting, String recipe) throws IOException {
        sqlite.update(
                "INSERT OR REPLACE INTO sighting VALUES (?, ?, ?, ?, ?)",
                recipe,
                sighting.location(),
                sighting.stamp(),
                sighting.inputId(),
                sighting.superseded());
    }
}
