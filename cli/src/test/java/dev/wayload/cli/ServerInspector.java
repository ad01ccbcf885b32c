package dev.wayload.cli;

import dev.wayload.testing.ServerKind;
import dev.wayload.testing.TestServer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/// Looks into one database or prefix through the server's own HTTP interface.
abstract class ServerInspector implements Inspector {
    final TestServer server;
    final String name;

    ServerInspector(TestServer server) {
        this.server = server;
        name = server.newName();
    }

    static ServerInspector ofNewTarget(ServerKind kind) {
        return kind == ServerKind.CLICKHOUSE
                ? new ClickHouseInspector(kind.server())
                : new SearchInspector(kind.server());
    }

    @Override
    public final String address() {
        return server.address(name);
    }

    /// All that the server keeps for this target beside rows, in words that do not depend on the target's name.
    abstract List<String> inventory();

    /// Creates a table, with one row, whose column `id` cannot hold numbers.
    abstract void createMismatched(String table);

    /// Makes all rows that the server has taken visible to [#rows].
    void refresh() {}

    /// Frees the server of this target.
    abstract void drop();

    /// Reads the flat object that begins at the parser's token. Numbers stay as they are written.
    static Map<String, String> row(JsonParser parser) {
        Map<String, String> row = new HashMap<>();
        while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
            String column = parser.currentName();
            JsonToken value = parser.nextToken();
            if (value.isStructStart()) row.put(column, parser.readValueAsTree().toString());
            else if (value != JsonToken.VALUE_NULL) row.put(column, parser.getString());
        }
        return row;
    }
}
