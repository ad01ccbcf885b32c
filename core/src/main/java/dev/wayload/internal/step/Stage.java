package dev.wayload.internal.step;

import dev.wayload.internal.batch.Column;
import java.io.IOException;
import java.util.function.Supplier;

/// One step, checked and ready to run on any thread.
///
/// @param label what a run's summary calls it
/// @param reads the working columns that it uses. Finding a formula's costs a query.
/// @param writes those that it sets or adds
record Stage(String label, Supplier<int[]> reads, int[] writes, Work work) {
    sealed interface Work {}

    /// Neighbouring formulas share a query.
    record InSql(Formula formula) implements Work {}

    non-sealed interface InJava extends Work {
        void apply(Rows rows, InputMemory.Turn turn) throws IOException;
    }

    /// A stand-in that only adds the columns, as NULL.
    Stage skipped() {
        return new Stage(label, reads, writes, (InJava) (rows, _) -> {
            int count = rows.batch().rows();
            for (int column : writes) if (column == rows.batch().columns().size()) rows.add(Column.allNull(count));
        });
    }
}
