package dev.wayload.internal.format.json;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.format.Cut;
import dev.wayload.internal.recipe.ColumnRecipe;
import dev.wayload.internal.recipe.TableRecipe;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/// Cuts a member that is too large to hold into pieces that are whole documents, so that they can be decoded apart.
///
/// Between top-level values a plain cut will do. Inside the outermost array of records, the piece before the cut gets
/// the brackets that close it, and the piece after it starts with a copy of everything up to that array's `[`.
public final class JsonSplitter {
    private final List<TableRecipe> tables;

    /// @param tables those that the member fills
    public JsonSplitter(List<TableRecipe> tables) {
        this.tables = tables;
    }

    /// The last safe cut in `[start, end)`, which is the start of a document and is followed by a zero byte; or null.
    public @Nullable Cut find(byte[] bytes, int start, int end) {
        int at = JsonScanner.skipSpace(bytes, JsonDecoder.afterByteOrderMark(bytes, start));
        int lineEnd = Bytes.indexOf(bytes, at, end, '\n');
        if (lineEnd < end && valueEnd(bytes, at, lineEnd) > 0 && !hasArray(bytes, at)) {
            // JSON Lines need no scan.
            for (int line = end - 1; line > lineEnd; line--) {
                if (bytes[line - 1] == '\n' && JsonScanner.isOpener(bytes[line])) return Cut.plain(line);
            }
        }
        Cut betweenLines = bytes[at] == '[' ? cutBetweenLines(bytes, start, at, lineEnd, end) : null;
        if (betweenLines != null) return betweenLines;
        int last = at;
        for (int next; (next = valueEnd(bytes, last, end)) > 0 && (next = JsonScanner.skipSpace(bytes, next)) < end; )
            last = next;
        return last > at ? Cut.plain(last) : cutInArray(bytes, at, end);
    }

    /// An array with a record on each line needs no scan either, which a broken line would lead astray.
    private static @Nullable Cut cutBetweenLines(byte[] bytes, int start, int array, int lineEnd, int end) {
        if (JsonScanner.skipSpace(bytes, array + 1) != lineEnd + 1 || !isRecordLine(bytes, lineEnd + 1, end))
            return null;
        for (int line = end - 1; line > lineEnd + 1; line--) {
            if (bytes[line - 1] != '\n') continue;
            int comma = line - (bytes[line - 2] == '\r' ? 3 : 2);
            if (bytes[comma] == ',' && bytes[comma - 1] == '}' && isRecordLine(bytes, line, end)) {
                return new Cut(comma, new byte[] {']'}, start, array + 1, comma + 1);
            }
        }
        return null;
    }

    private static boolean isRecordLine(byte[] bytes, int line, int end) {
        return bytes[line] == '{' && valueEnd(bytes, line, Bytes.indexOf(bytes, line, end, '\n')) > 0;
    }

    /// Whether the value is an array whose elements start lines, and so look like top-level values.
    private static boolean hasArray(byte[] bytes, int at) {
        return bytes[at] == '[' && bytes[at + 1] <= ' ';
    }

    /// The end of the value at `at`, by matching brackets, or -1 if it goes on past `end`. As in the decoder, broken
    /// JSON ends at a line that opens a value where none can follow.
    static int valueEnd(byte[] bytes, int at, int end) {
        if (!JsonScanner.isOpener(bytes[at])) {
            int next = JsonScanner.nextOpeningLine(bytes, at + 1, end);
            return next < end ? next : -1;
        }
        int depth = 0;
        for (byte previous = ':'; at < end; ) {
            byte value = bytes[at];
            if (JsonScanner.isOpener(value)) {
                if (previous != ':' && previous != ',' && previous != '[' && bytes[at - 1] == '\n') return at;
                depth++;
            } else if ((value | 0x20) == '}' && --depth == 0) {
                return at + 1;
            }
            if (value > ' ') previous = value;
            at = value == '"' ? JsonScanner.looseStringEnd(bytes, at, end) : at + 1;
        }
        return -1;
    }

    private @Nullable Cut cutInArray(byte[] bytes, int start, int end) {
        int array = -1;
        StringBuilder closers = new StringBuilder();
        for (TableRecipe table : tables) {
            int found = start;
            closers.setLength(0);
            for (int depth = 0; found >= 0 && depth < table.records().size(); depth++) {
                if (bytes[found] == '[') {
                    // An array of enclosing objects is entered only if its first is too large.
                    int first = JsonScanner.skipSpace(bytes, found + 1);
                    if (bytes[first] != '{' || valueEnd(bytes, first, end) > 0) break;
                    closers.insert(0, ']');
                    found = first;
                }
                if (bytes[found] != '{') break;
                closers.insert(0, '}');
                found = childOnTheWay(table, depth, bytes, found);
            }
            if (found < 0 || bytes[found] != '[' || (array >= 0 && found != array)) return null;
            array = found;
        }
        int comma = -1;
        int at = JsonScanner.skipSpace(bytes, array + 1);
        while (at < end && bytes[at] != ']') {
            boolean nested = JsonScanner.isOpener(bytes[at]);
            int next = nested
                    ? valueEnd(bytes, at, end)
                    : bytes[at] == '"' ? JsonScanner.looseStringEnd(bytes, at, end) : at + 1;
            if (next < 0) break;
            if (bytes[at] == ',') comma = at;
            at = JsonScanner.skipSpace(bytes, next);
        }
        if (comma < 0) return null;
        return new Cut(comma, ("]" + closers).getBytes(US_ASCII), start, array + 1, comma + 1);
    }

    /// The value under the key that leads to the records, or -1. Also -1 if a column of this object is not among the
    /// fields before it: a piece would then lack a value that may still follow.
    private static int childOnTheWay(TableRecipe table, int depth, byte[] bytes, int object) {
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        try {
            int at = JsonScanner.skipSpace(bytes, object + 1);
            while (true) {
                int value = JsonScanner.keyEnd(bytes, at);
                String key = KeyTable.name(bytes, at);
                if (key.equalsIgnoreCase(table.records().get(depth))) return hasAll(table, depth, seen) ? value : -1;
                seen.add(key);
                at = JsonScanner.afterComma(
                        bytes, JsonScanner.skipSpace(bytes, JsonScanner.valueEnd(bytes, value)), '}');
            }
        } catch (MalformedJsonException e) {
            return -1;
        }
    }

    private static boolean hasAll(TableRecipe table, int depth, Set<String> seen) {
        for (ColumnRecipe column : table.columns()) {
            if (column.source() instanceof ColumnRecipe.FromField field
                    && field.depth() == depth
                    && field.spellings().stream().noneMatch(spelling -> seen.contains(spelling.getFirst())))
                return false;
        }
        return true;
    }
}
