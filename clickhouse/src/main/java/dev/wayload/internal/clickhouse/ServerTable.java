package dev.wayload.internal.clickhouse;

import dev.wayload.internal.batch.TableSchema;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/// A table as the server has it.
///
/// @param views the materialized views that read from it
record ServerTable(
        String name,
        String engine,
        Layout layout,
        String storagePolicy,
        List<String> views,
        Map<String, Column> columns) {
    /// One of its columns.
    ///
    /// @param defaultKind DEFAULT, MATERIALIZED, ALIAS, EPHEMERAL, or empty
    record Column(String type, String defaultKind, String comment) {}

    static @Nullable ServerTable read(Database database, String name) throws IOException {
        List<JsonNode> found = database.query("SELECT engine, engine_full, storage_policy,"
                + " dependencies_table FROM system.tables WHERE " + database.isTable("name", name));
        if (found.isEmpty()) return null;
        JsonNode table = found.getFirst();
        Map<String, Column> columns = new LinkedHashMap<>();
        for (JsonNode column : database.query("SELECT name, type, default_kind, comment FROM system.columns WHERE "
                + database.isTable("table", name))) {
            columns.put(
                    column.get(0).asString(),
                    new Column(
                            column.get(1).asString(),
                            column.get(2).asString(),
                            column.get(3).asString()));
        }
        return new ServerTable(
                name,
                table.get(0).asString(),
                Layout.parse(table.get(1).asString()),
                table.get(2).asString(),
                table.get(3).valueStream().map(JsonNode::asString).toList(),
                columns);
    }

    /// Whether its rows tell which input they came from.
    boolean isMarked() {
        return columns.containsKey(TableSchema.INPUT_COLUMN);
    }

    /// The rows in each partition, of those that meet a condition.
    static Map<String, Long> rowsByPartition(Database database, String table, String condition) throws IOException {
        return database.numbers("SELECT _partition_id, count() FROM " + database.table(table) + " WHERE " + condition
                + " GROUP BY _partition_id");
    }
}
