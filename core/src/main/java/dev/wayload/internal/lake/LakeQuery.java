package dev.wayload.internal.lake;

import dev.wayload.QueryHandler;
import dev.wayload.UsageException;
import dev.wayload.WayloadException;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Runs a user's SQL over a lake's committed files.
public final class LakeQuery {
    private static final Pattern NUMERIC =
            Pattern.compile("U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|DECIMAL\\(.*\\)");

    private final QueryHandler handler;
    private boolean answering;

    private LakeQuery(QueryHandler handler) {
        this.handler = handler;
    }

    public static void run(Path lake, String sql, QueryHandler handler) throws IOException {
        LakeQuery query = new LakeQuery(handler);
        for (Snapshot snapshot = Snapshot.read(lake); ; ) {
            try (Connection duck = DuckDb.open()) {
                createViews(duck, snapshot, new LocalStorage(lake), sql);
                query.answer(duck, sql);
                return;
            } catch (SQLException e) {
                // A commit may have replaced a file since the catalog was read.
                Snapshot now = Snapshot.read(lake);
                if (query.answering || new HashSet<>(now.files()).containsAll(snapshot.files())) throw explain(e);
                snapshot = now;
            }
        }
    }

    private static WayloadException explain(SQLException failure) {
        String message = DuckDb.message(failure);
        if (message.matches("(?s)(Parser|Binder|Catalog) Error.*")) return new UsageException(message);
        return new WayloadException(
                message.startsWith("IO Error") ? message + "\n'wayload verify' checks the lake's files." : message,
                failure);
    }

    /// A view reads the footer of a file, so a table that the SQL does not name may be damaged without harm.
    private static void createViews(Connection duck, Snapshot snapshot, Storage storage, String sql)
            throws SQLException {
        for (Snapshot.Table table : snapshot.tables()) {
            String name = table.schema().name();
            try {
                DuckDb.execute(duck, "CREATE VIEW " + Sql.name(name) + " AS " + TableScan.of(snapshot, table, storage));
            } catch (SQLException e) {
                if (sql.toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT))) throw e;
            }
        }
    }

    /// DuckDB itself turns values into text, so they read as they do in its own tools. Its `query` function takes only
    /// one statement that changes nothing.
    private void answer(Connection duck, String sql) throws SQLException {
        String source = " FROM query(" + Sql.literal(sql) + ")";
        List<QueryHandler.ResultColumn> columns = new ArrayList<>();
        StringJoiner values = new StringJoiner(", ", "SELECT ", source);
        try (Statement statement = duck.createStatement()) {
            try (ResultSet described = statement.executeQuery("DESCRIBE" + source)) {
                while (described.next()) {
                    columns.add(new QueryHandler.ResultColumn(
                            described.getString(1),
                            NUMERIC.matcher(described.getString(2)).matches()));
                    values.add(asText("#" + columns.size(), described.getString(2)) + " AS c" + columns.size());
                }
            }
            // The driver takes a failure in mid-stream for the end of the rows, so the result is computed first.
            statement.execute("ATTACH ':memory:' AS _wayload; CREATE TABLE _wayload.result AS " + values);
            try (ResultSet rows = statement.executeQuery("FROM _wayload.result")) {
                boolean more = rows.next();
                answering = true;
                handler.columns(columns);
                while (more && handler.row(row(rows, columns.size()))) more = rows.next();
            }
        }
    }

    private String asText(String column, String type) {
        if (handler.notation() == QueryHandler.Notation.TEXT) return column + "::VARCHAR";
        // A decimal without whole digits is cast to .5, which is no JSON.
        if (type.startsWith("DECIMAL") && type.endsWith(")"))
            return "regexp_replace(" + column + "::VARCHAR, '^(-?)[.]', '\\10.')";
        String json = "to_json(" + column + ")::VARCHAR";
        // JSON has no NaN or infinity.
        return type.equals("DOUBLE") || type.equals("FLOAT")
                ? "CASE WHEN isfinite(" + column + ") THEN " + column + "::VARCHAR END"
                : json;
    }

    private static List<@Nullable String> row(ResultSet rows, int width) throws SQLException {
        List<@Nullable String> values = new ArrayList<>(width);
        for (int column = 1; column <= width; column++) values.add(rows.getString(column));
        return values;
    }
}
