package dev.wayload;

import java.util.Map;

/// What a run did with one input.
///
/// @param counts by table; empty unless rows were committed
/// @param note why it failed, or which earlier input it repeats or replaces; may be empty

public record InputReport(String input, Outcome outcome, Map<String, Counts> counts, String note) {
    public enum Outcome {
        LOADED,
        /// Loaded in place of an earlier delivery.
        REPLACED,
        /// Skipped unread: it has the size and time that it had when it was last seen.
        UNCHANGED,
        /// Read, and found to be an input that the target already has.
        ALREADY_LOADED,
        /// An archive with no file for any table.
        NO_MATCH,
        /// Nothing of it was committed.
        FAILED
    }
}
