package dev.wayload.internal.codec;

import dev.wayload.internal.batch.LongDictionary;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/// Codes the times of traces by the gaps between them. Each of a block's commonest gaps takes a single symbol.
final class GapModel {
    private static final int OTHER = SymbolModel.SYMBOLS - 1;
    private static final int SAMPLED_GAPS = 1 << 12;

    private final long[] times;
    private final double secondsPerStep;
    private final long[] commonGaps;
    private final LongDictionary symbolOfGap = new LongDictionary();
    private final SymbolModel symbols;
    private final NumberModel others;
    private long lastStart;
    private long lastGap;
    /// The last symbols, four bits each.
    private int history;

    GapModel(Coder coder, Series series) {
        times = series.indexes;
        secondsPerStep = series.grid(0).step();
        symbols = new SymbolModel(SymbolModel.nodeBits(times.length, 15), 32, 1024);
        others = new NumberModel(times.length);
        long[] found = coder.encodes() ? commonest(times) : new long[OTHER];
        commonGaps = Arrays.copyOf(found, OTHER);
        int count = 1 + (int) coder.uniform(found.length - 1, OTHER);
        for (int i = 0; i < count; i++) {
            commonGaps[i] = others.codeSigned(coder, commonGaps[i], -1);
            symbolOfGap.add(commonGaps[i]);
        }
    }

    private static long[] commonest(long[] times) {
        LongDictionary gaps = new LongDictionary();
        int[] counts = new int[SAMPLED_GAPS];
        int stride = Math.ceilDiv(times.length, SAMPLED_GAPS);
        for (int row = 1; row < times.length; row += stride) counts[gaps.intern(times[row] - times[row - 1])]++;
        long[] values = gaps.toArray();
        return IntStream.range(0, values.length)
                .boxed()
                .sorted(Comparator.comparingInt(entry -> -counts[entry]))
                .limit(OTHER)
                .mapToLong(entry -> values[entry])
                .toArray();
    }

    /// Codes the first time of a trace, which often lies near the first of the trace before.
    void codeStart(Coder coder, int row) {
        lastStart += others.codeSigned(coder, times[row] - lastStart, -2);
        times[row] = lastStart;
    }

    /// Codes any later time, and returns the seconds since the one before.
    ///
    /// @param hint a small number that says something about the gap
    double code(Coder coder, int row, int hint) {
        long gap = times[row] - times[row - 1];
        int symbol = coder.encodes() ? symbolOfGap.find(gap) & OTHER : 0;
        long last = (history & 15) == OTHER ? 16 + Math.min(lastGap, 1 << 9) : history & 15;
        symbol = symbols.code(
                coder,
                symbol,
                symbols.hashed(SymbolModel.key(last, hint == 0 ? history & 0xFF0 : hint << 12)),
                symbols.hashed(SymbolModel.key(last, 1 << 30 | (history & 0xF0))),
                symbols.hashed(history & 15));
        history = history << 4 | symbol;
        if (symbol != OTHER) gap = commonGaps[symbol];
        else gap = commonGaps[0] + others.codeSigned(coder, gap - commonGaps[0], last, ReadingModel.coarse(lastGap), 0);
        lastGap = gap;
        times[row] = times[row - 1] + gap;
        return (double) gap * secondsPerStep;
    }
}
