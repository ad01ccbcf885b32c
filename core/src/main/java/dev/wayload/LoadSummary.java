package dev.wayload;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/// The result of a run.
///
/// @param tables the counts of all that this run committed, by table
/// @param replacedRows for each table with a key, how many of the loaded rows took the place of another
/// @param lookups those that steps use, by name
/// @param zones for each `zone` step, by its table and first column, as in `trips.pickup_zone`
/// @param changedSinceLoad if the run loaded nothing: the files of lookups and zones, and the settings, that are no
///     longer as some loaded input had them
/// @param adjustments how many values each has changed
/// @param unnamedFields by table, the fields that the data has and the recipe does not name; at most 100 each
/// @param unmatchedFiles how many files fill no table
/// @param unmatchedExamples the first few of them
/// @param bytesRead the size of the inputs that were read, as they are stored

public record LoadSummary(
        List<InputReport> inputs,
        Map<String, Counts> tables,
        List<StepRows> steps,
        Map<String, Long> replacedRows,
        Map<String, Lookup> lookups,
        Map<String, Zones> zones,
        List<String> changedSinceLoad,
        Map<Adjustment, Long> adjustments,
        Map<String, List<String>> unnamedFields,
        long unmatchedFiles,
        List<String> unmatchedExamples,
        long bytesRead,
        Duration elapsed) {

    /// How many rows of the loaded inputs a step was given.
    ///
    /// @param step its kind and the columns that it sets, as in `zone pickup_zone`
    public record StepRows(String table, String step, long rows) {}

    /// How a lookup has served.
    ///
    /// @param rows one for each key
    /// @param repeatedKeys the rows of its source that were left out because an earlier one had their key
    /// @param misses the rows of this run that it had nothing for
    public record Lookup(long rows, long repeatedKeys, long misses) {}

    /// How a `zone` step has served.
    ///
    /// @param count the zones in its source
    /// @param repaired those whose polygons were not valid, each with its fault
    /// @param misses the rows of this run that needed a zone, and had no position or one outside all zones
    public record Zones(String source, int count, List<String> repaired, long misses) {}

    public long count(InputReport.Outcome outcome) {
        return inputs.stream().filter(input -> input.outcome() == outcome).count();
    }

    public boolean matchedNothing() {
        return count(InputReport.Outcome.NO_MATCH) == inputs.size();
    }

    /// Whether some input matched and none failed.
    public boolean succeeded() {
        return !matchedNothing() && count(InputReport.Outcome.FAILED) == 0;
    }
}
