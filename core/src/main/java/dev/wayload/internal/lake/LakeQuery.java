package dev.wayload.internal.lake;

import dev.wayload.QueryHandler;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Hands the result of a user's SQL to a handler, row by row.
public final class LakeQuery implements LakeConnection.Job<Boolean> {
    private final QueryHandler handler;
    private boolean answering;

    private LakeQuery(QueryHandler handler) {
        this.handler = handler;
    }

    /// Returns whether the handler took every row.
    public static boolean run(LakeConnection connection, String sql, QueryHandler handler) throws IOException {
        return connection.run(sql, new LakeQuery(handler));
    }

    @Override
    public Boolean run(Connection duck, UserSelect select) throws SQLException {
        List<QueryHandler.ResultColumn> columns = select.columns().stream()
                .map(column -> new QueryHandler.ResultColumn(column.name(), column.numeric()))
                .toList();
        try (Statement statement = duck.createStatement()) {
            // The driver takes a failure in mid-stream for the end of the rows, so the result is computed first.
            statement.execute("ATTACH ':memory:' AS _wayload; CREATE TABLE _wayload.result AS "
                    + select.selectEach(column -> column.named(asText(column))));
            try (ResultSet rows = statement.executeQuery("FROM _wayload.result")) {
                boolean more = rows.next();
                answering = true;
                handler.columns(columns);
                while (more && handler.row(row(rows, columns.size()))) more = rows.next();
                return !more;
            }
        }
    }

    @Override
    public boolean repeatable() {
        return !answering;
    }

    /// DuckDB itself turns values into text, so they read as they do in its own tools.
    private String asText(UserSelect.Column column) {
        return handler.notation() == QueryHandler.Notation.TEXT ? column.value() + "::VARCHAR" : JsonSql.value(column);
    }

    private static List<@Nullable String> row(ResultSet rows, int width) throws SQLException {
        List<@Nullable String> values = new ArrayList<>(width);
        for (int column = 1; column <= width; column++) values.add(rows.getString(column));
        return values;
    }
}
