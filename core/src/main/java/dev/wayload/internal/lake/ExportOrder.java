package dev.wayload.internal.lake;

import dev.wayload.internal.sql.Sql;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Gives a statement that just lists a table's rows the table's own order. Each input's files are sorted on their own,
/// so the rows of one vehicle would otherwise come a file at a time, in the order of loading.
final class ExportOrder {
    private static final Pattern BARE_NAME = Pattern.compile("\\s*(\\w+|\"[^\"]+\")\\s*;?\\s*");

    private ExportOrder() {}

    /// Takes a table's name for all of its rows.
    static String statement(String sqlOrTable) {
        return BARE_NAME.matcher(sqlOrTable).matches() ? "FROM " + sqlOrTable : sqlOrTable;
    }

    /// The names to sort by; none if the statement has an order of its own, or reads more than one table.
    static List<String> of(Connection duck, UserSelect select, Snapshot snapshot) throws SQLException {
        String sql = """
                SELECT node ->> '$.from_table.table_name'
                FROM (SELECT json_serialize_sql(%s) -> '$.statements[0].node' AS node)
                WHERE NOT list_contains(node ->> '$.modifiers[*].type', 'ORDER_MODIFIER')
                  AND json_array_length(node, '$.cte_map.map') = 0""".formatted(Sql.literal(select.sql()));
        try (Statement statement = duck.createStatement();
                ResultSet found = statement.executeQuery(sql)) {
            String name = found.next() ? found.getString(1) : null;
            return snapshot.tables().stream()
                    .map(Snapshot.Table::schema)
                    .filter(table -> table.name().equalsIgnoreCase(name))
                    .flatMap(table -> Stream.concat(table.sort().stream(), table.partition().stream()))
                    .toList();
        }
    }
}
