package dev.wayload.internal.store;

import dev.wayload.Adjustment;
import dev.wayload.Counts;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.TableSorter;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.Map;

/// The rows and the ledger's changes of one commit. A delivery that never commits is removed by its [Destination].
public interface Delivery {
    interface Rows {
        /// Hands over all rows in order, with the input column last.
        void into(TableSorter.Sink sink) throws IOException;
    }

    /// What the target has to add to the inputs' reports.
    ///
    /// @param counts by input and table, for inputs of which the target itself has rejected rows
    /// @param adjustments how many values each has changed
    record Receipt(Map<String, Map<String, Counts>> counts, Map<Adjustment, Long> adjustments, String note) {
        public static final Receipt PLAIN = new Receipt(Map.of(), Map.of(), "");
    }

    /// Stages rows. It is called on a worker, at most twice for a table, and `rejects` comes last.
    ///
    /// @param table with the input column
    void write(TableSchema table, Rows rows, Workers workers) throws IOException;

    /// Whether committing takes a lane's memory, once all rows are written. If not, the next input is read meanwhile.
    default boolean keepsLane() {
        return true;
    }

    /// Makes the rows and the changes durable as one.
    Receipt commit(Workers workers) throws IOException;
}
