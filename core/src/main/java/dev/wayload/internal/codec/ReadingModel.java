package dev.wayload.internal.codec;

/// Codes a series row by row, either as changes or, where the row before says little, as values.
final class ReadingModel {
    private static final int EXACT_CHANGES = 8;

    final Series series;
    private final NumberModel numbers;
    private final boolean signed;
    private final boolean circular;
    private long lastChange;
    private long changeBefore;

    /// @param circular whether these are degrees of a circle, where 359 is next to 0
    ReadingModel(Coder coder, Series series, boolean circular) {
        this.series = series;
        this.circular = circular;
        numbers = new NumberModel(series.indexes.length);
        long signs = 0;
        if (coder.encodes()) for (long index : series.indexes) signs |= index;
        signed = coder.flag(signs < 0);
    }

    /// Keeps small numbers apart, and others by their sign and length.
    static long coarse(long number) {
        long size = Math.abs(number);
        return size < EXACT_CHANGES ? number : (long) Long.signum(number) * (NumberModel.bitLength(size) + 4);
    }

    /// @param hint a small number that says something about the change
    void codeChange(Coder coder, int row, int hint) {
        long previous = series.previous(row);
        long index = circular ? unwind(series.indexes[row], previous, row) : series.indexes[row];
        long trend = coarse(lastChange);
        long change = numbers.codeSigned(
                coder,
                index - previous,
                SymbolModel.key(circular ? coarse(changeBefore) : previous, trend * 64 + hint),
                circular ? trend * 64 + hint : SymbolModel.key(previous, 1L << 40),
                circular ? hint : trend);
        series.indexes[row] = circular ? unwind(previous + change, previous, row) : previous + change;
        changeBefore = lastChange;
        lastChange = change;
    }

    void codeValue(Coder coder, int row, long narrow, long middle, long wide) {
        long index = series.indexes[row];
        // Inverted, the contexts keep clear of those of changes.
        narrow ^= Long.MIN_VALUE;
        middle ^= Long.MIN_VALUE;
        wide ^= Long.MIN_VALUE;
        series.indexes[row] = signed
                ? numbers.codeSigned(coder, index, narrow, middle, wide)
                : numbers.code(coder, index, narrow, middle, wide);
    }

    /// Swaps each heading that is over half a turn from the last with its equal on the other side of north. Doing it
    /// twice changes nothing, whatever the values are.
    private long unwind(long index, long previous, int row) {
        Grid grid = series.grid(row);
        long turn = (int) (360 * grid.perUnit());
        if (grid.spacing() != Grid.Spacing.EVEN || previous < 0 || previous >= turn) return index;
        long half = turn / 2;
        long from = previous < half ? previous + half + 1 - turn : 0;
        long to = previous < half ? 0 : previous - half;
        if (index >= from && index < to) return index + turn;
        return index >= from + turn && index < to + turn ? index - turn : index;
    }
}
