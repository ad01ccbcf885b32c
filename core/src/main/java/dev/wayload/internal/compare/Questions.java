package dev.wayload.internal.compare;

import dev.wayload.Comparison;
import dev.wayload.internal.format.FormatLibrary;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.SequencedMap;

/// What every file is asked.
///
/// @param types the columns of the rows, with their SQL types
/// @param checksum covers every value; it is not timed
record Questions(SequencedMap<String, String> types, Question full, Question twelfth, Question checksum) {
    static final String TABLE = "data";
    /// A row's place in its table, from 0. A column named `rowid` would hide DuckDB's own.
    static final String PLACE = "row_number() OVER () - 1";

    /// @param sql over [#TABLE]
    /// @param rows how many it takes in
    /// @param answer what the rows themselves give
    record Question(String sql, FormatLibrary.Need need, long rows, List<List<String>> answer) {
        Comparison.Query shown() {
            return new Comparison.Query(sql, rows);
        }
    }

    /// A short result as text, with the word NULL for none.
    static List<List<String>> ask(Connection duck, String sql) throws SQLException {
        List<List<String>> rows = new ArrayList<>();
        try (Statement statement = duck.createStatement();
                ResultSet result =
                        statement.executeQuery("SELECT coalesce(COLUMNS(*)::VARCHAR, 'NULL') FROM (" + sql + ")")) {
            while (result.next()) {
                List<String> row = new ArrayList<>();
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++)
                    row.add(result.getString(column));
                rows.add(row);
            }
        }
        return rows;
    }
}
