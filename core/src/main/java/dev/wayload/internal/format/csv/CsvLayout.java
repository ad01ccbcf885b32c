package dev.wayload.internal.format.csv;

import dev.wayload.internal.format.Cut;
import dev.wayload.internal.format.FieldMatch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// How one file is written, and which of its fields fill a table's columns.
///
/// @param names those of the header, without empty ones at its end
/// @param header where the header is, counted from the file's start; for a file without one, where the records start
/// @param headerLine its bytes, by which a repeat of it is known
/// @param marks for each column of the record
/// @param usualFields the fields that nearly all records have, where one more would be a sign of a shift; else 0
/// @param quotesAll whether even the header is quoted, so that `""` is a missing value and not an empty text
public record CsvLayout(
        CsvScanner scanner,
        List<String> names,
        FieldMatch match,
        Span header,
        byte[] headerLine,
        DecimalMark[] marks,
        int usualFields,
        boolean quotesAll) {
    public record Span(int start, int end) {}

    /// The last safe cut in `[start, end)`, where a record starts, or null.
    public @Nullable Cut cut(byte[] bytes, int start, int end) {
        int at = scanner.lastRecordEnd(bytes, start, end);
        return at > start ? Cut.plain(at) : null;
    }
}
