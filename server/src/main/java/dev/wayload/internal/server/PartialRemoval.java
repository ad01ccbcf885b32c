package dev.wayload.internal.server;

import java.util.List;
import java.util.stream.Stream;

/// The rows that an upload takes from inputs that stay, as the journal stores it.
///
/// @param retired see [dev.wayload.internal.ledger.Ledger.Retired]
/// @param emptied the tables in which those lose all their rows
public record PartialRemoval(List<Integer> retired, List<String> emptied, List<Superseded> superseded) {
    static final PartialRemoval NONE = new PartialRemoval(List.of(), List.of(), List.of());

    /// The rows of a keyed table that go, since the upload has others for their keys. No number of an input is used
    /// twice, so a request that names a row by its input and its key can never reach a later one.
    ///
    /// @param key the names of its columns
    /// @param inputs those that have such rows
    /// @param notes from [Intake.Sender#note]; they are erased once the upload is over
    public record Superseded(String table, List<String> key, List<Integer> inputs, List<Blobs.Blob> notes) {}

    /// Those that lose some rows.
    Stream<Integer> inputs() {
        return Stream.concat(retired.stream(), superseded.stream().flatMap(rows -> rows.inputs().stream()));
    }
}
