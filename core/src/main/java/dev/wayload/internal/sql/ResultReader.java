package dev.wayload.internal.sql;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.wayload.internal.batch.CellColumn;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.LongDictionary;
import dev.wayload.internal.format.CellParser;
import dev.wayload.internal.format.RowProblems;
import dev.wayload.internal.recipe.ColumnRecipe;
import java.util.Arrays;

/// Reads one column of a result into cells. Values that need no checking beyond their range take a loop of their own;
/// any other is written out and read as text from a file would be.
public final class ResultReader {

    private final ColumnType source;
    private final ColumnType target;
    private final CellParser parser;
    private final CellColumn cells;
    private final boolean nanIsMissing;
    private final RowProblems problems;
    /// The values that went the long way, each with the first row that took it; -1 if that was refused.
    private final LongDictionary written = new LongDictionary();
    private int[] rowOfWritten = new int[16];
    private boolean fillsGaps;

    /// One reader serves until the grid of `cells` is cleared.
    ///
    /// @param nanIsMissing whether NaN is NULL, as data frames write it, and not a failure
    public ResultReader(
            Conversion conversion, ColumnRecipe column, CellColumn cells, boolean nanIsMissing, RowProblems problems) {
        source = conversion.source();
        target = column.type();
        boolean time = source.kind() == Kind.DATE || source.kind() == Kind.TIMESTAMP;
        parser = new CellParser(time ? column.withoutFormat() : column, cells);
        this.cells = cells;
        this.nanIsMissing = nanIsMissing;
        this.problems = problems;
    }

    public CellParser parser() {
        return parser;
    }

    /// Leaves alone the cells that another reader has set.
    public ResultReader fillingGaps() {
        fillsGaps = true;
        return this;
    }

    /// Reads a chunk's column into the cells from `firstRow` on.
    public void read(ResultChunk chunk, int column, int firstRow) {
        if (source.isText()) {
            chunk.forEachText(column, (row, bytes, from, to) -> readText(firstRow + row, bytes, from, to));
            return;
        }
        long[] values = chunk.numbers(column);
        long[] present = chunk.present(column);
        if (fillsGaps) {
            for (int row = 0; row < chunk.rows(); row++)
                if (cells.mark(firstRow + row) != 0) present[row >>> 6] &= ~(1L << row);
        }
        if (!fillsGaps && readAtOnce(values, present, chunk.rows(), firstRow)) return;
        switch (source.kind()) {
            case INT64, DECIMAL -> readScaled(values, present, chunk.rows(), firstRow);
            case FLOAT64 -> readDoubles(values, present, chunk.rows(), firstRow);
            case TIMESTAMP -> readTimestamps(values, present, chunk.rows(), firstRow);
            default -> readOthers(values, present, chunk.rows(), firstRow);
        }
    }

    /// Takes all values in one go if none needs more than a check of its range, and otherwise none.
    private boolean readAtOnce(long[] values, long[] present, int rows, int firstRow) {
        Vectors.forEachNull(present, rows, row -> values[row] = 0);
        boolean taken = source.kind() == Kind.FLOAT64
                ? parser.putDoubles(firstRow, values, rows)
                : ((source.kind() == Kind.INT64 && target.kind().integerBits > 0)
                                || (source.kind() == Kind.DATE && source.equals(target)))
                        && parser.putAllHeld(firstRow, values, rows);
        if (taken) Vectors.forEachNull(present, rows, row -> cells.setNull(firstRow + row));
        return taken;
    }

    private void readScaled(long[] values, long[] present, int rows, int firstRow) {
        for (int row = 0; row < rows; row++) {
            if (Vectors.isSet(present, row) && !parser.putScaled(firstRow + row, values[row], source.scale(), 1)) {
                readWritten(firstRow + row, values[row]);
            }
        }
    }

    private void readDoubles(long[] values, long[] present, int rows, int firstRow) {
        for (int row = 0; row < rows; row++) {
            if (Vectors.isSet(present, row)
                    && !parser.putDouble(firstRow + row, Double.longBitsToDouble(values[row]), 1)) {
                readWritten(firstRow + row, values[row]);
            }
        }
    }

    private void readTimestamps(long[] values, long[] present, int rows, int firstRow) {
        boolean toDate = target.kind() == Kind.DATE && source.wallClock();
        boolean direct = toDate || (target.kind() == Kind.TIMESTAMP && target.wallClock() == source.wallClock());
        long tick = Math.powExact(10L, source.scale() - target.scale()) * (toDate ? 86_400 : 1);
        long factor = Math.powExact(10L, target.storedScale() - target.scale());
        for (int row = 0; row < rows; row++) {
            if (!Vectors.isSet(present, row)) continue;
            long ticks = values[row] / tick;
            if (!direct || ticks * tick != values[row] || !parser.putHeld(firstRow + row, ticks * factor, 1)) {
                readWritten(firstRow + row, values[row]);
            }
        }
    }

    private void readOthers(long[] values, long[] present, int rows, int firstRow) {
        boolean alike = source.kind() == target.kind();
        boolean single = source.kind() == Kind.FLOAT32;
        for (int row = 0; row < rows; row++) {
            if (!Vectors.isSet(present, row)) continue;
            long value = values[row];
            boolean done = single
                    ? (alike || target.kind() == Kind.FLOAT64)
                            && parser.putDouble(firstRow + row, Float.intBitsToFloat((int) value), 1)
                    : alike && parser.putHeld(firstRow + row, value, 1);
            if (!done) readWritten(firstRow + row, value);
        }
    }

    private void readWritten(int row, long value) {
        int known = written.size();
        int entry = written.intern(value);
        if (entry < known && rowOfWritten[entry] >= 0) {
            cells.set(row, cells.value(rowOfWritten[entry]), 1);
            return;
        }
        String shown = source.format(value);
        byte[] text = shown.getBytes(US_ASCII);
        if (!(nanIsMissing && shown.equals("NaN")) && !parser.put(row, text, 0, text.length, 1))
            problems.add(row, parser.problem());
        if (entry == rowOfWritten.length) rowOfWritten = Arrays.copyOf(rowOfWritten, 2 * entry);
        rowOfWritten[entry] = cells.mark(row) > 0 ? row : -1;
    }

    /// The dictionary keeps what it is given, so only a text that it lacks is copied.
    private void readText(int row, byte[] bytes, int from, int to) {
        if (fillsGaps && cells.mark(row) != 0) return;
        boolean kept = target.kind() == Kind.STRING && parser.recipe().vocabulary() == null;
        int entry = kept ? cells.dictionary().find(bytes, from, to) : -1;
        if (entry >= 0) {
            cells.set(row, entry, 1);
            return;
        }
        boolean taken = kept
                ? parser.putLoose(row, Arrays.copyOfRange(bytes, from, to), 0, to - from)
                : parser.putLoose(row, bytes, from, to);
        if (!taken) problems.add(row, parser.problem());
    }
}
