package dev.wayload.bench;

import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/// The judge of a selective read: DuckDB reading every row of a table's files, with no help from Wayload.
///
/// @param columns those that are compared
record FullScan(Path table, String columns) {
    /// Returns the number of rows that meet `condition`, if `csv` has exactly these.
    long requireSameRows(Path csv, String condition) {
        String expected =
                "SET disabled_optimizers = 'filter_pushdown'; CREATE TABLE expected AS SELECT %s FROM %s WHERE %s;"
                        .formatted(columns, files(table), condition);
        // The insert gives the text the table's types.
        String found =
                "CREATE TABLE found AS FROM expected LIMIT 0; INSERT INTO found SELECT %s FROM read_csv(%s, all_varchar = true);"
                        .formatted(columns, Sql.literal(csv.toString()));
        long[] rows = numbers(expected + found + """
                SELECT (SELECT count(*) FROM expected),
                    (SELECT count(*) FROM (FROM expected EXCEPT ALL FROM found)),
                    (SELECT count(*) FROM (FROM found EXCEPT ALL FROM expected))""");
        if (rows[0] == 0 || rows[1] != 0 || rows[2] != 0) {
            throw new RaceException(
                    "A full scan finds %s rows where %s. The selection lacks %s of them, and has %s others."
                            .formatted(rows[0], condition, rows[1], rows[2]));
        }
        return rows[0];
    }

    long rows() {
        return numbers("SELECT sum(num_rows) FROM parquet_file_metadata(" + files(table) + ")")[0];
    }

    /// All Parquet files in and below `folder`, for a `FROM`.
    static String files(Path folder) {
        return Sql.literal(folder + "/**/*.parquet");
    }

    private static long[] numbers(String sql) {
        try (Connection duck = DuckDb.open();
                Statement statement = duck.createStatement();
                ResultSet row = statement.executeQuery(sql)) {
            row.next();
            long[] numbers = new long[row.getMetaData().getColumnCount()];
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = row.getLong(i + 1);
            }
            return numbers;
        } catch (SQLException e) {
            throw new RaceException(DuckDb.message(e));
        }
    }
}
