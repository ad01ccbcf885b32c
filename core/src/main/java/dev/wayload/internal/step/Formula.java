package dev.wayload.internal.step;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.ColumnRecipe;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.sql.Conversion;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.sql.SqlSession;
import java.sql.SQLException;
import java.util.List;

/// A `derive` or `filter` that DuckDB has checked.
///
/// @param visible the columns that it can use
/// @param column what takes its result
/// @param place that column's index, or -1 for a filter
/// @param sqlType the type of its result
record Formula(
        Step.Expression expression, List<TableSchema.Field> visible, ColumnRecipe column, int place, String sqlType) {
    static final String BATCH = SqlSession.BATCH + "()";

    static Formula check(
            Step.Expression expression,
            List<TableSchema.Field> visible,
            ColumnRecipe column,
            int place,
            SqlSession sql) {
        // Where TRY stands in a WHERE, DuckDB refuses all that depends on more than the row: aggregates, windows,
        // subqueries and random numbers.
        String probe =
                "SELECT " + value(expression) + " FROM " + BATCH + " WHERE TRY(" + value(expression) + " IS NULL)";
        try {
            String type = sql.describe(probe, visible).firstEntry().getValue();
            if (place < 0 && !type.equals("BOOLEAN"))
                throw expression.error("A filter must be true or false, and this is " + type + ".");
            return new Formula(expression, visible, column, place, type);
        } catch (SQLException e) {
            String message = DuckDb.message(e).replaceAll("\\s*\\n\\s*", " ");
            throw expression.error(
                    message.matches(".*((TRY|WHERE clause) can|inside the TRY|WINDOW$).*")
                            ? "An expression can depend only on its own row: it has no aggregate, window, subquery or random value."
                            : message);
        }
    }

    /// The line end keeps a closing comment from hiding the bracket.
    private static String value(Step.Expression expression) {
        return "(" + expression.sql() + "\n)";
    }

    String value() {
        return value(expression);
    }

    /// SQL that is true where computing the value fails in a way that TRY catches. It is worded against DuckDB's
    /// optimizer, which can know `IS NULL` without computing the value, but not a hash, and which moves a repeated
    /// part out of a TRY unless that stands in a branch.
    String fails() {
        return "CASE WHEN random() >= 0 THEN TRY(hash(" + value() + ")) IS NULL END";
    }

    /// The visible columns that its value depends on, as DuckDB's plan for no rows shows.
    int[] usedColumns(SqlSession session) {
        try {
            session.query("SELECT " + value() + " FROM " + BATCH, visible, new Batch(0, List.of()), _ -> {});
            return session.usedColumns();
        } catch (SQLException e) {
            throw expression.error(DuckDb.message(e));
        }
    }

    boolean isFilter() {
        return place < 0;
    }

    Conversion conversion() {
        return Conversion.of(sqlType, column.type());
    }

    /// Whether SQL's cast to the column's type gives the column's value wherever the column takes the result. A later
    /// formula can then use it within the same query.
    boolean castsFaithfully() {
        if (isFilter()
                || column.isLenient()
                || column.round()
                || !column.nulls().isEmpty()
                || column.vocabulary() != null) return false;
        ColumnType source = conversion().source();
        return switch (column.type().kind()) {
            case JSON -> false;
            case STRING -> sqlType.equals("VARCHAR");
            case DATE -> source.kind() == Kind.DATE || (source.wallClock() && column.zone() == null);
            case FLOAT32, FLOAT64 -> source.kind() == Kind.FLOAT64 || source.kind() == Kind.INT64;
            default ->
                sqlType.equals(Sql.type(column.type()))
                        || (source.kind() == Kind.INT64 && column.type().kind().integerBits > 0);
        };
    }
}
