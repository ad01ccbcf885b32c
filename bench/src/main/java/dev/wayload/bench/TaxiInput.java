package dev.wayload.bench;

import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import dev.wayload.samples.TaxiMonth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;

/// The kinds of file that the `taxi` race reads.
enum TaxiInput {
    GZIP(".csv.gz"),
    CSV(".csv"),
    PARQUET(".parquet");

    final String suffix;

    TaxiInput(String suffix) {
        this.suffix = suffix;
    }

    /// Writes the month into `folder`, and returns its file.
    Path write(TaxiMonth month, Path folder) throws IOException {
        return switch (this) {
            case GZIP -> month.writeGzip(folder);
            case CSV -> month.writeCsv(folder);
            case PARQUET -> convert(month.writeCsv(folder), folder.resolve(month.name() + suffix));
        };
    }

    private static Path convert(Path csv, Path parquet) throws IOException {
        try (Connection duck = DuckDb.open()) {
            DuckDb.execute(
                    duck,
                    "COPY (FROM " + TaxiField.duckDbCsv(csv, kind -> kind.published) + ") TO "
                            + Sql.literal(parquet.toString()) + " (COMPRESSION zstd)");
        } catch (SQLException e) {
            throw new IOException(e);
        }
        Files.delete(csv);
        return parquet;
    }
}
