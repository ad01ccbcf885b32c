package dev.wayload.internal.lake;

import dev.wayload.QueryHandler;
import dev.wayload.TargetStatus;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.store.RecipeHistory;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One connection to DuckDB, and one committed state of a lake.
public final class LakeSession {
    private static final String RESULT = "_wayload.result";

    private final Connection duck;
    private final List<TableFiles> tables;
    final Snapshot snapshot;
    private List<QueryHandler.ResultColumn> columns = List.of();

    /// Once some of a result has been handed out, the work cannot be started again.
    boolean answering;

    LakeSession(Connection duck, Snapshot snapshot, Storage storage) {
        this.duck = duck;
        this.snapshot = snapshot;
        tables = TableFiles.of(snapshot, storage);
    }

    public Connection duck() {
        return duck;
    }

    public RecipeHistory recipes() {
        return snapshot.recipes();
    }

    public TargetStatus status() {
        return snapshot.status();
    }

    public List<TableFiles> tables() {
        return tables;
    }

    public TableFiles table(String name) {
        return tables.stream()
                .filter(table -> table.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /// Keeps a statement's rows as a table, for later statements.
    public void store(String name, String sql) throws SQLException {
        DuckDb.execute(duck, "CREATE OR REPLACE TABLE " + name + " AS " + sql);
    }

    /// The first column of a short result without NULLs, as text.
    public List<String> values(String sql) throws SQLException {
        List<String> values = new ArrayList<>();
        // As one row it cannot fail in mid-stream.
        try (Statement statement = duck.createStatement();
                ResultSet row = statement.executeQuery("SELECT coalesce(list(#1::VARCHAR), []) FROM (" + sql + ")")) {
            row.next();
            for (Object value : (Object[]) row.getArray(1).getArray()) values.add((String) value);
        }
        return values;
    }

    /// Works out the result for [#answer], and returns its number of rows.
    public long compute(String sql, QueryHandler.Notation notation) throws SQLException {
        return compute(UserSelect.describe(duck, sql), notation);
    }

    /// The driver takes a failure in mid-stream for the end of the rows, so a result is computed before it is read.
    /// DuckDB itself turns values into text, so they read as they do in its own tools.
    long compute(UserSelect select, QueryHandler.Notation notation) throws SQLException {
        columns = select.columns().stream().map(UserSelect.Column::shown).toList();
        DuckDb.execute(duck, "ATTACH IF NOT EXISTS ':memory:' AS _wayload");
        store(
                RESULT,
                select.selectEach(column -> column.named(
                        notation == QueryHandler.Notation.TEXT
                                ? column.value() + "::VARCHAR"
                                : JsonSql.value(column))));
        return Long.parseLong(values("SELECT count(*) FROM " + RESULT).getFirst());
    }

    /// Hands the computed result to a handler, row by row.
    public void answer(QueryHandler handler) throws SQLException {
        try (Statement statement = duck.createStatement();
                ResultSet rows = statement.executeQuery("FROM " + RESULT)) {
            boolean more = rows.next();
            answering = true;
            handler.columns(columns);
            while (more && handler.row(row(rows))) more = rows.next();
        }
    }

    private List<@Nullable String> row(ResultSet rows) throws SQLException {
        List<@Nullable String> values = new ArrayList<>(columns.size());
        for (int column = 1; column <= columns.size(); column++) values.add(rows.getString(column));
        return values;
    }
}
