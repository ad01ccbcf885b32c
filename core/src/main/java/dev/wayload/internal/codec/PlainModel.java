package dev.wayload.internal.codec;

import java.util.Arrays;

/// Codes a series that is no part of a trace's movement, in the way that an encoder's estimate finds best.
final class PlainModel {
    private static final int RUNS = 0;
    private static final int CHANGES = 1;
    private static final int VALUES = 2;
    private static final int WAYS = 3;

    private static final int LEAST_MEAN_RUN = 8;

    private PlainModel() {}

    static void code(Coder coder, Series series) {
        long[] indexes = series.indexes;
        long way = coder.uniform(coder.encodes() ? choose(indexes) : 0, WAYS);
        if (way == RUNS) {
            codeRuns(coder, indexes);
            return;
        }
        ReadingModel model = new ReadingModel(coder, series, false);
        for (int row = 0; row < indexes.length; row++) {
            long previous = series.previous(row);
            if (way == CHANGES) model.codeChange(coder, row, 0);
            else model.codeValue(coder, row, previous, 0);
        }
    }

    /// About how many bits the changes from row to row take.
    static long changeBits(long[] values) {
        long bits = 0;
        for (int row = 1; row < values.length; row++)
            bits += NumberModel.bitLength(NumberModel.fold(values[row] - values[row - 1]));
        return bits;
    }

    private static int choose(long[] indexes) {
        int runs = 0;
        for (int row = 0; row < indexes.length; row = runEnd(indexes, row)) runs++;
        if (runs <= indexes.length / LEAST_MEAN_RUN) return RUNS;
        long valueBits = 0;
        for (long index : indexes) valueBits += NumberModel.bitLength(Math.abs(index));
        return valueBits <= changeBits(indexes) + indexes.length ? VALUES : CHANGES;
    }

    /// The first row after `from` that has another value, or the number of rows.
    static int runEnd(long[] values, int from) {
        int end = from + 1;
        while (end < values.length && values[end] == values[from]) end++;
        return end;
    }

    private static void codeRuns(Coder coder, long[] indexes) {
        NumberModel changes = new NumberModel(indexes.length / LEAST_MEAN_RUN / 16);
        NumberModel lengths = new NumberModel(indexes.length / LEAST_MEAN_RUN / 16);
        long value = 0;
        long change = 0;
        for (int row = 0; row < indexes.length; ) {
            change = changes.codeSigned(coder, indexes[row] - value, value, ReadingModel.coarse(change));
            value += change;
            long more = lengths.code(coder, coder.encodes() ? runEnd(indexes, row) - row - 1 : 0, 0);
            int end = row + 1 + Coder.below(more, indexes.length - row, "a run's length");
            Arrays.fill(indexes, row, end, value);
            row = end;
        }
    }
}
