package dev.wayload.internal.batch;

import java.util.List;

/// A 128-bit hash of some columns for each row of a batch. Equal values hash alike in every batch, and NULL equals
/// NULL. Targets store what it computes for keyed tables, so it cannot change.
public record RowHashes(long[] high, long[] low) {
    private static final long OTHER_SEED = 0x2545F4914F6CDD1DL;

    public static RowHashes of(Batch batch, int[] columns, List<ColumnType> types) {
        RowHashes hashes = new RowHashes(new long[batch.rows()], new long[batch.rows()]);
        long[] values = new long[batch.rows()];
        for (int i = 0; i < columns.length; i++) {
            Column column = batch.column(columns[i]);
            column.copyValues(0, values.length, values);
            if (types.get(i).isText()) hashes.addTexts(column, values);
            else hashes.addNumbers(column, types.get(i), values);
        }
        return hashes;
    }

    private void addNumbers(Column column, ColumnType type, long[] values) {
        for (int row = 0; row < values.length; row++) {
            long value = type.sortable(values[row]);
            if (column.hasNulls() && column.isNull(row)) addNull(row);
            else add(row, value, value);
        }
    }

    private void addTexts(Column column, long[] entries) {
        Texts texts = column.texts();
        RowHashes ofEntry = new RowHashes(new long[texts.size()], new long[texts.size()]);
        for (int entry = 0; entry < texts.size(); entry++) {
            int end = texts.end(entry);
            long high = nextHigh(0, (long) end - texts.start(entry));
            long low = nextLow(0, 0, high);
            for (int at = texts.start(entry); at < end; at += Long.BYTES) {
                long word = Bytes.partialWord(texts.bytes(), at, end);
                high = nextHigh(high, word);
                low = nextLow(low, word, high);
            }
            ofEntry.high[entry] = high;
            ofEntry.low[entry] = low;
        }
        for (int row = 0; row < entries.length; row++) {
            if (column.isNull(row)) addNull(row);
            else add(row, ofEntry.high[(int) entries[row]], ofEntry.low[(int) entries[row]]);
        }
    }

    /// No number adds two different words.
    private void addNull(int row) {
        add(row, Bytes.SPREAD, OTHER_SEED);
    }

    private void add(int row, long one, long other) {
        high[row] = nextHigh(high[row], one);
        low[row] = nextLow(low[row], other, high[row]);
    }

    private static long nextHigh(long high, long word) {
        return Bytes.mix((high ^ word) + Bytes.SPREAD);
    }

    private static long nextLow(long low, long word, long high) {
        return Bytes.mix(low + word * OTHER_SEED + high);
    }
}
