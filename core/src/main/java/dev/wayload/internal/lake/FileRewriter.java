package dev.wayload.internal.lake;

import static java.util.stream.Collectors.joining;

import dev.wayload.WayloadException;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.store.RecipeHistory;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Takes some inputs' rows out of files that they share with others. Only small inputs share files, so this is brief.
final class FileRewriter {
    private static final int BATCH_ROWS = 1 << 14;

    private FileRewriter() {}

    /// Stages the rows of `files` that belong to other inputs than `dropped`.
    static List<StagedFile> keepOthers(
            Collection<DataFile> files, Set<Integer> dropped, LakeWriter lake, Workers workers) throws IOException {
        List<DataFile> shared = new ArrayList<>();
        for (DataFile file : files) if (!dropped.containsAll(file.rowsByInput().keySet())) shared.add(file);
        if (shared.isEmpty()) return List.of();
        RecipeHistory recipes = lake.catalog().history();
        List<StagedFile> staged = new ArrayList<>();
        try (Connection duck = DuckDb.open()) {
            for (DataFile file : shared) {
                // Rewriting would give damaged rows a fresh checksum.
                String damage = LakeVerifier.damage(file, lake.storage());
                if (damage != null)
                    throw new WayloadException(damage + " Other inputs share it: unload them too, by the numbers "
                            + file.rowsByInput().keySet() + ".");
                TableSchema schema = Snapshot.schema(recipes.recipe(file.recipeVersion()), file.table());
                TableSchema stored = schema.withInputColumn();
                List<Batch> batches =
                        read(duck, stored, TableScan.of(schema, List.of(file), lake.storage()), dropped, file.rows());
                try (TableStager stager = new TableStager(stored, file.recipeVersion(), lake.staging())) {
                    stager.write(new SortedRows(stored, batches, workers));
                    staged.addAll(stager.finish());
                }
            }
        } catch (SQLException e) {
            throw new IOException(DuckDb.message(e), e);
        }
        return staged;
    }

    private static List<Batch> read(
            Connection duck, TableSchema schema, String scan, Set<Integer> dropped, long fileRows) throws SQLException {
        int width = schema.fields().size();
        String values = schema.fields().stream().map(FileRewriter::asHeld).collect(joining(", "));
        List<Batch> batches = new ArrayList<>();
        CellGrid grid = new CellGrid(width);
        try (Statement statement = duck.createStatement();
                ResultSet rows = statement.executeQuery("SELECT " + values + " FROM (" + scan + ")")) {
            for (long left = fileRows; left > 0; left--) {
                // The driver takes a failure in mid-stream for the end of the rows.
                if (!rows.next()) throw new SQLException("a file that other inputs share could not be read to its end");
                if (dropped.contains(rows.getInt(width))) continue;
                int row = grid.addRow();
                for (int column = 0; column < width; column++) put(grid, row, column, rows.getObject(column + 1));
                if (grid.rows() == BATCH_ROWS) batches.add(grid.takeBatch());
            }
        }
        if (grid.rows() > 0) batches.add(grid.takeBatch());
        return batches;
    }

    /// Turns dates and timestamps into the numbers that a batch holds.
    private static String asHeld(TableSchema.Field field) {
        String column = Sql.name(field.name());
        return switch (field.type().kind()) {
            case DATE -> column + " - DATE '1970-01-01'";
            case TIMESTAMP -> "epoch_us(" + column + ")" + (field.type().storedScale() == 3 ? " // 1000" : "");
            default -> column;
        };
    }

    private static void put(CellGrid grid, int row, int column, @Nullable Object value) {
        switch (value) {
            case null -> {}
            case String text -> grid.setText(row, column, text);
            case Boolean flag -> grid.setNumber(row, column, flag ? 1 : 0);
            case Float number -> grid.setNumber(row, column, Float.floatToRawIntBits(number));
            case Double number -> grid.setNumber(row, column, Double.doubleToRawLongBits(number));
            case BigDecimal number ->
                grid.setNumber(row, column, number.unscaledValue().longValue());
            default -> grid.setNumber(row, column, ((Number) value).longValue());
        }
    }
}
