package dev.wayload.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/// A file, in an archive or not, that fills at least one table.
///
/// @param path its path in UTF-8
/// @param end where the part of `path` that matched ends, which is before any `.gz` or the like
/// @param spans for each table of the recipe, null or the result of [PathPattern#match]
public record Member(byte[] path, int end, int[] @Nullable [] spans) {
    public String name() {
        return new String(path, UTF_8);
    }

    public int firstTable() {
        int table = 0;
        while (spans[table] == null) table++;
        return table;
    }

    /// Where the part of `path` that matched starts. That part names the member wherever it is kept.
    public int start() {
        int[] first = requireNonNull(spans[firstTable()]);
        return first[first.length - 1];
    }
}
