package dev.wayload.internal.server;

import dev.wayload.Adjustment;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.key.Displaced;
import dev.wayload.internal.store.Delivery;
import dev.wayload.internal.store.Destination;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/// A server's tables, ready for one run.
public interface Intake {
    /// Sends one upload's rows.
    interface Sender {
        /// As [Delivery#write].
        void write(TableSchema table, Delivery.Rows rows, Workers workers) throws IOException;

        /// Stores what the server needs to find these rows again, beyond the upload's own rows.
        ///
        /// @param inputs those of which it has to delete some
        default List<Blobs.Blob> note(Displaced rows, Set<Integer> inputs) throws IOException {
            return List.of();
        }

        /// Returns once all rows are durable. Earlier uploads are complete by then.
        ///
        /// @param removed the inputs that this upload replaces or retires
        /// @param staying all other committed inputs
        Sealed seal(List<StoredInput> removed, Collection<StoredInput> staying) throws IOException;
    }

    /// What a sender has to say.
    ///
    /// @param plan comes back in [Upload#plan]
    /// @param placement comes back in the [StoredInput#placement] of each of the upload's inputs
    /// @param refused by input and table, the rows that the server did not take, and that were added to `rejects`
    /// @param note for the inputs' reports; with refused rows, the first reason
    record Sealed(
            JsonNode plan,
            JsonNode placement,
            Map<Integer, Map<String, Long>> refused,
            Map<Adjustment, Long> adjustments,
            String note) {}

    /// As [Destination#limits].
    Map<String, Destination.Range> limits(String table);

    /// As [Destination#takesBundles].
    boolean takesBundles();

    /// As [Destination#runRows].
    default int runRows() {
        return Integer.MAX_VALUE;
    }

    /// Several senders may be at work at once.
    Sender begin(Upload upload) throws IOException;

    /// As [Destination#finish].
    void finish() throws IOException;
}
