package dev.wayload.testing;

import dev.wayload.internal.sql.DuckDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;

/// Parquet as another program writes it.
public final class ParquetFiles {
    private ParquetFiles() {}

    /// Has DuckDB write a query's result, in row groups of about 2,000, and returns `file`.
    public static Path write(Path file, String query) {
        try (Connection duck = DuckDb.open()) {
            Files.createDirectories(file.getParent());
            DuckDb.execute(duck, "COPY (" + query + ") TO '" + file + "' (FORMAT parquet, ROW_GROUP_SIZE 2048)");
            return file;
        } catch (IOException | SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
