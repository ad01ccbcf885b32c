package dev.wayload.internal.format.csv;

import dev.wayload.internal.format.Cut;
import dev.wayload.internal.format.FieldMatch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// How one file is written, and which of its fields fill a table's columns.
///
/// @param marks for each column of the record
/// @param onlyText whether no column would refuse a header's name as a value
public record CsvLayout(
        CsvScanner scanner, Header header, FieldMatch match, DecimalMark[] marks, RecordShape shape, boolean onlyText) {
    /// The top of a file. Places are counted from the file's start.
    ///
    /// @param names without empty ones at the end
    /// @param preamble where the lines start that stand above the header and are not skipped by the recipe
    /// @param end where the records start
    /// @param line its bytes, by which a repeat of it is known; empty if the recipe gives the names
    /// @param quotesAll whether even the names are quoted, so that `""` is a missing value and not an empty text
    public record Header(List<String> names, int preamble, int start, int end, byte[] line, boolean quotesAll) {
        static Header absent(List<String> names, int recordsStart) {
            return new Header(names, recordsStart, recordsStart, recordsStart, new byte[0], false);
        }
    }

    /// The last safe cut in `[start, end)`, where a record starts, or null.
    public @Nullable Cut cut(byte[] bytes, int start, int end) {
        int at = scanner.lastRecordEnd(bytes, start, end);
        return at > start ? Cut.plain(at) : null;
    }
}
