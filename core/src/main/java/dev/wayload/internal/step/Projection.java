package dev.wayload.internal.step;

import dev.wayload.WayloadException;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.format.RowProblems;
import dev.wayload.internal.sql.DuckDb;
import dev.wayload.internal.sql.ResultReader;
import dev.wayload.internal.sql.Sql;
import dev.wayload.internal.sql.SqlSession;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/// Formulas that follow each other, computed by one query. If that fails they are computed one by one, and the rows
/// for which one fails are rejected.
final class Projection {
    private final List<Formula> formulas;
    private final String sql;

    /// @param formulas all but the last of which cast faithfully
    Projection(List<Formula> formulas) {
        this.formulas = formulas;
        String source = Formula.BATCH;
        StringJoiner results = new StringJoiner(", ");
        for (int i = 0; i < formulas.size(); i++) {
            Formula formula = formulas.get(i);
            String result = Sql.name("result " + i);
            source = "(SELECT *, " + formula.value() + " AS " + result + " FROM " + source + ")";
            results.add(formula.conversion().apply(result));
            if (i + 1 == formulas.size()) break;
            String cast = result + "::" + Sql.operandType(formula.column().type()) + " AS "
                    + Sql.name(formula.column().name());
            source =
                    "(SELECT *" + (formula.place() < formula.visible().size() ? " REPLACE (" + cast + ")" : ", " + cast)
                            + " FROM " + source + ")";
        }
        sql = "SELECT " + results + " FROM " + source;
    }

    /// @param grid scratch space with a column for each formula
    void apply(Rows rows, SqlSession session, CellGrid grid) {
        try {
            compute(rows, session, grid);
        } catch (SQLException e) {
            if (formulas.size() > 1) {
                for (Formula formula : formulas) new Projection(List.of(formula)).apply(rows, session, grid);
                return;
            }
            try {
                rows.reject(new FailingRows(formulas.getFirst(), sql, rows.batch(), session).find());
                compute(rows, session, grid);
            } catch (SQLException other) {
                throw new WayloadException(
                        "Cannot compute " + formulas.getFirst().expression() + ": " + DuckDb.message(other), other);
            }
        }
    }

    private void compute(Rows rows, SqlSession session, CellGrid grid) throws SQLException {
        int count = rows.batch().rows();
        if (count == 0) return;
        grid.clear();
        grid.addRows(count);
        RowProblems problems = new RowProblems();
        List<ResultReader> readers = new ArrayList<>();
        for (Formula formula : formulas) {
            // A refused value is NULL in its cell.
            RowProblems refused = formula.column().isLenient() ? new RowProblems() : problems;
            readers.add(new ResultReader(
                    formula.conversion(), formula.column(), grid.column(readers.size()), false, refused));
        }
        session.query(sql, formulas.getFirst().visible(), rows.batch(), chunk -> {
            for (int i = 0; i < readers.size(); i++) {
                readers.get(i).read(chunk, i, chunk.firstRow());
                problems.addLacking(readers.get(i).parser(), chunk.firstRow(), chunk.firstRow() + chunk.rows());
            }
        });
        for (int i = 0; i < formulas.size(); i++) {
            Formula formula = formulas.get(i);
            // A filter's result stands behind the other columns until the rejects are out.
            rows.set(formula.isFilter() ? formula.visible().size() : formula.place(), grid.toColumn(i, null));
        }
        rows.reject(problems);
        if (formulas.getLast().isFilter()) {
            Column keeps = rows.batch().columns().getLast();
            rows.project(IntStream.range(0, formulas.getLast().visible().size()).toArray());
            rows.filter(row -> !keeps.isNull(row) && keeps.value(row) != 0);
        }
    }
}
