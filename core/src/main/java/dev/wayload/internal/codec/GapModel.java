package dev.wayload.internal.codec;

import dev.wayload.internal.batch.LongDictionary;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/// Codes the times of traces by the gaps between them. Each of a block's commonest gaps takes a single symbol.
final class GapModel {
    private static final int COMMON = SymbolModel.SYMBOLS - 2;
    /// A gap that is within a sixteenth of the last, as where a device has a rate of its own.
    private static final int SIMILAR = COMMON;

    private static final int OTHER = COMMON + 1;
    private static final int LONGEST_TOLD_APART = 512;
    private static final int SAMPLED_GAPS = 1 << 12;

    private final long[] times;
    private final double secondsPerStep;
    private final long[] commonGaps;
    private final LongDictionary symbolOfGap = new LongDictionary();
    private final SymbolModel symbols;
    private final NumberModel others;
    private long lastStart;
    private long lastGap;
    /// What the last gap was.
    private long context;

    GapModel(Coder coder, Series series) {
        times = series.indexes;
        secondsPerStep = series.grid(0).step();
        symbols = new SymbolModel(SymbolModel.nodeBits(times.length, 12), 16);
        others = new NumberModel(times.length);
        long[] found = coder.encodes() ? commonest(times) : new long[COMMON];
        commonGaps = Arrays.copyOf(found, COMMON);
        int count = 1 + (int) coder.uniform(found.length - 1, COMMON);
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
                .limit(COMMON)
                .mapToLong(entry -> values[entry])
                .toArray();
    }

    /// Codes the first time of a trace, which often lies near the first of the trace before.
    void codeStart(Coder coder, int row) {
        lastStart += others.codeSigned(coder, times[row] - lastStart, -2);
        times[row] = lastStart;
    }

    /// Codes any later time, and returns the seconds since the one before.

    double code(Coder coder, int row) {
        long gap = times[row] - times[row - 1];
        int symbol = coder.encodes() ? symbolOf(gap) : 0;
        symbol = symbols.code(coder, symbol, context, -1);

        if (symbol < COMMON) gap = commonGaps[symbol];
        else if (symbol == SIMILAR)
            gap = lastGap + others.codeSigned(coder, gap - lastGap, -4 - NumberModel.bitLength(lastGap));
        else gap = commonGaps[0] + others.codeSigned(coder, gap - commonGaps[0], context, -3);
        // A long gap may well make up for a short one, as where events come between regular reports.
        context = symbol == OTHER ? SymbolModel.SYMBOLS + Math.clamp(gap, 0, LONGEST_TOLD_APART) : symbol;
        lastGap = gap;
        times[row] = times[row - 1] + gap;
        return (double) gap * secondsPerStep;
    }

    private int symbolOf(long gap) {
        int common = symbolOfGap.find(gap);
        if (common >= 0) return common;
        return Math.abs(gap - lastGap) <= lastGap >> 4 ? SIMILAR : OTHER;
    }
}
