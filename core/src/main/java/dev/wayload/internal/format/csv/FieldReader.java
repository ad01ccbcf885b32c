package dev.wayload.internal.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.CellColumn;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.format.CellParser;
import dev.wayload.internal.format.DecimalText;
import dev.wayload.internal.format.RowProblems;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Reads one field of a run of records into one column. Values that are written as expected take a short way, and the
/// others are left to [#readAny].
final class FieldReader {
    private final CellParser parser;
    private final RowProblems problems;
    private final DecimalText number = new DecimalText();
    private final boolean numeric;
    private final int tableColumns;
    private @Nullable ShortValues known;
    private DecimalMark knownMark = DecimalMark.UNKNOWN;
    private int knownGeneration;

    /// The records being read.
    ///
    /// @param firstRow the row of cells of the first
    record Block(CsvLayout layout, byte[] bytes, Fields fields, int firstRow) {}

    FieldReader(CellParser parser, RowProblems problems, int tableColumns) {
        this.tableColumns = tableColumns;
        this.parser = parser;
        this.problems = problems;
        numeric = parser.recipe().isNumeric();
    }

    /// @param candidates the column's fields, of which the first that has a value wins
    void read(Block block, int[] candidates, DecimalMark mark) {
        int records = block.fields.records();
        for (int i = 0; i < candidates.length; i++) {
            if (i == 0) readAll(block, candidates[i], mark);
            else fillGaps(block, candidates[i], mark);
        }
        problems.addLacking(parser, block.firstRow, block.firstRow + records);
    }

    private void readAll(Block block, int field, DecimalMark mark) {
        Fields fields = block.fields;
        CellColumn cells = parser.cells();
        ShortValues values = knownValues(mark);
        for (int record = 0; record < fields.records(); record++) {
            int row = block.firstRow + record;
            int start = fields.start(record, field);
            int length = fields.end(record, field) - start;
            if (start < 0) {
                readAny(block, record, field, mark);
            } else if (length > ShortValues.MAX_BYTES) {
                readUnquoted(block, record, field, mark);
            } else if (length > 0) {
                long key = ShortValues.key(block.bytes, start, length);
                int slot = values.slot(key);
                if (values.has(slot, key)) {
                    cells.set(row, values.value(slot), 1);
                } else {
                    readUnquoted(block, record, field, mark);
                    if (cells.mark(row) > 0) values.put(slot, key, cells.value(row));
                }
            }
        }
    }

    /// A number's value depends on the decimal mark, and a text's on the batch's dictionary.
    private ShortValues knownValues(DecimalMark mark) {
        int generation = parser.cells().dictionary().generation();
        if (known == null) known = new ShortValues(tableColumns);
        else if (mark != knownMark || generation != knownGeneration) known.clear();
        knownMark = mark;
        knownGeneration = generation;
        return known;
    }

    private void readUnquoted(Block block, int record, int field, DecimalMark mark) {
        int start = block.fields.start(record, field);
        int end = block.fields.end(record, field);
        if (!numeric) {
            put(block.firstRow + record, block.bytes, start, end);
            return;
        }
        long digits = number.digits(block.bytes, start, end, mark.character);
        if (digits == DecimalText.NOT_PLAIN
                || (mark == DecimalMark.UNKNOWN && number.fraction() == 3)
                || !parser.putScaled(block.firstRow + record, digits, number.fraction(), 1)) {
            readAny(block, record, field, mark);
        }
    }

    private void fillGaps(Block block, int field, DecimalMark mark) {
        for (int record = 0; record < block.fields.records(); record++) {
            if (parser.cells().mark(block.firstRow + record) == 0) readAny(block, record, field, mark);
        }
    }

    private void readAny(Block block, int record, int field, DecimalMark mark) {
        int row = block.firstRow + record;
        int start = block.fields.start(record, field);
        int end = block.fields.end(record, field);
        byte[] text = start < 0
                ? block.layout.scanner().unquote(block.bytes, start, end)
                : Arrays.copyOfRange(block.bytes, start, end);
        boolean emptyText = start < 0
                && !block.layout.header().quotesAll()
                && parser.recipe().type().kind() == Kind.STRING;
        if (text.length == 0 && !emptyText) return;
        if (!numeric || (mark != DecimalMark.UNKNOWN && mark.character == '.' && isPlain(text))) {
            put(row, text, 0, text.length);
            return;
        }
        String written = new String(text, UTF_8).strip();
        String plain = parser.recipe().nulls().contains(written) ? written : mark.normalize(written);
        if (plain == null) {
            parser.refuse(row, text, 0, text.length, 1, mark.doubt());
            problems.add(row, parser.problem());
        } else {
            byte[] normalized = plain.getBytes(UTF_8);
            put(row, normalized, 0, normalized.length);
        }
    }

    /// Whether it has nothing that could group thousands.
    private static boolean isPlain(byte[] text) {
        for (byte next : text) if (next < '+' || next == ',') return false;
        return true;
    }

    private void put(int row, byte[] text, int from, int to) {
        if (!parser.putLoose(row, text, from, to)) problems.add(row, parser.problem());
    }
}
