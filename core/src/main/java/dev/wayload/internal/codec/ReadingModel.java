package dev.wayload.internal.codec;

/// Codes a series row by row, either as changes or, where the row before says little, as values.
final class ReadingModel {

    final Series series;
    private final NumberModel numbers;
    private final boolean signed;
    private final boolean circular;
    private long lastChange;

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
        return Long.signum(number) * Math.min(size, NumberModel.bitLength(size) + 4L);
    }

    /// @param hint for headings, a small number that says how fast the vehicle goes
    void codeChange(Coder coder, int row, int hint) {
        long previous = series.previous(row);
        long index = circular ? unwind(series.indexes[row], previous, row) : series.indexes[row];
        long trend = coarse(lastChange);
        long change = numbers.codeSigned(
                coder,
                index - previous,
                SymbolModel.key(circular ? hint : coarse(previous), trend),
                circular ? hint : trend);
        series.indexes[row] = circular ? unwind(previous + change, previous, row) : previous + change;

        lastChange = change;
    }

    void codeValue(Coder coder, int row, long narrow, long wide) {
        long index = series.indexes[row];
        // With this bit flipped, the contexts keep clear of those of changes.
        narrow ^= Long.MIN_VALUE;

        wide ^= Long.MIN_VALUE;
        series.indexes[row] =
                signed ? numbers.codeSigned(coder, index, narrow, wide) : numbers.code(coder, index, narrow, wide);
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
