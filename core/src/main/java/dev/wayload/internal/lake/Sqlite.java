package dev.wayload.internal.lake;

import dev.wayload.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sqlite.SQLiteConfig;

/// A connection to a SQLite file, with statements as one-line calls and failures as [IOException]s.
final class Sqlite implements Closeable {
    private static final int BUSY_TIMEOUT_MILLIS = 120_000;

    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    interface RowMapper<T> {
        T map(ResultSet row) throws SQLException;
    }

    Sqlite(Path file) throws IOException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_TIMEOUT_MILLIS);
        config.setGetGeneratedKeys(false);
        config.enforceForeignKeys(true);
        // A rollback journal leaves the catalog whole in one file, which a reader needs no write access to open.
        config.setJournalMode(SQLiteConfig.JournalMode.TRUNCATE);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        try {
            connection = config.createConnection("jdbc:sqlite:" + file.toUri());
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    void update(String sql, Object... arguments) throws IOException {
        try {
            prepare(sql, arguments).executeUpdate();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    <T> List<T> query(String sql, RowMapper<T> mapper, Object... arguments) throws IOException {
        try (ResultSet rows = prepare(sql, arguments).executeQuery()) {
            List<T> mapped = new ArrayList<>();
            while (rows.next()) mapped.add(mapper.map(rows));
            return mapped;
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    int number(String sql, Object... arguments) throws IOException {
        return query(sql, row -> row.getInt(1), arguments).getFirst();
    }

    /// After a failure the connection must be closed, which rolls back.
    <T> T inTransaction(Workers.Work<T> work) throws IOException {
        update("BEGIN");
        T result = work.call();
        update("COMMIT");
        return result;
    }

    private PreparedStatement prepare(String sql, Object[] arguments) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < arguments.length; i++) statement.setObject(i + 1, arguments[i]);
        return statement;
    }

    private static IOException failure(SQLException cause) {
        return new IOException("its catalog reports " + cause.getMessage(), cause);
    }

    @Override
    public void close() throws IOException {
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure(e);
        }
    }
}
