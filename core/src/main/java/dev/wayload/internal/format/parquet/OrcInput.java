package dev.wayload.internal.format.parquet;

import dev.wayload.FileFormat;
import dev.wayload.internal.format.FormatLibrary;
import dev.wayload.internal.input.DamagedInputException;
import dev.wayload.internal.input.Member;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.sql.SqlSession;
import dev.wayload.internal.work.Failures;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;

/// Opens an ORC file by way of a Parquet copy, so that both formats have the same matching, conversions and rejects.
public final class OrcInput {
    private static final String ORIGIN = "ORC";

    private OrcInput() {}

    /// Converts the whole file.
    ///
    /// @param copy where the Parquet goes; the caller deletes it
    public static ParquetInput open(Path file, Path copy, Member member, SqlSession sql) throws DamagedInputException {
        convert(file, copy, member, "");
        return ParquetInput.open(copy, member, ORIGIN, sql);
    }

    /// Only the fields and their types.
    public static ParquetInput openWithoutRows(Path file, Path copy, Member member, SqlSession sql)
            throws DamagedInputException {
        convert(file, copy, member, " LIMIT 0");
        return ParquetInput.open(copy, member, ORIGIN, sql);
    }

    private static void convert(Path file, Path copy, Member member, String limit) throws DamagedInputException {
        FormatLibrary library = FormatLibrary.of(FileFormat.ORC);
        try (Connection duck = DuckDb.open()) {
            // Other inputs use the other cores, and one thread holds only one row group.
            DuckDb.execute(duck, "SET threads = 1");
            library.read(duck, file, FormatLibrary.Need.ALL, () -> {
                DuckDb.execute(
                        duck,
                        "COPY (FROM " + FormatLibrary.VIEW + limit + ") TO "
                                + Sql.literal(copy.toAbsolutePath().toString())
                                + " (FORMAT parquet, COMPRESSION snappy, ROW_GROUP_SIZE 32768, USE_TMP_FILE false)");
                return copy;
            });
        } catch (InterruptedIOException e) {
            throw new UncheckedIOException(e);
        } catch (IOException e) {
            throw ParquetInput.damaged(file, member, ORIGIN, Failures.reason(e));
        } catch (SQLException e) {
            String message = DuckDb.message(e);
            // DuckDB touches only the copy, so that is the disk's failure and not the input's.
            if (message.startsWith("IO Error")) throw new UncheckedIOException(new IOException(message, e));
            throw ParquetInput.damaged(file, member, ORIGIN, message);
        }
    }
}
