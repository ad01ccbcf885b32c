package dev.wayload.internal.sql;

import dev.wayload.WayloadException;
import java.io.Closeable;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/// A DuckDB that is opened when it is first needed. Each thread that asks has a session to itself.
public final class SqlEngine implements Closeable {
    private final Map<Thread, SqlSession> sessions = new ConcurrentHashMap<>();
    private final List<Connection> connections = new ArrayList<>();

    private final Opener opener;

    public interface Opener {
        Connection open() throws SQLException;
    }

    /// One for a run's batches. It has no threads of its own: each query runs on the thread that asks.
    public SqlEngine() {
        this(DuckDb::openForBatches);
    }

    SqlEngine(Opener opener) {
        this.opener = opener;
    }

    public SqlSession session() {
        SqlSession session = sessions.get(Thread.currentThread());
        return session != null ? session : newSession();
    }

    private synchronized SqlSession newSession() {
        try {
            connections.add(connections.isEmpty() ? opener.open() : DuckDb.duplicate(connections.getFirst()));
            SqlSession session = new SqlSession(connections.getLast());
            sessions.put(Thread.currentThread(), session);
            return session;
        } catch (SQLException e) {
            throw new WayloadException("Cannot start DuckDB: " + DuckDb.message(e), e);
        }
    }

    @Override
    public synchronized void close() throws IOException {
        try {
            while (!connections.isEmpty()) connections.removeLast().close();
        } catch (SQLException e) {
            throw new IOException(DuckDb.message(e), e);
        }
    }
}
