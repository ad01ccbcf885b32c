package dev.wayload.internal.arrow;

import dev.wayload.internal.format.FormatLibrary;
import dev.wayload.internal.sql.DuckDb;
import java.sql.Connection;
import java.sql.SQLException;
import org.apache.arrow.c.ArrowArrayStream;
import org.apache.arrow.c.Data;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.duckdb.DuckDBConnection;

/// Shows DuckDB the batches of a reader, as [FormatLibrary#VIEW].
public final class ArrowView {
    private ArrowView() {}

    /// Closes `reader`.
    public static <T> T show(
            Connection duck, BufferAllocator memory, ArrowReader reader, FormatLibrary.ViewWork<T> reading)
            throws SQLException {
        try (ArrowArrayStream stream = ArrowArrayStream.allocateNew(memory)) {
            Data.exportArrayStream(memory, reader, stream);
            try {
                duck.unwrap(DuckDBConnection.class).registerArrowStream(FormatLibrary.VIEW, stream);
                return reading.run();
            } finally {
                // This also ends the earlier statement, which may still hold batches.
                DuckDb.execute(duck, "DROP VIEW IF EXISTS " + FormatLibrary.VIEW);
                // DuckDB takes the stream over only when it scans it.
                if (stream.snapshot().release != 0) stream.release();
            }
        }
    }
}
