package dev.wayload.internal.step;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.Step;
import java.util.Map;

/// The step `blank`.
final class Blanking {
    private Blanking() {}

    static void apply(Step.Blank step, TableSchema schema, Rows rows) {
        Batch batch = rows.batch();
        boolean[] differs = new boolean[batch.rows()];
        for (Map.Entry<String, Double> blank : step.values().entrySet()) {
            int index = schema.indexOf(blank.getKey());
            if (!markOthers(batch.column(index), schema.type(index), blank.getValue(), differs)) return;
        }
        for (String name : step.values().keySet()) {
            Column column = batch.column(schema.indexOf(name));
            long[] values = new long[differs.length];
            column.copyValues(0, values.length, values);
            byte[] marks = column.marks(values.length);
            for (int row = 0; row < marks.length; row++) if (!differs[row]) marks[row] = 0;
            rows.set(schema.indexOf(name), Column.of(values, marks));
        }
    }

    /// Marks the rows that have another value, and tells whether any is still unmarked.
    private static boolean markOthers(Column column, ColumnType type, double blank, boolean[] differs) {

        boolean any = false;
        for (int row = 0; row < differs.length; row++) {
            if (column.toDouble(type, row) != blank || column.isNull(row)) differs[row] = true;
            else any |= !differs[row];
        }
        return any;
    }
}
