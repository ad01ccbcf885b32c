package dev.wayload.internal.clickhouse;

import dev.wayload.internal.server.Upload;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// The tables that hold an upload's rows until it has committed. Readers do not look there, and a request that arrives
/// after its command has died finds its table gone or renamed.
record Staging(Database database, Upload upload) {
    private static final String PREFIX = "_wayload_stage_";
    private static final Pattern NUMBERED = Pattern.compile(PREFIX + "(\\d{1,18})_");

    /// Makes one that has the columns and keys of `table`, and leaves its parts unmerged.
    String create(ServerTable table) throws IOException {
        return create(database, firstName(table.name()), table);
    }

    /// Makes an empty one that lasts no longer than the upload. A statement that reads it cannot take effect later.
    String createFence(ServerTable table) throws IOException {
        return create(database, randomName(PREFIX + upload.number() + "_fence_"), table);
    }

    /// Fails if partitions cannot be attached to `table`, which would otherwise show only after a commit.
    static void rehearse(Database database, ServerTable table) throws IOException {
        String empty = create(database, randomName(PREFIX + "0_"), table);
        database.query(
                "ALTER TABLE " + database.table(table.name()) + " ATTACH PARTITION ALL FROM " + database.table(empty));
        drop(database, List.of(empty));
    }

    private static String create(Database database, String name, ServerTable table) throws IOException {
        database.query("CREATE TABLE IF NOT EXISTS " + database.table(name) + " AS " + database.table(table.name())
                + " ENGINE = MergeTree" + table.layout().keys() + " SETTINGS "
                + table.layout().settings() + "storage_policy = "
                + Quoting.literal(table.storagePolicy())
                + ", allow_nullable_key = 1, max_bytes_to_merge_at_max_space_in_pool = 0, " + Definitions.DURABLE + ", "
                + Definitions.KEEPS_TOKENS);
        return name;
    }

    /// Its name until any command takes it over.
    String firstName(String table) {
        return prefix(table) + "new";
    }

    /// Renames it, so that no earlier request can still read from it. Null if it is gone, since all its rows are in
    /// place.
    @Nullable
    String takeOver(String table) throws IOException {
        // A late request may have made an empty one of the first name again, which sorts last.
        String old = list(database, prefix(table)).stream().sorted().findFirst().orElse(null);
        String name = old == null ? null : randomName(prefix(table));
        if (old != null && name != null)
            database.once("RENAME TABLE " + database.table(old) + " TO " + database.table(name), null);
        database.query("KILL QUERY WHERE query_id = " + Quoting.literal(queryId()) + " SYNC");
        return name;
    }

    /// That of every statement that moves or deletes its rows. The server runs no two of one id at once.
    String queryId() {
        return "wayload-" + database.name() + "-" + upload.number();
    }

    /// Also drops what late requests have left of earlier uploads, which are over. It spares later ones, which may be
    /// those of a command that has taken over.
    void drop() throws IOException {
        drop(database, list(database, PREFIX).stream().filter(this::isOver).toList());
    }

    private boolean isOver(String name) {
        Matcher numbered = NUMBERED.matcher(name);
        return numbered.lookingAt() && Long.parseLong(numbered.group(1)) <= upload.number();
    }

    private String prefix(String table) {
        return PREFIX + upload.number() + "_" + upload.tables().indexOf(table) + "_";
    }

    private static String randomName(String prefix) {
        return prefix + Integer.toHexString(ThreadLocalRandom.current().nextInt());
    }

    private static void drop(Database database, List<String> names) throws IOException {
        for (String name : names) {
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
