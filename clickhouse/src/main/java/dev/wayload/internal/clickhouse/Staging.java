package dev.wayload.internal.clickhouse;

import dev.wayload.internal.server.Upload;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/// The tables that hold an upload's rows until it has committed. Readers do not look there, and a request that arrives
/// after its command has died finds its table gone or renamed.
record Staging(Database database, Upload upload) {
    private static final String PREFIX = "_wayload_stage_";

    /// Drops those of all uploads. None may be open.
    static void dropAll(Database database) throws IOException {
        drop(database, PREFIX);
    }

    /// Makes one that has the columns and keys of `table`, and leaves its parts unmerged.
    String create(ServerTable table) throws IOException {
        return create(database, newName(table.name()), table);
    }

    /// Fails if partitions cannot be attached to `table`, which would otherwise show only after a commit.
    static void rehearse(Database database, ServerTable table) throws IOException {
        String empty = create(database, PREFIX + "empty", table);
        database.query(
                "ALTER TABLE " + database.table(table.name()) + " ATTACH PARTITION ALL FROM " + database.table(empty));
        drop(database, empty);
    }

    private static String create(Database database, String name, ServerTable table) throws IOException {
        database.query("CREATE TABLE IF NOT EXISTS " + database.table(name) + " AS " + database.table(table.name())
                + " ENGINE = MergeTree" + table.layout().keys() + " SETTINGS " + table.layout().settings() + "storage_policy = "
                + Quoting.literal(table.storagePolicy())
                + ", allow_nullable_key = 1, max_bytes_to_merge_at_max_space_in_pool = 0, " + Definitions.DURABLE + ", "
                + Definitions.KEEPS_TOKENS);
        return name;
    }

    /// Null if it is gone, since all its rows are in place.
    @Nullable
    String find(String table) throws IOException {
        List<String> names = list(database, prefix(table));
        return names.isEmpty() ? null : names.getFirst();
    }

    /// Like [#find], and makes sure that no earlier request can still read from it.
    @Nullable
    String takeOver(String table) throws IOException {
        String old = find(table);
        String name = old == null ? null : newName(table);
        if (old != null && name != null)
            database.once("RENAME TABLE " + database.table(old) + " TO " + database.table(name), null);
        database.query("KILL QUERY WHERE query_id = " + Quoting.literal(queryId()) + " SYNC");
        return name;
    }

    /// That of every statement that moves or deletes its rows. The server runs no two of one id at once.
    String queryId() {
        return "wayload-" + database.name() + "-" + upload.number();
    }

    void drop() throws IOException {
        drop(database, PREFIX + upload.number() + "_");
    }

    private String prefix(String table) {
        return PREFIX + upload.number() + "_" + upload.tables().indexOf(table) + "_";
    }

    private String newName(String table) {
        return prefix(table) + Integer.toHexString(ThreadLocalRandom.current().nextInt());
    }

    private static void drop(Database database, String prefix) throws IOException {
        for (String name : list(database, prefix)) {
            database.query(
                    "DROP TABLE IF EXISTS " + database.table(name) + " SYNC SETTINGS max_table_size_to_drop = 0");
        }
    }

    private static List<String> list(Database database, String prefix) throws IOException {
        return database
                .query("SELECT name FROM system.tables WHERE database = " + Quoting.literal(database.name())
                        + " AND startsWith(name, " + Quoting.literal(prefix) + ")")
                .stream()
                .map(row -> row.get(0).asString())
                .toList();
    }
}
