package dev.wayload.internal.clickhouse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.server.Journal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;
import tools.jackson.databind.JsonNode;

/// The journal as two tables. An entry's number is its deduplication token, so of two offers the server keeps one; if
/// it has forgotten the token, the earlier still counts.
record ClickHouseJournal(Database database) implements Journal {
    private static final String ENTRIES = "_wayload_ledger";
    private static final String BLOBS = "_wayload_blobs";
    private static final int KEYS_AT_ONCE = 1000;

    static List<String> definitions(Database database) {
        String written = "written DateTime64(6, 'UTC') DEFAULT now64(6)";
        return List.of(
                "CREATE TABLE IF NOT EXISTS " + database.table(BLOBS) + " (key String, bytes String, " + written + ")\n"
                        + "ENGINE = ReplacingMergeTree(written) ORDER BY key\nSETTINGS " + Definitions.DURABLE,
                "CREATE TABLE IF NOT EXISTS " + database.table(ENTRIES)
                        + " (number UInt64, entry String CODEC(ZSTD(1)), " + written
                        + ")\nENGINE = MergeTree ORDER BY number\nSETTINGS " + Definitions.DURABLE + ", "
                        + Definitions.KEEPS_TOKENS);
    }

    @Override
    public void create() throws IOException {
        // A user who may only create tables must not be asked for more.
        if (database.number("SELECT count() FROM system.databases WHERE name = " + Quoting.literal(database.name()))
                == 0) {
            database.query(Definitions.database(database));
        }
        for (String definition : definitions(database)) database.query(definition);
    }

    @Override
    public long last() throws IOException {
        return database.has(ENTRIES) ? database.number("SELECT max(number) FROM " + database.table(ENTRIES)) : 0;
    }

    @Override
    public List<String> read(long number) throws IOException {
        List<String> entries = new ArrayList<>();
        for (JsonNode row : database.query("SELECT number, argMin(entry, (written, entry)) FROM "
                + database.table(ENTRIES) + " WHERE number >= " + number + " GROUP BY number ORDER BY number")) {
            if (row.get(0).asLong() == number + entries.size())
                entries.add(row.get(1).asString());
        }
        return entries;
    }

    @Override
    public void offer(long number, String entry) throws IOException {
        List<String> columns = List.of("number", "entry");
        NativeBlock.Content block =
                NativeBlock.ofTexts(columns, Long.toString(number).getBytes(UTF_8), entry.getBytes(UTF_8));
        database.insert(ENTRIES, columns, Long.toString(number), block);
        // A crash can leave the server with a token, and without its row.
        if (database.number("SELECT count() FROM " + database.table(ENTRIES) + " WHERE number = " + number) == 0) {
            database.insert(ENTRIES, columns, number + "-" + entry.hashCode(), block);
        }
    }

    @Override
    public void put(String key, byte[] blob) throws IOException {
        List<String> columns = List.of("key", "bytes");
        database.insert(BLOBS, columns, null, NativeBlock.ofTexts(columns, key.getBytes(UTF_8), blob));
    }

    @Override
    public Map<String, byte[]> get(Collection<String> keys) throws IOException {
        Map<String, byte[]> blobs = new HashMap<>();
        for (List<String> some :
                keys.stream().gather(Gatherers.windowFixed(KEYS_AT_ONCE)).toList()) {
            for (JsonNode row : database.query("SELECT key, base64Encode(argMax(bytes, written)) FROM "
                    + database.table(BLOBS) + " WHERE key IN " + Quoting.literals(some) + " GROUP BY key")) {
                blobs.put(
                        row.get(0).asString(),
                        Base64.getDecoder().decode(row.get(1).asString()));
            }
        }
        return blobs;
    }
}
