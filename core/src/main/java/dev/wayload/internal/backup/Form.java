package dev.wayload.internal.backup;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// How a record is written: its bytes, as [Escapes] spells them, with a pair of braces in place of each value, as in
/// `"{}",{.0},{.2}\r\n`. Most files have only a few forms, so the column that holds them takes next to nothing.
///
/// The braces hold the code of a [Spelling], or one of the codes here. NULL is written as nothing.
final class Form {
    static final String PLAIN = "";
    /// Text whose quotes are doubled.
    static final String QUOTED = "\"";
    /// Text that is not UTF-8, and so is held as [Escapes] spells it.
    static final String ESCAPED = "%";
    /// A value that no spelling writes as the file does. The file's text follows the braces.
    static final String ODD = "!";

    /// The bytes before each value, and those after the last.
    private final byte[][] between;

    private final String[] codes;
    private final @Nullable Spelling[] spellings;

    Form(byte[] text, int from, int to, List<TableSchema.Field> fields) {
        int values = Bytes.count(text, from, to, '{');
        between = new byte[values + 1][];
        codes = new String[values];
        spellings = new Spelling[values];
        for (int column = 0; column < values; column++) {
            int open = Bytes.indexOf(text, from, to, '{');
            int close = Bytes.indexOf(text, open, to, '}');
            between[column] = Escapes.unescape(text, from, open);
            codes[column] = new String(text, open + 1, close - open - 1, US_ASCII);
            ColumnType type = fields.get(column).type();
            if (!type.isText() && !codes[column].equals(ODD))
                spellings[column] = Spelling.withCode(type, codes[column]);
            from = close + 1;
        }
        between[values] = Escapes.unescape(text, from, to);
    }

    /// @param row the record's values; that of a text is its place in `texts`
    void print(long[] row, TextPool texts, ByteSink out) {
        for (int column = 0; column < codes.length; column++) {
            if (between[column].length == 1) out.write(between[column][0]);
            else out.write(between[column]);
            long value = row[column];
            Spelling spelling = spellings[column];
            if (value == Spelling.NONE) continue;
            if (spelling != null) spelling.print(value, out);
            else if (!codes[column].equals(ODD))
                printText(codes[column], texts.bytes(), TextPool.start(value), TextPool.end(value), out);
        }
        out.write(between[codes.length]);
    }

    static void printText(String code, byte[] text, int from, int to, ByteSink out) {
        if (code.isEmpty()) {
            out.write(text, from, to - from);
        } else if (code.equals(ESCAPED)) {
            Escapes.unescape(text, from, to, out);
        } else {
            for (int at = from; at < to; at++) {
                if (text[at] == '"') out.write('"');
                out.write(text[at]);
            }
        }
    }
}
