package dev.wayload.internal.format.json;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.CellColumn;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.format.CellParser;
import dev.wayload.internal.format.Scope;
import org.jspecify.annotations.Nullable;

/// Reads the objects at one depth of a document into the cells of its [Scope].
final class ObjectReader {
    /// Reads the value under the key that leads to the records, and returns its end.
    interface Descent {
        int read(int at) throws MalformedJsonException;
    }

    private final Scope scope;
    private final CellGrid grid;
    private final FieldNode root;
    private final UnnamedFields unnamed;
    private final Descent descent;
    private final JsonText text = new JsonText();
    private int row;
    private boolean sawField;
    private boolean sawRefusal;

    ObjectReader(Scope scope, FieldNode root, UnnamedFields unnamed, Descent descent) {
        this.scope = scope;
        this.root = root;
        this.unnamed = unnamed;
        this.descent = descent;
        grid = scope.grid();
    }

    /// Reads the object, or the array of values by position, at `at` into a new row of cells, and returns its end.
    int read(byte[] bytes, int at) throws MalformedJsonException {
        row = grid.addRow();
        sawField = false;
        sawRefusal = false;
        return bytes[at] == '{' ? readObject(root, bytes, at, 0) : readPositions(root, bytes, at, 0);
    }

    void forget() {
        root.forget();
    }

    int row() {
        return row;
    }

    /// Whether the last object had any field that the recipe names.
    boolean sawField() {
        return sawField;
    }

    @Nullable
    String problem() {
        return scope.problem(row, sawRefusal);
    }

    /// @param penalty 1 if a key on the way here matched only by ignoring case
    private int readObject(FieldNode node, byte[] bytes, int at, int penalty) throws MalformedJsonException {
        KeyTable keys = node.keys;
        for (Key key = keys.start; ; ) {
            key = keys.keyAfter(key, bytes, at);
            if (key.closes) return at + key.length;
            at = readValue(key, bytes, at + key.length, penalty | key.penalty);
        }
    }

    private int readValue(Key key, byte[] bytes, int at, int penalty) throws MalformedJsonException {
        ShortWay way = key.shortWay;
        int end = way == null || !way.cells.isUnset(row) ? -1 : way.read(bytes, at, row, key.mark - penalty);
        if (end < 0) return readOtherValue(key, bytes, JsonScanner.skipSpace(bytes, at), penalty);
        sawField = true;
        return end;
    }

    private int readOtherValue(Key key, byte[] bytes, int at, int penalty) throws MalformedJsonException {
        FieldNode node = key.node;
        if (node == null) {
            unnamed.note(key);
            return JsonScanner.valueEnd(bytes, at);
        }
        sawField = true;
        return readInGeneral(node, bytes, at, penalty);
    }

    private int readInGeneral(FieldNode node, byte[] bytes, int at, int penalty) throws MalformedJsonException {
        int end;
        if (node.leadsToRecords) end = descent.read(at);
        else if (node.children.isEmpty() || !JsonScanner.isOpener(bytes[at])) end = JsonScanner.valueEnd(bytes, at);
        else end = bytes[at] == '{' ? readObject(node, bytes, at, penalty) : readPositions(node, bytes, at, penalty);
        if (Bytes.intAt(bytes, at) == JsonScanner.NULL) return end;
        for (int i = 0; i < node.bindings.size(); i++) bind(node.bindings.get(i), bytes, at, end, penalty);
        // A value where the recipe expects an object would otherwise vanish unseen.
        if (node.bindings.isEmpty() && !node.leadsToRecords && bytes[at] != '{' && !node.isPositional())
            unnamed.note(node);
        return end;
    }

    private int readPositions(FieldNode node, byte[] bytes, int at, int penalty) throws MalformedJsonException {
        at = JsonScanner.skipSpace(bytes, at + 1);
        if (bytes[at] == ']') return at + 1;
        for (int position = 0; ; position++) {
            at = JsonScanner.skipSpace(bytes, readValue(node.keys.position(position), bytes, at, penalty));
            if (bytes[at] == ']') return at + 1;
            at = JsonScanner.afterComma(bytes, at, ']');
        }
    }

    /// Fills a column from the checked value in `[from, to)`, unless a preferred spelling already has.
    private void bind(FieldNode.Binding binding, byte[] bytes, int from, int to, int penalty)
            throws MalformedJsonException {
        int mark = binding.mark() - penalty;
        CellColumn cells = binding.parser().cells();
        int earlierMark = cells.isUnset(row) ? 0 : cells.mark(row);
        if (Math.abs(earlierMark) > mark || earlierMark == -mark) return;
        long earlier = earlierMark == 0 ? 0 : cells.value(row);
        boolean accepted = put(binding.parser(), bytes, from, to, mark);
        if (earlierMark == 0 && cells.mark(row) > 0) binding.shortWay().learn(from, to, row);
        if (accepted && earlierMark == mark && earlier != cells.value(row)) {
            accepted = binding.parser()
                    .refuse(row, bytes, from, to, mark, "the field stands twice, with different values");
        }
        sawRefusal |= !accepted;
    }

    private boolean put(CellParser parser, byte[] bytes, int from, int to, int mark) throws MalformedJsonException {
        boolean nested = JsonScanner.isOpener(bytes[from]);
        if (parser.recipe().type().kind() == ColumnType.Kind.JSON) {
            if (!nested || to - from == 2) return parser.put(row, bytes, from, to, mark);
            text.minify(bytes, from, to);
        } else if (nested) {
            return parser.refuse(
                    row,
                    bytes,
                    from,
                    to,
                    mark,
                    "it is an object or array. Use the type json, or pick a part with from:");
        } else if (bytes[from] != '"') {
            return parser.put(row, bytes, from, to, mark);
        } else if (JsonScanner.plainTextEnd(bytes, from + 1) == to - 1) {
            return parser.put(row, bytes, from + 1, to - 1, mark);
        } else {
            text.unescape(bytes, from + 1, to - 1);
        }
        return parser.put(row, text.bytes(), text.start(), text.end(), mark);
    }
}
