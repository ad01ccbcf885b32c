package dev.wayload;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// What a recipe makes of the first records of some inputs.
///
/// @param tables the recipe's, then `rejects`
/// @param summary what a run would say of the records that were read
public record Preview(List<Table> tables, LoadSummary summary) {
    /// A table's first rows, in the order of the input, with each value as text.
    public record Table(String name, List<String> columns, List<String> types, List<List<@Nullable String>> rows) {}
}
