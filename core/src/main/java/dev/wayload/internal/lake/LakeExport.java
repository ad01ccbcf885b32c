package dev.wayload.internal.lake;

import dev.wayload.CsvText;
import dev.wayload.ExportSummary;
import dev.wayload.WayloadException;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.work.Failures;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;

/// Has DuckDB write the result of a user's SQL to a file.
public final class LakeExport {
    private record Written(long rows, long alteredCells) {}

    private final Path file;
    private final ExportFormat.Choice choice;
    private final CsvText csvText;

    private LakeExport(Path file, CsvText csvText) {
        this.file = file;
        this.choice = ExportFormat.of(file);
        this.csvText = csvText;
    }

    public static ExportSummary run(LakeConnection connection, String sql, Path file, CsvText csvText)
            throws IOException {
        return new LakeExport(file, csvText).export(connection, ExportOrder.statement(sql));
    }

    private ExportSummary export(LakeConnection connection, String sql) throws IOException {
        Snapshot snapshot = Snapshot.read(connection.lake);
        try (ExportFile out = ExportFile.stage(file, connection.lake, snapshot)) {
            Written written = connection.run(sql, (duck, select) -> copy(duck, select, out.staged()));
            return new ExportSummary(written.rows, out.commit(), written.alteredCells);
        } catch (IOException e) {
            throw cannotExport(file, Failures.reason(e), e);
        }
    }

    private Written copy(Connection duck, UserSelect select, Path staged) throws SQLException {
        FormulaGuard guard = new FormulaGuard(duck, csvText);
        long rows;
        try {
            rows = choice.copy(duck, choice.format().rows(select, guard), staged);
        } catch (SQLException e) {
            // A failure that names the output, such as a full disk, is no fault of the lake's or the SQL's.
            String message = DuckDb.message(e);
            String naming = staged + "\": ";
            if (!message.contains(naming)) throw e;
            throw cannotExport(file, message.substring(message.indexOf(naming) + naming.length()), e);
        }
        return new Written(rows, guard.alteredCells());
    }

    static WayloadException cannotExport(Object file, String reason, Exception cause) {
        return new WayloadException("Cannot export to " + file + ": " + reason + ".", cause);
    }
}
