package dev.wayload.internal.summary;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.Aggregate;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.sql.RowReader;
import dev.wayload.internal.sql.Sql;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/// Some shares of a summary, merged into one row for each group. DuckDB holds them, and spills what does not fit.
public final class MergedShares {
    private static final String TABLE = "_merged";

    private final Summary summary;
    private final RowReader reader;
    private final long rows;

    /// It takes the place of any that `reader` had before.
    ///
    /// @param shares a statement that gives rows of [Summary#shares]
    public MergedShares(Summary summary, String shares, RowReader reader) throws IOException {
        this.summary = summary;
        this.reader = reader;
        rows = reader.store(TABLE, SummarySql.merged(summary, shares));
    }

    /// Hands over the groups as rows of [Summary#shares].
    public void readShares(RowReader.Sink sink) throws IOException {
        reader.read("FROM " + TABLE, summary.shares().fields(), rows, sink);
    }

    /// Hands over the groups as rows of the summary.
    ///
    /// @param registered the texts of its register, if it lists one
    public void readRows(List<byte[]> registered, RowReader.Sink sink) throws IOException {
        List<TableSchema.Field> fields = new ArrayList<>(summary.by());
        List<String> items = new ArrayList<>(SummarySql.names(fields));
        for (Aggregate aggregate : summary.aggregates()) {
            ColumnType type = isBox(aggregate)
                    ? ColumnType.of(Kind.FLOAT64)
                    : aggregate.field().type();
            for (String value : SummarySql.finished(aggregate)) {
                fields.add(new TableSchema.Field("value " + fields.size(), type));
                items.add("(" + value + ")::" + Sql.type(type) + " AS "
                        + Sql.name(fields.getLast().name()));
            }
        }
        reader.read(
                "SELECT " + String.join(", ", items) + " FROM " + TABLE,
                fields,
                rows,
                batch -> sink.accept(finish(batch, registered)));
    }

    private static boolean isBox(Aggregate aggregate) {
        return aggregate.function() == Aggregate.Function.BOX;
    }

    private Batch finish(Batch values, List<byte[]> registered) {
        int next = summary.by().size();
        List<Column> columns = new ArrayList<>(values.columns().subList(0, next));
        if (summary.register()) columns.add(texts(values.column(0), values.rows(), registered));
        for (Aggregate aggregate : summary.aggregates()) {
            int width = isBox(aggregate) ? 4 : 1;
            columns.add(
                    isBox(aggregate)
                            ? Boxes.of(values.columns().subList(next, next + width), values.rows())
                            : values.column(next));
            next += width;
        }
        return new Batch(values.rows(), columns);
    }

    private static Column texts(Column numbers, int rows, List<byte[]> registered) {
        CellGrid grid = new CellGrid(1);
        grid.addRows(rows);
        for (int row = 0; row < rows; row++) {

            byte[] text = registered.get((int) numbers.value(row) - 1);
            grid.setNumber(row, 0, grid.column(0).dictionary().append(text, 0, text.length));
        }
        return grid.toColumn(0, null);
    }
}
