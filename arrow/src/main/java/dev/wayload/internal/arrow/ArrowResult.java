package dev.wayload.internal.arrow;

import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.duckdb.DuckDBResultSet;

/// The result of a statement, a batch of Arrow vectors at a time. They are DuckDB's memory, and are not copied.
public final class ArrowResult implements AutoCloseable {
    private final BufferAllocator memory = ArrowMemory.open();
    private final Statement statement;
    private final ArrowReader reader;
    private long rows;

    public ArrowResult(Connection duck, String select, int batchRows) throws SQLException {
        statement = duck.createStatement();
        try {
            reader = (ArrowReader)
                    statement.executeQuery(select).unwrap(DuckDBResultSet.class).arrowExportStream(memory, batchRows);
        } catch (SQLException e) {
            try (memory;
                    statement) {
                throw e;
            }
        }
    }

    /// The vectors that [#next] fills.
    public VectorSchemaRoot batch() throws IOException {
        return reader.getVectorSchemaRoot();
    }

    public boolean next() throws IOException, SQLException {
        Workers.stopIfInterrupted();
        try {
            if (!reader.loadNextBatch()) return false;
        } catch (IOException e) {
            // It is the statement that failed, and Arrow wraps its words.
            throw new SQLException(
                    String.valueOf(e.getMessage())
                            .replaceFirst("(?s)^.*?CDataJniException\\{errno=-?\\d+, message=(.*)}$", "$1"),
                    e);
        }
        rows += batch().getRowCount();
        return true;
    }

    /// How many have been handed out.
    public long rows() {
        return rows;
    }

    @Override
    public void close() throws IOException, SQLException {
        try (memory;
                statement) {
            reader.close();
        }
    }
}
