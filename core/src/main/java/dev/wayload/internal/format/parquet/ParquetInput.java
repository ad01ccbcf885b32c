package dev.wayload.internal.format.parquet;

import dev.wayload.internal.input.DamagedInputException;
import dev.wayload.internal.input.Member;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.sql.SqlSession;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/// A Parquet file on disk, with what its footer says.
///
/// @param fields with nested ones taken out of their structs, and also the structs themselves
/// @param rowBytes roughly what a row takes once it is decompressed
/// @param origin the format in which the user has it, for messages
public record ParquetInput(Path file, Member member, String origin, List<Field> fields, long rows, long rowBytes) {
    /// A column, or a field of a struct.
    ///
    /// @param name its path, as in `position/lat`
    /// @param sql what selects it
    public record Field(String name, String sql, String type) {
        /// Some writers store text as plain bytes. Those that are not UTF-8 are given with DuckDB's escapes.
        private Field asText() {
            return new Field(name, "coalesce(try(decode(" + sql + ")), " + sql + "::VARCHAR)", "VARCHAR");
        }
    }

    /// Rows that can be decoded apart from the others.
    public record Slice(ParquetInput input, long firstRow, int rows) {
        String from() {
            return rowsOf(input.file, firstRow, rows);
        }
    }

    private static final int MAX_SLICE_ROWS = 1 << 17;

    public static ParquetInput open(Path file, Member member, SqlSession sql) throws DamagedInputException {
        return open(file, member, "Parquet", sql);
    }

    static ParquetInput open(Path file, Member member, String origin, SqlSession sql) throws DamagedInputException {
        ParquetInput unread = new ParquetInput(file, member, origin, List.of(), 0, 0);
        long[] totals = new long[2];
        try {
            List<Field> fields = new ArrayList<>();
            unread.addFields(sql, "", "source", fields);
            sql.query(
                    "SELECT sum(rows)::BIGINT, max(bytes // greatest(rows, 1))::BIGINT FROM (SELECT any_value(row_group_num_rows) AS rows,"
                            + " sum(total_uncompressed_size) AS bytes FROM parquet_metadata(" + literal(file)
                            + ") GROUP BY row_group_id)",
                    1,
                    chunk -> Arrays.setAll(totals, column -> chunk.number(column, 0)));
            return new ParquetInput(file, member, origin, fields, totals[0], totals[1]);
        } catch (SQLException e) {
            throw unread.damaged(e);
        }
    }

    private void addFields(SqlSession sql, String prefix, String parent, List<Field> found) throws SQLException {
        String select = prefix.isEmpty() ? "SELECT *" : "SELECT unnest(" + parent + ")";
        for (Map.Entry<String, String> column :
                sql.describe(select + from(file), List.of()).entrySet()) {
            String type = column.getValue();
            Field field = new Field(prefix + column.getKey(), parent + "." + Sql.name(column.getKey()), type);
            if (field.name.equalsIgnoreCase("file_row_number"))
                throw new SQLException("a column is named file_row_number, which is taken");
            found.add(type.equals("BLOB") ? field.asText() : field);
            if (type.startsWith("STRUCT") && type.endsWith(")")) addFields(sql, field.name + "/", field.sql, found);
        }
    }

    /// Slices whose values take about `bytes`.
    public List<Slice> slices(long bytes) {
        int size = Math.clamp(bytes / (rowBytes + (long) Long.BYTES * fields.size()), 1, MAX_SLICE_ROWS);
        List<Slice> slices = new ArrayList<>();
        for (long first = 0; first < rows; first += size)
            slices.add(new Slice(this, first, (int) Math.min(size, rows - first)));
        return slices;
    }

    /// The SQL from `FROM` on for some rows of a file. DuckDB skips the row groups and pages that lie outside them.
    public static String rowsOf(Path file, long firstRow, int rows) {
        return from(file) + " WHERE file_row_number >= " + firstRow + " AND file_row_number < " + (firstRow + rows);
    }

    private static String from(Path file) {
        return " FROM read_parquet(" + literal(file) + ", hive_partitioning = false) AS source";
    }

    /// DuckDB takes a path for a glob.
    public static String literal(Path file) {
        return Sql.literal(file.toString().replaceAll("[*?\\[]", "[$0]"));
    }

    DamagedInputException damaged(SQLException failure) {
        return damaged(file, member, origin, DuckDb.message(failure));
    }

    static DamagedInputException damaged(Path file, Member member, String origin, String message) {
        String reason = message.replace(file.toString(), member.name())
                .lines()
                .findFirst()
                .orElse("");
        return new DamagedInputException(
                member.name() + " is cut off, damaged or not " + origin + ": " + reason + ". Fetch or write it again.");
    }
}
