package dev.wayload.internal.codec;

import java.util.Arrays;

/// Codes a small number for each row, by the lengths of its runs.
final class Runs {
    private Runs() {}

    /// @param limit exceeds every value
    static void code(Coder coder, byte[] values, int limit) {
        int rows = values.length;
        int value = (int) coder.uniform(values[0], limit);
        if (coder.flag(coder.encodes() && length(values, 0) == rows)) {
            Arrays.fill(values, (byte) value);
            return;
        }
        NumberModel numbers = new NumberModel(1 << 10);
        for (int row = 0; ; ) {
            long more = numbers.code(coder, coder.encodes() ? length(values, row) - 1 : 0, value);
            int end = row + 1 + Coder.below(more, rows - row, "a run's length");
            Arrays.fill(values, row, end, (byte) value);
            if (end == rows) return;
            row = end;
            value = limit == 2 ? 1 - value : Coder.below(numbers.code(coder, values[row], ~value), limit, "a grid");
        }
    }

    private static int length(byte[] values, int from) {
        int same = Arrays.mismatch(values, from, values.length - 1, values, from + 1, values.length);
        return same < 0 ? values.length - from : same + 1;
    }
}
