package dev.wayload;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/// What a target holds.
///
/// @param unfinished the inputs of commits that are under way or were cut short. Outside readers may see them partly
///     or twice until the next writing command.
/// @param leftoverFiles the same for a lake, which knows only the files
/// @param staleSummaries the summaries on a server that lag behind the inputs until a writing command has ended
public record TargetStatus(
        int formatVersion,
        List<Table> tables,
        List<LoadedInput> inputs,
        List<String> unfinished,
        int leftoverFiles,
        List<String> staleSummaries) {
    /// A table and its size.
    ///
    /// @param recipe empty for `rejects`, which all recipes share
    /// @param files on a server, its parts or indices
    public record Table(String name, String recipe, long rows, int files, long bytes) {}

    /// An input whose rows the target has.
    ///
    /// @param id the value of `_input` in its rows
    /// @param counts by table
    /// @param outdated whether it still waits to be reloaded under a changed recipe
    /// @param changedFiles the files of lookups and zones that have changed, or been replaced, since it was loaded
    public record LoadedInput(
            int id,
            String name,
            String recipe,
            Instant loadedAt,
            Map<String, Counts> counts,
            boolean outdated,
            List<String> changedFiles) {}
}
