package dev.wayload.internal.backup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.CellColumn;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TextDictionary;
import dev.wayload.internal.format.Utf8;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Stores one column's fields, and adds to each record's [Form] what it takes to write the field again. A spelling is
/// only taken once it has printed the very bytes.
final class FieldKeeper {
    private static final int REMEMBERED_SPELLINGS = 4;
    private static final byte[] PLAIN = braces(Form.PLAIN);
    private static final byte[] ODD = braces(Form.ODD);

    private record Known(Spelling spelling, byte[] braces) {}

    private final ColumnType type;
    private final TypeEvidence evidence;
    private final CellColumn cells;
    private final ByteSink printed = new ByteSink(64);
    /// The last one to fit comes first, so that forms change only where they must.
    private final List<Known> known = new ArrayList<>();

    private long fitting;

    FieldKeeper(ColumnType type, TypeEvidence evidence, CellColumn cells) {
        this.type = type;
        this.evidence = evidence;
        this.cells = cells;
    }

    /// @param bytes must not change until the cells are taken
    void keep(int row, byte[] bytes, int from, int to, ByteSink form) {
        if (from == to) form.write(type.isText() ? PLAIN : known.isEmpty() ? ODD : known.getFirst().braces);
        else if (type.isText()) keepText(row, bytes, from, to, form);
        else keepValue(row, bytes, from, to, form);
    }

    /// Keeps a field that has escapes between its quotes, and stands for `text`.
    void keepQuoted(int row, byte[] text, byte[] bytes, int from, int to, ByteSink form) {
        printed.truncate(0);
        Form.printText(Form.QUOTED, text, 0, text.length, printed);
        if (type.isText() && text.length > 0 && isPrinted(bytes, from, to) && Utf8.isValid(text, 0, text.length)) {
            cells.set(row, cells.dictionary().intern(text, 0, text.length), 1);
            form.write(braces(Form.QUOTED));
        } else {
            keep(row, bytes, from, to, form);
        }
    }

    private void keepText(int row, byte[] bytes, int from, int to, ByteSink form) {
        TextDictionary texts = cells.dictionary();
        int entry = texts.find(bytes, from, to);
        if (entry < 0 && Utf8.isValid(bytes, from, to)) entry = texts.addMissed(bytes, from, to);
        form.write(entry >= 0 ? PLAIN : braces(Form.ESCAPED));
        if (entry < 0) {
            byte[] escaped = Escapes.escape(Arrays.copyOfRange(bytes, from, to)).getBytes(UTF_8);
            entry = texts.intern(escaped, 0, escaped.length);
        }
        cells.set(row, entry, 1);
    }

    private void keepValue(int row, byte[] bytes, int from, int to, ByteSink form) {
        for (int i = 0; i < known.size(); i++) {
            if (!keepAs(known.get(i).spelling, row, bytes, from, to)) continue;
            if (i > 0) known.addFirst(known.remove(i));
            form.write(known.getFirst().braces);
            return;
        }
        String text = new String(bytes, from, to - from, ISO_8859_1);
        evidence.see(text);
        Spelling spelling = Spelling.of(type, text);
        if (spelling != null && keepAs(spelling, row, bytes, from, to)) {
            known.addFirst(new Known(spelling, braces(spelling.code())));
            if (known.size() > REMEMBERED_SPELLINGS) known.removeLast();
            form.write(known.getFirst().braces);
            return;
        }
        long value = spelling == null ? Spelling.NONE : spelling.read(bytes, from, to);
        if (value != Spelling.NONE) cells.set(row, value, 1);
        form.write(ODD);
        Escapes.escape(bytes, from, to, form);
    }

    private boolean keepAs(Spelling spelling, int row, byte[] bytes, int from, int to) {
        long value = spelling.read(bytes, from, to);
        if (value == Spelling.NONE) return false;
        printed.truncate(0);
        spelling.print(value, printed);
        if (!isPrinted(bytes, from, to)) return false;
        cells.set(row, value, 1);
        fitting++;
        return true;
    }

    private boolean isPrinted(byte[] bytes, int from, int to) {
        return Arrays.equals(printed.array(), 0, printed.size(), bytes, from, to);
    }

    void finish() {
        evidence.seeFitting(type, fitting);
    }

    private static byte[] braces(String code) {
        return ("{" + code + "}").getBytes(US_ASCII);
    }
}
