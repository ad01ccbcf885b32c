package dev.wayload;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/// What a lake holds.
///
/// @param leftoverFiles files of a commit that is under way or was cut short; the next writing command removes them

public record LakeStatus(int formatVersion, List<Table> tables, List<LoadedInput> inputs, int leftoverFiles) {
    /// A table and its size.
    ///
    /// @param recipe empty for `rejects`, which all recipes share
    public record Table(String name, String recipe, long rows, int files, long bytes) {}

    /// An input whose rows the lake has.
    ///
    /// @param id the value of `_input` in its rows
    /// @param counts by table
    /// @param outdated whether it still waits to be reloaded under a changed recipe
    public record LoadedInput(
            int id, String name, String recipe, Instant loadedAt, Map<String, Counts> counts, boolean outdated) {}
}
