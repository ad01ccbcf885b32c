package dev.wayload;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// A key for which some inputs have a row that the target lacks.
///
/// @param key its values, in the order of the recipe's `key:`
/// @param missing whether the target has no row of that key; otherwise it has an outdated one
/// @param targetVersion null if the row is missing, or has no version
/// @param input one that has the newest row
public record KeyGap(
        String table,
        List<String> key,
        boolean missing,
        @Nullable String targetVersion,
        @Nullable String inputVersion,
        String input) {}
