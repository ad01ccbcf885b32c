package dev.wayload.internal.lake;

import dev.wayload.CsvText;
import dev.wayload.ExportSummary;
import dev.wayload.FileCodec;
import dev.wayload.WayloadException;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.work.Failures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/// Writes the result of a user's SQL to a file.
public final class LakeExport {
    private record Written(long rows, long alteredCells) {}

    private final Path file;
    private final ExportWriter writer;
    private final CsvText csvText;

    private LakeExport(Path file, CsvText csvText, @Nullable FileCodec codec) {
        this.file = file;
        this.writer = ExportName.writer(file.toString(), codec);
        this.csvText = csvText;
    }

    public static ExportSummary run(
            LakeConnection connection, String sql, Path file, CsvText csvText, @Nullable FileCodec codec)
            throws IOException {
        return new LakeExport(file, csvText, codec).export(connection, ExportOrder.statement(sql));
    }

    private ExportSummary export(LakeConnection connection, String sql) throws IOException {
        Snapshot snapshot = Snapshot.read(connection.lake);
        try (PendingFile out = ExportFile.stage(file, connection.lake, snapshot)) {
            Written written = connection.run(sql, (duck, select) -> copy(duck, select, out.path()));
            long bytes = Files.size(out.path());
            out.commit();
            return new ExportSummary(written.rows, bytes, written.alteredCells);
        } catch (IOException e) {
            throw cannotExport(file, Failures.reason(e), e);
        }
    }

    private Written copy(Connection duck, UserSelect select, Path staged) throws SQLException {
        FormulaGuard guard = new FormulaGuard(duck, csvText);
        long rows;
        try {
            rows = writer.write(duck, writer.rows(select, guard), staged, String.valueOf(file.getFileName()));
        } catch (IOException e) {
            throw cannotExport(file, Failures.reason(e), e);
        } catch (SQLException e) {
            // A failure that names the output, such as a full disk, is no fault of the lake's or the SQL's.
            String message = DuckDb.message(e);
            String naming = "\": ";
            int place = message.indexOf(staged.toString());
            if (place < 0 || message.indexOf(naming, place) < 0) throw e;
            throw cannotExport(file, message.substring(message.indexOf(naming, place) + naming.length()), e);
        }
        return new Written(rows, guard.alteredCells());
    }

    static WayloadException cannotExport(Object file, String reason, Exception cause) {
        return new WayloadException("Cannot export to " + file + ": " + reason + ".", cause);
    }
}
