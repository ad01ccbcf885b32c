package dev.wayload;

/// What a [Rewrite] did to one partition of a table.
///
/// @param partition its folder, such as `month=2020-04-01`; empty if the table has none
public record Compaction(
        String table,
        String partition,
        long rows,
        int filesBefore,
        int filesAfter,
        long bytesBefore,
        long bytesAfter) {}
