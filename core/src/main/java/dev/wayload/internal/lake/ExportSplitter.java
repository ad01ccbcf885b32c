package dev.wayload.internal.lake;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.wayload.CsvText;
import dev.wayload.FileCodec;
import dev.wayload.SplitExport;
import dev.wayload.UsageException;
import dev.wayload.internal.recipe.Spelling;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.work.Failures;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/// Writes a file for each combination of some columns of a result.
///
/// The rows are sorted once, by those columns and then as they came, into a table that DuckDB spills as it needs. Each
/// file is then a range of that table, so only a file for each core is ever open.
public final class ExportSplitter implements LakeConnection.Job<SplitExport.Summary> {
    private static final int FILES_AT_A_TIME = 4096;
    private static final String PLACE = "_wayload_place";

    private record Part(String path, long firstPlace, long rows) {}

    private final ExportPattern pattern;
    private final ExportWriter writer;
    private final CsvText csvText;
    private final Snapshot snapshot;
    private final ExportFolder folder;
    private final Workers workers;

    private ExportSplitter(
            ExportPattern pattern,
            ExportWriter writer,
            CsvText csvText,
            Snapshot snapshot,
            ExportFolder folder,
            Workers workers) {
        this.pattern = pattern;
        this.writer = writer;
        this.csvText = csvText;
        this.snapshot = snapshot;
        this.folder = folder;
        this.workers = workers;
    }

    public static SplitExport.Summary run(
            LakeConnection connection,
            String sql,
            List<String> columns,
            String out,
            CsvText csvText,
            @Nullable FileCodec codec)
            throws IOException {
        ExportPattern pattern = ExportPattern.of(out, columns, codec);
        ExportWriter writer = ExportName.writer(pattern.rest(), codec);
        Snapshot snapshot = Snapshot.read(connection.lake);
        try (ExportFolder folder = ExportFolder.stage(pattern.folder(), connection.lake, snapshot);
                Workers workers = new Workers(Runtime.getRuntime().availableProcessors())) {
            SplitExport.Summary written = connection.run(
                    ExportOrder.statement(sql),
                    new ExportSplitter(pattern, writer, csvText, snapshot, folder, workers));
            return new SplitExport.Summary(
                    written.files(), written.rows(), folder.commit(workers), written.alteredCells());
        } catch (IOException e) {
            throw LakeExport.cannotExport(out, Failures.reason(e), e);
        } catch (UncheckedIOException e) {
            throw LakeExport.cannotExport(out, Failures.reason(requireNonNull(e.getCause())), e);
        }
    }

    @Override
    public SplitExport.Summary run(Connection duck, UserSelect select) throws SQLException {
        FormulaGuard guard = new FormulaGuard(duck, csvText);
        arrange(duck, select, guard);
        long files = 0;
        long rows = 0;
        try {
            folder.clear();
            for (List<Part> parts = parts(duck, 0, 0); !parts.isEmpty(); parts = parts(duck, files, rows)) {
                files += parts.size();
                write(duck, parts);
                rows = parts.getLast().firstPlace + parts.getLast().rows - 1;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new SplitExport.Summary(files, rows, 0, guard.alteredCells());
    }

    /// Fills `_wayload.rows` with what is to be written, and `_wayload.parts` with each file's rows and values.
    private void arrange(Connection duck, UserSelect select, FormulaGuard guard) throws SQLException {
        List<String> keys =
                pattern.columns().stream().map(name -> required(select, name)).toList();
        StringJoiner order = new StringJoiner(", ", " ORDER BY ", ", rowid");
        keys.forEach(order::add);
        for (String name : ExportOrder.of(duck, select, snapshot))
            find(select, name).ifPresent(order::add);
        UserSelect sorted = new UserSelect("FROM _wayload.result" + order, select.columns());
        String byKeys = String.join(", ", keys);
        DuckDb.execute(
                duck,
                "CREATE SCHEMA _wayload; CREATE TABLE _wayload.result AS "
                        + select.selectEach(column -> column.value() + " AS " + alias(column)));
        DuckDb.execute(
                duck,
                "CREATE TABLE _wayload.parts AS SELECT count(*), "
                        + keys.stream().map(key -> key + "::VARCHAR").collect(joining(", "))
                        + " FROM _wayload.result GROUP BY " + byKeys + " ORDER BY " + byKeys);
        DuckDb.execute(
                duck,
                "CREATE TABLE _wayload.rows AS SELECT row_number() OVER () AS " + PLACE + ", * FROM ("
                        + writer.rows(sorted, guard) + "); DROP TABLE _wayload.result");
    }

    /// Columns are renamed, since one called `rowid` would hide the order in which the rows came.
    private static String alias(UserSelect.Column column) {
        return Sql.name(column.value());
    }

    private static Optional<String> find(UserSelect select, String name) {
        return select.columns().stream()
                .filter(column -> column.name().equalsIgnoreCase(name))
                .findFirst()
                .map(ExportSplitter::alias);
    }

    private static String required(UserSelect select, String name) {
        List<String> names =
                select.columns().stream().map(UserSelect.Column::name).toList();
        return find(select, name)
                .orElseThrow(() -> new UsageException(
                        "The result has no column '" + name + "' to split by. " + Spelling.suggest(name, names)));
    }

    private List<Part> parts(Connection duck, long filesBefore, long rowsBefore) throws SQLException {
        List<Part> parts = new ArrayList<>();
        try (Statement statement = duck.createStatement();
                ResultSet found = statement.executeQuery("FROM _wayload.parts WHERE rowid >= " + filesBefore
                        + " AND rowid < " + (filesBefore + FILES_AT_A_TIME))) {
            for (long place = rowsBefore + 1; found.next(); place += parts.getLast().rows) {
                List<@Nullable String> values = new ArrayList<>();
                for (int key = 0; key < pattern.columns().size(); key++) values.add(found.getString(key + 2));
                parts.add(new Part(pattern.path(values), place, found.getLong(1)));
            }
        }
        return parts;
    }

    private void write(Connection duck, List<Part> parts) throws IOException {
        int lanes = workers.count();
        workers.forEach(lanes, lanes, lane -> {
            try (Connection own = DuckDb.duplicate(duck)) {
                for (int i = lane; i < parts.size(); i += lanes) write(own, parts.get(i));
            } catch (SQLException e) {
                throw new IOException(DuckDb.message(e), e);
            }
        });
    }

    private void write(Connection duck, Part part) throws IOException, SQLException {
        Workers.stopIfInterrupted();
        String rows = "SELECT * EXCLUDE (" + PLACE + ") FROM _wayload.rows WHERE " + PLACE + " >= " + part.firstPlace
                + " AND " + PLACE + " < " + (part.firstPlace + part.rows);
        Path file = folder.create(part.path);
        if (writer.write(duck, rows, file, String.valueOf(file.getFileName())) != part.rows)
            throw new IOException(part.path + " did not get all of its rows");
    }
}
