package dev.wayload.internal.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import java.util.ArrayList;
import java.util.List;

/// Finds the fields of records in one dialect.
///
/// A quoted field may hold separators and line ends. If its closing quote is missing, or is followed by more text, the
/// record ends with the line on which the quote opened, so that a stray quote swallows no other record.
///
/// @param quote 0 if fields are never quoted
/// @param lineEnd carriage returns before it are dropped
/// @param padded whether spaces around a field are dropped
public record CsvScanner(char separator, char quote, char escape, char lineEnd, boolean padded) {
    /// A quote that stays open over more than this, and over a line end, is taken for a stray one.
    static final int MAX_MULTILINE_BYTES = 1 << 20;

    private static final int BROKEN = -1;
    private static final int UNSEEN = -2;

    /// Splits the record at `at` into `fields`, and returns where the next one starts. `bytes[end]` is a line end.
    public int scan(byte[] bytes, int at, int end, Fields fields) {
        long separators = separator * Bytes.EACH_BYTE;
        long lineEnds = lineEnd * Bytes.EACH_BYTE;
        fields.begin();
        while (true) {
            if (padded) while (bytes[at] == ' ') at++;
            int start = at;
            if (bytes[at] == quote && quote != 0) {
                at = scanQuoted(bytes, at, end, fields);
                if (at == BROKEN) return Bytes.indexOf(bytes, start, end, lineEnd) + 1;
            } else {
                at = Bytes.indexOfEither(bytes, at, separators, lineEnds);
                fields.add(start, padded || bytes[at] == lineEnd ? trimmedEnd(bytes, start, at) : at);
            }
            if (bytes[at++] == lineEnd) return at;
        }
    }

    int trimmedEnd(byte[] bytes, int start, int end) {
        while (end > start && (bytes[end - 1] == '\r' || (padded && bytes[end - 1] == ' '))) end--;
        return end;
    }

    /// Returns where the separator or line end after the field is.
    private int scanQuoted(byte[] bytes, int open, int end, Fields fields) {
        int close = closingQuote(bytes, open, end + 1);
        if (close < 0) {
            fields.markBroken();
            return BROKEN;
        }
        // A field that is empty, or has escapes, keeps its opening quote and is marked.
        boolean simple = close > open + 1 && Bytes.indexOf(bytes, open + 1, close, escape) == close;
        fields.add(simple ? open + 1 : ~open, close);
        return afterSpace(bytes, close + 1, end);
    }

    private int closingQuote(byte[] bytes, int open, int limit) {
        int at = open + 1;
        for (; (at = nextQuoteOrEscape(bytes, at, limit)) < limit - 1; at += 2) {
            if (bytes[at] == escape && (escape != quote || bytes[at + 1] == quote)) continue;
            int next = afterSpace(bytes, at + 1, limit);
            if (next == limit) break;
            boolean closes = bytes[next] == separator || bytes[next] == lineEnd;
            return closes && !isRunaway(bytes, open, at) ? at : BROKEN;
        }
        return isRunaway(bytes, open, Math.min(at, limit)) ? BROKEN : UNSEEN;
    }

    private int nextQuoteOrEscape(byte[] bytes, int at, int limit) {
        if (escape == quote) return Bytes.indexOf(bytes, at, limit, quote);
        while (at < limit && bytes[at] != quote && bytes[at] != escape) at++;
        return at;
    }

    private boolean isRunaway(byte[] bytes, int open, int to) {
        return to - open > MAX_MULTILINE_BYTES && Bytes.indexOf(bytes, open, to, lineEnd) < to;
    }

    private int afterSpace(byte[] bytes, int at, int limit) {
        while (at < limit && (bytes[at] == ' ' || bytes[at] == '\r') && bytes[at] != separator && bytes[at] != lineEnd)
            at++;
        return at;
    }

    /// The text of a field that [#scan] has marked by a negative start.
    public byte[] unquote(byte[] bytes, int markedStart, int end) {
        ByteSink text = new ByteSink(end - ~markedStart);
        for (int at = ~markedStart + 1; at < end; at++) {
            if (bytes[at] == escape && (bytes[at + 1] == quote || bytes[at + 1] == escape)) at++;
            text.write(bytes[at]);
        }
        return text.toArray();
    }

    /// The fields of the record that was scanned last, as text.
    public List<String> texts(byte[] bytes, Fields fields) {
        List<String> texts = new ArrayList<>();
        for (int field = 0; field < Math.min(fields.count(), fields.width()); field++) {
            int start = fields.start(fields.records(), field);
            int end = fields.end(fields.records(), field);
            texts.add(
                    start < 0
                            ? new String(unquote(bytes, start, end), UTF_8)
                            : new String(bytes, start, end - start, UTF_8));
        }
        return texts;
    }

    /// The end of the last whole record in `[start, end)`, where one starts; `start` if there is none. It goes from
    /// quote to quote, and so costs little beside [#scan].
    public int lastRecordEnd(byte[] bytes, int start, int end) {
        int boundary = start;
        for (int at = start; ; ) {
            int open = quote == 0 ? end : Bytes.indexOf(bytes, at, end, quote);
            int line = open;
            while (line > at && bytes[line - 1] != lineEnd) line--;
            if (line > at) boundary = line;
            if (open == end) return boundary;
            int close = opensField(bytes, boundary, open) ? closingQuote(bytes, open, end) : open;
            if (close == UNSEEN) return boundary;
            at = close == BROKEN ? Bytes.indexOf(bytes, open, end, lineEnd) : close + 1;
        }
    }

    private boolean opensField(byte[] bytes, int recordStart, int at) {
        while (padded && separator != ' ' && at > recordStart && bytes[at - 1] == ' ') at--;
        return at == recordStart || bytes[at - 1] == separator;
    }
}
