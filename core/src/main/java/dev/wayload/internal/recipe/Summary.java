package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.work.LakeFolders;
import java.util.ArrayList;
import java.util.List;

/// A table with one row for each group of another table's rows.
///
/// Each input leaves its own share of it, in a table of [#shares]. Shares can be merged, so a commit updates the
/// summary without reading any row a second time.
///
/// @param source the table that it sums up
/// @param by the columns of that table, stored or not, that tell groups apart
/// @param register whether it lists the numbers of a `register` step. Its second column then holds what they stand for.
public record Summary(
        TableSchema schema, String source, List<TableSchema.Field> by, List<Aggregate> aggregates, boolean register) {
    /// The value of the input column in rows that come from many inputs.
    public static final int NO_INPUT = 0;

    private static final String SHARES = LakeFolders.PRIVATE + "/shares/";

    public String name() {
        return schema.name();
    }

    /// All that its aggregates need, once each.
    public List<Accumulator> accumulators() {
        return aggregates.stream()
                .flatMap(aggregate -> aggregate.accumulators().stream())
                .distinct()
                .toList();
    }

    /// The table of the inputs' shares. Its name is its folder in a lake.
    public TableSchema shares() {
        List<TableSchema.Field> fields = new ArrayList<>(by);
        for (Accumulator accumulator : accumulators()) fields.addAll(accumulator.fields());
        return new TableSchema(SHARES + name(), fields, schema.partition(), schema.sort());
    }

    public static boolean isShares(String table) {
        return table.startsWith(SHARES);
    }
}
