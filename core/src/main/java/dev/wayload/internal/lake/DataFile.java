package dev.wayload.internal.lake;

import java.util.Map;

/// One Parquet file of a table.
///
/// @param recipeVersion the recipe that gave it its columns
/// @param checksum the CRC-32C of all its bytes

record DataFile(
        String path, String table, int recipeVersion, long bytes, long checksum, Map<Integer, Long> rowsByInput) {
    long rows() {
        long rows = 0;
        for (long count : rowsByInput.values()) rows += count;
        return rows;
    }
}
