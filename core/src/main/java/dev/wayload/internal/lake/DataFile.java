package dev.wayload.internal.lake;

import dev.wayload.internal.pack.PackedFile;
import dev.wayload.internal.recipe.Summary;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;

/// One Parquet file of a table.
///
/// @param recipeVersion the recipe that gave it its columns
/// @param checksum the CRC-32C of all its bytes
/// @param compacted whether `compact` wrote it
record DataFile(
        String path,
        String table,
        int recipeVersion,
        long bytes,
        long checksum,
        boolean compacted,
        Map<Integer, Long> rowsByInput) {
    /// Merged in this order, rows that tie keep the order of their inputs.
    static final Comparator<DataFile> BY_FIRST_INPUT =
            Comparator.comparing(file -> Collections.min(file.rowsByInput.keySet()));

    long rows() {
        return rowsBut(Set.of());
    }

    long rowsBut(Set<Integer> inputs) {
        long rows = 0;
        for (Map.Entry<Integer, Long> count : rowsByInput.entrySet())
            if (!inputs.contains(count.getKey())) rows += count.getValue();
        return rows;
    }

    /// Its folder within the table's; empty if it lies in that.
    String partition() {
        return path.substring(table.length(), path.lastIndexOf('/')).replaceFirst("^/", "");
    }

    /// Whether it holds a summary's rows or a total of its shares, which belong to no input.
    boolean isComputed() {
        return rowsByInput.containsKey(Summary.NO_INPUT);
    }

    boolean isPacked() {
        return path.endsWith(PackedFile.SUFFIX);
    }
}
