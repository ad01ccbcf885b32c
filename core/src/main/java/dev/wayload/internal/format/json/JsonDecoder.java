package dev.wayload.internal.format.json;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.format.Document;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.format.TableBuilder;
import dev.wayload.internal.input.Member;
import dev.wayload.internal.recipe.PathPattern;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Turns documents into one table's rows and rejects. A document is an array, one object, or several of either, as in
/// JSON Lines. Whatever is wrong costs only the record that it is in, wherever the next record can still be found.
public final class JsonDecoder {

    private static final int BYTE_ORDER_MARK = 0xBFBBEF;
    private static final byte[][] LINES_SUFFIXES = {".jsonl".getBytes(US_ASCII), ".ndjson".getBytes(US_ASCII)};

    private final TableBuilder table;
    private final Rejects rejects;
    private final int recordDepth;
    private final ObjectReader[] readers;
    /// For each depth, whether the object being read there had the key that leads to the records.
    private final boolean[] descended;

    private final boolean positional;
    private final UnnamedFields unnamed = new UnnamedFields();
    private final RecordMemo memo = new RecordMemo();
    private @Nullable Document document;
    private byte[] bytes = {};
    private int end;
    private int openArrays;

    public JsonDecoder(TableBuilder table, Rejects rejects) {
        this.table = table;
        this.rejects = rejects;
        List<String> records = table.table().records();
        recordDepth = records.size();
        readers = new ObjectReader[recordDepth + 1];
        descended = new boolean[recordDepth + 1];
        FieldNode root = null;
        for (int depth = 0; depth <= recordDepth; depth++) {
            int below = depth + 1;
            root = FieldNode.root(records, depth, table.scope(depth));
            readers[depth] = new ObjectReader(table.scope(depth), root, unnamed, at -> {
                descended[below - 1] = true;
                unnamed.settle(true);
                return Bytes.intAt(bytes, at) == JsonScanner.NULL ? at + 4 : readValue(below, at);
            });
        }
        positional = root != null && root.isPositional();
    }

    /// Ends a round of documents, whose buffer may then be reused, and returns the fields that the recipe lacks.
    public Set<String> finishRound() {
        memo.clear();
        for (ObjectReader reader : readers) reader.forget();
        document = null;
        bytes = new byte[0];
        return unnamed.take();
    }

    /// Decodes a document, which must lie in the same buffer as the others of its round.
    public void decode(Document source) {
        document = source;
        bytes = source.bytes();
        end = source.end();
        int at = JsonScanner.skipSpace(bytes, afterByteOrderMark(bytes, source.start()));
        String obstacle = obstacle(source, at);
        if (obstacle != null) {
            reject(source.start(), end, obstacle);
            return;
        }
        for (boolean lines = !source.whole(); at < end; at = JsonScanner.skipSpace(bytes, at)) {
            int start = at;
            try {
                openArrays = 0;
                if (!JsonScanner.isOpener(bytes[at])) throw new MalformedJsonException(at, "an object or array");
                at = readTopValue(at);
                lines = true;
            } catch (MalformedJsonException e) {
                int from = e.unreadFrom >= 0 ? e.unreadFrom : start;
                // Reading goes on at `from` only if the failure was that something opens there.
                at = JsonScanner.nextOpeningLine(bytes, Math.max(e.position > from ? from + 1 : from, start + 1), end);
                int joined = from == start && bytes[start] == '{' ? JsonSplitter.valueEnd(bytes, start, at) : -1;
                if (joined > e.position && joined < at && bytes[joined] == '{') at = joined;
                rejectLines(from, at, e.reason(source), (lines || at < end) && e.unreadFrom < 0);
            }
        }
    }

    /// An object that more fields follow has lost an opening brace, and ended too early.
    private int readTopValue(int at) throws MalformedJsonException {
        int rows = table.rows();
        int rejected = rejects.size();
        int valueEnd = readValue(0, at);
        if (bytes[at] == '{' && bytes[valueEnd] == ',' && bytes[JsonScanner.skipSpace(bytes, valueEnd + 1)] == '"') {
            takeBack(rows, rejected);
            throw new MalformedJsonException(valueEnd, "the end of the record");
        }
        return valueEnd;
    }

    static int afterByteOrderMark(byte[] bytes, int start) {
        return (Bytes.intAt(bytes, start) & 0xFFFFFF) == BYTE_ORDER_MARK ? start + 3 : start;
    }

    /// Why the document as a whole is not worth reading, if it is not.
    private @Nullable String obstacle(Document source, int at) {
        if (JsonScanner.isOpener(bytes[at]) && (bytes[at + 1] != 0 || at + 1 == end)) return null;
        if (!source.whole()) return null;
        if (at == end) {
            Member member = source.member();
            for (byte[] suffix : LINES_SUFFIXES)
                if (PathPattern.endsWith(member.path(), member.end(), suffix)) return null;
            return "The file is empty.";
        }
        if (bytes[at] == '<') return "This is HTML or XML, not JSON.";
        char mark = Bytes.charAt(bytes, at);
        boolean wide = mark == 0xFEFF || mark == 0xFFFE || (end - at > 1 && (bytes[at] == 0) != (bytes[at + 1] == 0));
        wide |= end - at > 3 && mark == 0 && bytes[at + 3] != 0;
        return wide ? "This is UTF-16 or UTF-32. Save the file as UTF-8." : null;
    }

    /// Among JSON Lines each broken line is a record of its own; indented lines and closers continue the one above.
    private void rejectLines(int from, int to, String reason, boolean eachLine) {
        for (int at = from; eachLine && (at = Bytes.indexOf(bytes, at, to, '\n') + 1) < to; ) {
            if (JsonScanner.isSpace(bytes[at]) || (bytes[at] | 0x20) == '}') continue;
            reject(from, at, reason);
            reason = "This line is not a JSON object or array.";
            from = at;
        }
        reject(from, to, reason);
    }

    private int readValue(int depth, int at) throws MalformedJsonException {
        if (bytes[at] == '[') return readArray(depth, at);
        if (bytes[at] == '{') return depth == recordDepth ? readRecord(at) : readEnclosing(depth, at);
        int valueEnd = JsonScanner.valueEnd(bytes, at);
        reject(at, valueEnd, "This is a single value, not an object.");
        return valueEnd;
    }

    private int readArray(int depth, int at) throws MalformedJsonException {
        JsonScanner.checkDepth(++openArrays, at);
        int nesting = openArrays;
        at = JsonScanner.skipSpace(bytes, at + 1);
        for (int first = at; bytes[at] != ']'; ) {
            int start = at;
            int rows = table.rows();
            int rejected = rejects.size();
            try {
                at = JsonScanner.skipSpace(bytes, depth == recordDepth ? readElement(at) : readValue(depth, at));
                if (bytes[at] == ']') break;
                if (bytes[at] != ','
                        && (at == end || ArrayRepair.opensLine(bytes, at))
                        && !ArrayRepair.opensLine(bytes, first)) {
                    throw cutLine(start, at, rows, rejected);
                }
                start = at;
                at = JsonScanner.afterComma(bytes, at, ']');
            } catch (MalformedJsonException e) {
                openArrays = nesting;
                at = recover(e, first, start);
            }
        }
        openArrays--;
        return at + 1;
    }

    /// An array in JSON Lines that was cut off must not swallow the lines after it. If the cut came after a comma, the
    /// element just read was already the next line, unless it is the last of an array with one on each.
    private MalformedJsonException cutLine(int element, int at, int rows, int rejected) {
        boolean swallowed = ArrayRepair.opensLine(bytes, element) && (at < end || rejects.size() > rejected);
        if (swallowed) takeBack(rows, rejected);
        MalformedJsonException failure = new MalformedJsonException(
                swallowed ? element : at, swallowed ? "the rest of the line before" : "a comma or ]");
        failure.unreadFrom = failure.position;
        return failure;
    }

    /// Rejects a broken element and returns where the array goes on. If that cannot be found, the whole rest is lost.
    private int recover(MalformedJsonException failure, int first, int start) throws MalformedJsonException {
        if (failure.unreadFrom >= 0) throw failure;
        int elementEnd = ArrayRepair.brokenElementEnd(bytes, first, start, failure.position, end);
        if (elementEnd < 0) {
            failure.unreadFrom = start;
            throw failure;
        }
        reject(start, elementEnd, failure.reason(requireNonNull(document)));
        return bytes[elementEnd] == ',' ? JsonScanner.skipSpace(bytes, elementEnd + 1) : elementEnd;
    }

    private int readElement(int at) throws MalformedJsonException {
        if (bytes[at] != '{') return positional && bytes[at] == '[' ? readRecord(at) : readValue(recordDepth, at);
        int known = memo.find(bytes, at);
        if (known > 0) {
            table.addRow(memo.cells(), at, at + known);
            return at + known;
        }
        int rows = table.rows();
        int recordEnd = readRecord(at);
        if (table.rows() > rows) memo.remember(at, recordEnd - at, readers[recordDepth].row());
        return recordEnd;
    }

    private int readRecord(int at) throws MalformedJsonException {
        ObjectReader reader = readers[recordDepth];
        int recordEnd = reader.read(bytes, at);
        boolean foreign = !reader.sawField() && table.scope(recordDepth).width() > 0;
        String problem = foreign ? "It has none of the table's fields." : reader.problem();
        if (problem == null) {
            unnamed.settle(true);
            table.addRow(reader.row(), at, recordEnd);
        } else {
            table.scope(recordDepth).grid().truncate(reader.row());
            reject(at, recordEnd, problem);
        }
        return recordEnd;
    }

    /// Records point at the cells of the object around them, which may be filled only after them. If that object turns
    /// out to be bad, or breaks off with fields unseen, they are taken back and it is rejected whole.
    private int readEnclosing(int depth, int at) throws MalformedJsonException {
        ObjectReader reader = readers[depth];
        int rows = table.rows();
        int rejected = rejects.size();
        int objectEnd;
        descended[depth] = false;
        try {
            objectEnd = reader.read(bytes, at);
        } catch (MalformedJsonException e) {
            if (table.rows() > rows && table.scope(depth).isFull(reader.row())) {
                if (e.unreadFrom < 0) e.unreadFrom = e.position;
            } else {
                takeBack(rows, rejected);
                e.unreadFrom = -1;
            }
            throw e;
        }
        // An object in an array may well have no records of its own; a document without any is something else.
        boolean lacksRecords = !descended[depth]
                && (openArrays == 0 || (!reader.sawField() && table.scope(depth).width() > 0));
        String problem = lacksRecords
                ? "It has no " + table.table().records().get(depth) + " to take records from."
                : reader.problem();
        if (problem == null) {
            unnamed.settle(true);
        } else {
            takeBack(rows, rejected);
            reject(at, objectEnd, problem);
        }
        return objectEnd;
    }

    private void takeBack(int rows, int rejected) {
        table.truncate(rows);
        rejects.truncate(rejected);
    }

    private void reject(int from, int to, String reason) {
        unnamed.settle(false);
        while (to > from && JsonScanner.isSpace(bytes[to - 1])) to--;
        rejects.add(table.table().name(), requireNonNull(document), from, to, reason);
    }
}
