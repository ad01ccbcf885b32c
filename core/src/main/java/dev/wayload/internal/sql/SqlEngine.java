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

/// The DuckDB of one run, opened when it is first needed. It has no threads of its own: each query runs on the thread
/// that asks, which has a session to itself.
public final class SqlEngine implements Closeable {
    private final Map<Thread, SqlSession> sessions = new ConcurrentHashMap<>();
    private final List<Connection> connections = new ArrayList<>();

    public SqlSession session() {
        SqlSession session = sessions.get(Thread.currentThread());
        return session != null ? session : newSession();
    }

    private synchronized SqlSession newSession() {
        try {
            connections.add(connections.isEmpty() ? DuckDb.openForBatches() : DuckDb.duplicate(connections.getFirst()));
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
