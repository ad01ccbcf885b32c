package dev.wayload.cli;

import dev.wayload.testing.TestServer;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.json.JsonMapper;

final class ClickHouseInspector extends ServerInspector {
    ClickHouseInspector(TestServer server) {
        super(server);
    }

    @Override
    public List<Map<String, String>> rows(String table) {
        if (server.sql("EXISTS " + name + "." + table).contains("0")) return List.of();
        return server
                .sql("SELECT * FROM " + name + "." + table
                        + " SETTINGS date_time_output_format = 'iso' FORMAT JSONEachRow")
                .stream()
                .map(ClickHouseInspector::parse)
                .toList();
    }

    private static Map<String, String> parse(String line) {
        try (JsonParser parser = JsonMapper.shared().createParser(line)) {
            parser.nextToken();
            return row(parser);
        }
    }

    @Override
    public void deleteRow(String table, int id) {
        server.sql("DELETE FROM " + name + "." + table + " WHERE id = " + id);
    }

    @Override
    List<String> inventory() {
        return server.sql("""
                SELECT * FROM (
                    SELECT 'database' AS item FROM system.databases WHERE name = '$name'
                    UNION ALL SELECT 'table ' || name FROM system.tables WHERE database = '$name'
                    UNION ALL SELECT 'mutation of ' || table FROM system.mutations
                        WHERE database = '$name' AND NOT is_done
                ) ORDER BY item""".replace("$name", name));
    }

    @Override
    void createMismatched(String table) {
        server.sql("CREATE DATABASE " + name);
        server.sql("CREATE TABLE " + name + "." + table
                + " ENGINE = MergeTree ORDER BY id AS SELECT toIPv4('127.0.0.1') AS id");
    }

    @Override
    void drop() {
        server.sql("DROP DATABASE IF EXISTS " + name + " SYNC");
    }
}
