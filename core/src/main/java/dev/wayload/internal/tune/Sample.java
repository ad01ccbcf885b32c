package dev.wayload.internal.tune;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.step.Positions;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/// Some rows of one table, with the input column.
///
/// @param source the recipe that they were read with
record Sample(TableRecipe source, List<Batch> batches) {
    int rows() {
        return batches.stream().mapToInt(Batch::rows).sum();
    }

    /// These rows as a recipe with other S2 cells would have read them.
    Sample as(TableRecipe table) {
        TableSchema read = source.schema().withInputColumn();
        Step.S2 cells = Layout.cellsOf(table);
        if (cells == null || cells.equals(Layout.cellsOf(source))) return new Sample(table, batches);
        Positions positions = new Positions(read, cells.position());
        List<Batch> changed = new ArrayList<>();
        for (Batch batch : batches) {
            changed.add(new Batch(
                    batch.rows(),
                    table.schema().withInputColumn().names().stream()
                            .map(name -> name.equals(cells.column())
                                    ? positions.cells(batch, cells.level())
                                    : batch.column(read.indexOf(name)))
                            .toList()));
        }
        return new Sample(table, changed);
    }

    TableSchema stored() {
        return source.schema().withInputColumn();
    }

    SortedRows sorted(Workers workers) throws IOException {
        return new SortedRows(stored(), batches, workers);
    }
}
