package dev.wayload.internal.format.csv;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.recipe.CsvOptions;
import java.util.ArrayList;
import java.util.List;

/// The whole lines among a file's first bytes, from which its layout is found.
///
/// @param end `bytes[end]` is a line end
public record CsvSample(byte[] bytes, int start, int end, char lineEnd) {
    /// So much of a file is looked at, whatever the size of a chunk.
    public static final int BYTES = 1 << 18;
    /// Separators in the order in which they are tried.
    public static final String SEPARATORS = ",;\t| ";

    private static final int TELLING_LINES = 20;

    /// A line of the sample, or the lines of one record.
    ///
    /// @param filled the number of fields without empty ones at the end
    public record Line(int start, int end, List<String> fields, int filled) {}

    /// Takes the sample of a file that starts at `start`.
    ///
    /// @param end the end of the file, or of at least [#BYTES] of it. The byte there is overwritten.
    public static CsvSample of(byte[] bytes, int start, int end) {
        int limit = Math.min(end, start + BYTES);
        char lineEnd = lineEnd(bytes, start, limit);
        bytes[end] = (byte) lineEnd;
        if (limit - start == BYTES) {
            limit--;
            while (limit > start && bytes[limit] != lineEnd) limit--;
        }
        return new CsvSample(bytes, start, limit, lineEnd);
    }

    /// Old Macs end lines with a lone carriage return, yet break the lines within a quoted field with line feeds.
    private static char lineEnd(byte[] bytes, int start, int limit) {
        if (Bytes.indexOf(bytes, start, limit, '\r') == limit) return '\n';
        if (Bytes.indexOf(bytes, start, limit, '\n') == limit) return '\r';
        int returns = 0;
        int feeds = 0;
        boolean quoted = false;
        for (int at = start; at < limit && returns + feeds < TELLING_LINES; at++) {
            if (bytes[at] == '"') quoted = !quoted;
            else if (!quoted && bytes[at] == '\n') feeds++;
            else if (!quoted && bytes[at] == '\r' && bytes[at + 1] != '\r' && bytes[at + 1] != '\n') returns++;
        }
        return returns > feeds ? '\r' : '\n';
    }

    public CsvScanner scanner(CsvOptions options, char separator, boolean padded) {
        return new CsvScanner(separator, options.quote(), options.escape(), lineEnd, padded || separator == ' ');
    }

    /// Where the line after the first `lines` starts.
    int afterLines(int lines) {
        int at = start;
        for (int line = 0; line < lines && at < end; line++) at = Bytes.indexOf(bytes, at, end, lineEnd) + 1;
        return Math.min(at, end);
    }

    /// Up to `count` records from `from` on, without blank and broken ones.
    public List<Line> lines(CsvScanner scanner, int from, int count) {
        List<Line> lines = new ArrayList<>();
        Fields fields = new Fields(16, 1);
        for (int at = from; at < end && lines.size() < count; ) {
            int next = scanner.scan(bytes, at, end, fields);
            if (fields.count() > fields.width()) {
                fields = new Fields(fields.count(), 1);
                continue;
            }
            if (!fields.isBroken() && fields.filled() > 0) {
                lines.add(new Line(at, next, scanner.texts(bytes, fields), fields.filled()));
            }
            at = next;
        }
        return lines;
    }
}
