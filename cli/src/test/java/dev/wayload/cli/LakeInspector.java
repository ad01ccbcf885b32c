package dev.wayload.cli;

import dev.wayload.internal.sql.DuckDb;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// Reads a lake's folders with DuckDB, and never its catalog.
final class LakeInspector implements Inspector {
    private final TestLake lake;

    LakeInspector(Path temp) {
        lake = new TestLake(temp);
    }

    @Override
    public String address() {
        return lake.folder().toString();
    }

    /// The column `filename` is added.
    @Override
    public List<Map<String, String>> rows(String table) {
        List<Map<String, String>> rows = new ArrayList<>();
        if (lake.files(table).isEmpty()) return rows;
        String sql = "SELECT COLUMNS(*)::VARCHAR FROM read_parquet('"
                + lake.folder().resolve(table) + "/**/*.parquet', union_by_name = true, filename = true)";
        try (Connection duck = DuckDb.open();
                Statement statement = duck.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            while (result.next()) {
                Map<String, String> row = new HashMap<>();
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    String value = result.getString(column);
                    if (value != null) row.put(result.getMetaData().getColumnLabel(column), value);
                }
                rows.add(row);
            }
            return rows;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void deleteRow(String table, int id) {
        try {
            for (Map<String, String> row : rows(table)) {
                if (row.get("id").equals(Integer.toString(id))) Files.delete(Path.of(row.get("filename")));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
