package dev.wayload.internal.step;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.RowHashes;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.RowProblems;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.SqlSession;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Finds the rows of a batch for which one formula fails. TRY finds most of them in one query. It lets some failures
/// through, such as an unknown time zone, and those are found by computing ever fewer rows.
final class FailingRows {
    /// DuckDB's own words for a failure cost a query for each row, so only a batch's first ones get them.
    private static final int MAX_EXPLAINED_ROWS = 100;
    private static final int MAX_SHOWN_CHARS = 60;
    /// So few rows are tried singly, since halving them takes more queries where many fail.
    private static final int FEW_ROWS = 16;

    private final Formula formula;
    private final String sql;
    private final Batch batch;
    private final SqlSession session;
    private final int[] usedColumns;
    private final RowProblems problems = new RowProblems();
    private final Map<String, String> causes = new HashMap<>();

    /// @param sql computes the formula, and is what has just failed in `session`
    FailingRows(Formula formula, String sql, Batch batch, SqlSession session) {
        this.formula = formula;
        this.sql = sql;
        this.batch = batch;
        this.session = session;
        usedColumns = session.usedColumns();
    }

    RowProblems find() throws SQLException {
        for (int row : caughtByTry()) {
            String failure = failure(row);
            if (causes.size() < MAX_EXPLAINED_ROWS) causes.computeIfAbsent(failure, _ -> cause(errorOf(row)));
            problems.add(row, failure + causes.getOrDefault(failure, "") + ".");
        }
        int[] others = IntStream.range(0, batch.rows())
                .filter(row -> problems.of(row) == null)
                .toArray();
        if (others.length > 0 && errorOf(others) != null) searchOncePerValue(others);
        return problems;
    }

    private List<Integer> caughtByTry() {
        List<Integer> failing = new ArrayList<>();
        String probe = "SELECT (" + formula.fails() + ")::BIGINT FROM " + Formula.BATCH;
        try {
            session.query(probe, formula.visible(), batch, chunk -> {
                for (int row = 0; row < chunk.rows(); row++)
                    if (chunk.number(0, row) != 0) failing.add(chunk.firstRow() + row);
            });
        } catch (SQLException _) {
            // The search finds the rest.
        }
        return failing;
    }

    /// Rows that agree in the columns which the formula uses fail alike.
    private void searchOncePerValue(int[] rows) throws SQLException {
        List<ColumnType> types = Arrays.stream(usedColumns)
                .mapToObj(column -> formula.visible().get(column).type())
                .toList();
        long[] hashes = RowHashes.of(batch, usedColumns, types).high();
        Map<Long, Integer> firstRows = new HashMap<>();
        for (int row : rows) firstRows.putIfAbsent(hashes[row], row);
        search(firstRows.values().stream().mapToInt(row -> row).sorted().toArray());
        for (int row : rows) {
            String problem = problems.of(firstRows.getOrDefault(hashes[row], row));
            if (problem != null) problems.add(row, problem);
        }
    }

    private void search(int[] rows) throws SQLException {
        SQLException error = errorOf(rows);
        if (error == null) return;
        if (DuckDb.isOfTheMachine(error)) throw error;
        if (rows.length == 1) {
            problems.add(rows[0], failure(rows[0]) + cause(error) + ".");
            return;
        }
        int step = rows.length <= FEW_ROWS ? 1 : Math.ceilDiv(rows.length, 2);
        for (int from = 0; from < rows.length; from += step)
            search(Arrays.copyOfRange(rows, from, Math.min(rows.length, from + step)));
    }

    private @Nullable SQLException errorOf(int... rows) {
        try {
            session.query(sql, formula.visible(), batch.select(rows), _ -> {});
            return null;
        } catch (SQLException e) {
            return e;
        }
    }

    private String failure(int row) {
        StringJoiner values = new StringJoiner(", ", " where ", "").setEmptyValue("");
        for (int column : usedColumns) {
            TableSchema.Field field = formula.visible().get(column);
            String text = batch.column(column).text(field.type(), row);
            if (text != null && text.length() > MAX_SHOWN_CHARS) text = text.substring(0, MAX_SHOWN_CHARS) + "...";
            values.add(field.name() + " is " + (text == null ? "NULL" : "'" + text + "'"));
        }
        String what = formula.isFilter()
                ? "the filter " + formula.expression()
                : formula.column().name();
        return "Cannot compute " + what + values;
    }

    private static String cause(@Nullable SQLException error) {
        if (error == null) return "";
        return ": " + DuckDb.message(error).lines().findFirst().orElse("").replaceFirst("[.!]$", "");
    }
}
