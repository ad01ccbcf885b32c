package dev.wayload.internal.summary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.WayloadException;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TextDictionary;
import dev.wayload.internal.recipe.Accumulator;
import dev.wayload.internal.recipe.Accumulator.Side;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// An [Accumulator] at work on its words of the groups' records. It has two, and the second tells whether there has
/// been a value, unless it says otherwise.
abstract class Fold {
    /// Where its words start in a record.
    final int at;

    private Fold(int at) {
        this.at = at;
    }

    static Fold of(Accumulator accumulator, List<Operand> operands, int at) {
        return switch (accumulator) {
            case Accumulator.Count _ -> new Count(at, operands.isEmpty() ? null : operands.getFirst());
            case Accumulator.Sum sum ->
                new Sum(at, operands.getFirst(), sum.column().name());
            case Accumulator.Extreme extreme -> new Extreme(at, operands.getFirst(), extreme);
            case Accumulator.Latest latest -> new Latest(at, operands.getFirst(), operands.getLast(), latest.unknown());
        };
    }

    static String outOfRange(String column) {
        return "A summary's sum of " + column + " is out of range. Filter out the values that are too large, or sum a"
                + " float64 column.";
    }

    /// Its words before the first row.
    long[] blank() {
        return new long[2];
    }

    /// Takes the rows that the operands have just read.
    ///
    /// @param starts where each row's record starts
    abstract void add(long[] records, int[] starts, int rows);

    /// Sets a row of its columns, the first of which is `column`.
    abstract void write(long[] records, int start, CellGrid grid, int row, int column);

    /// It has one word.
    private static final class Count extends Fold {
        private final @Nullable Operand operand;

        Count(int at, @Nullable Operand operand) {
            super(at);
            this.operand = operand;
        }

        @Override
        long[] blank() {
            return new long[1];
        }

        @Override
        void add(long[] records, int[] starts, int rows) {
            for (int row = 0; row < rows; row++)
                if (operand == null || !operand.isNull(row)) records[starts[row] + at]++;
        }

        @Override
        void write(long[] records, int start, CellGrid grid, int row, int column) {
            grid.setNumber(row, column, records[start + at]);
        }
    }

    private static final class Sum extends Fold {
        private static final long MAX_DECIMAL = Math.powExact(10L, ColumnType.MAX_DECIMAL_DIGITS) - 1;

        private final Operand operand;
        private final String name;

        Sum(int at, Operand operand, String name) {
            super(at);
            this.operand = operand;
            this.name = name;
        }

        @Override
        void add(long[] records, int[] starts, int rows) {
            for (int row = 0; row < rows; row++) {
                if (operand.isNull(row)) continue;
                int word = starts[row] + at;
                records[word] = plus(records[word], operand.values[row]);
                records[word + 1] = 1;
            }
        }

        private long plus(long sum, long value) {
            ColumnType type = operand.type;
            if (type.isFloat()) {
                double next = Double.longBitsToDouble(sum) + type.toDouble(type.ofSortable(value));
                if (Double.isFinite(next)) return Double.doubleToRawLongBits(next);
            } else {
                long next = sum + value;
                boolean wraps = ((sum ^ next) & (value ^ next)) < 0;
                if (!wraps && (!type.hasFraction() || Math.abs(next) <= MAX_DECIMAL)) return next;
            }
            throw new WayloadException(outOfRange(name));
        }

        @Override
        void write(long[] records, int start, CellGrid grid, int row, int column) {
            if (records[start + at + 1] != 0) grid.setNumber(row, column, records[start + at]);
        }
    }

    /// Always looks for the least: for the greatest it flips all bits. A second word is needed only where a value can
    /// equal the blank one.
    private static final class Extreme extends Fold {
        private final Operand operand;
        private final long flip;
        private final Side side;
        private final boolean fullRange;

        Extreme(int at, Operand operand, Accumulator.Extreme extreme) {
            super(at);
            this.operand = operand;
            flip = extreme.greatest() ? -1 : 0;
            side = extreme.side();
            fullRange = operand.type.kind().integerBits == Long.SIZE;
        }

        @Override
        long[] blank() {
            return fullRange ? new long[] {Long.MAX_VALUE, 0} : new long[] {Long.MAX_VALUE};
        }

        @Override
        void add(long[] records, int[] starts, int rows) {
            long[] values = operand.values;
            boolean hasNulls = operand.hasNulls();
            for (int row = 0; row < rows; row++) {
                if (side != Side.BOTH && (values[row] < 0) != (side == Side.NEGATIVE)) continue;
                if (hasNulls && operand.isNull(row)) continue;
                int word = starts[row] + at;
                records[word] = least(records[word], values[row] ^ flip);
                if (fullRange) records[word + 1] = 1;
            }
        }

        /// Without a branch, which a moving vehicle would keep mispredicting.
        private static long least(long one, long other) {
            long difference = other - one;
            long otherIsLess = (difference ^ ((one ^ other) & (difference ^ other))) >> 63;
            return one + (difference & otherIsLess);
        }

        @Override
        void write(long[] records, int start, CellGrid grid, int row, int column) {
            long least = records[start + at];
            if (least != Long.MAX_VALUE || (fullRange && records[start + at + 1] != 0))
                operand.write(least ^ flip, grid.column(column), row);
        }
    }

    /// Its words are the best rank so far and its text. A rank is the time, raised above all others if the text is
    /// known.
    private static final class Latest extends Fold {
        private static final long KNOWN = 1L << 61;
        private static final long NO_TIME = -(1L << 59);

        private final Operand text;
        private final Operand time;
        private final List<String> unknown;
        /// For each text that has been met, what it adds to its rank.
        private long[] raises = {};
        private int met;

        Latest(int at, Operand text, Operand time, List<String> unknown) {
            super(at);
            this.text = text;
            this.time = time;
            this.unknown = Stream.concat(unknown.stream(), Stream.of(""))
                    .map(Latest::fold)
                    .toList();
        }

        private static String fold(String text) {
            return Normalizer.normalize(text.strip(), Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
        }

        @Override
        long[] blank() {
            return new long[] {Long.MIN_VALUE, 0};
        }

        @Override
        void add(long[] records, int[] starts, int rows) {
            TextDictionary texts = text.texts;
            if (raises.length < texts.size()) raises = Arrays.copyOf(raises, 2 * texts.size());
            for (; met < texts.size(); met++)
                raises[met] = unknown.contains(fold(new String(texts.owner(met), UTF_8))) ? 0 : KNOWN;
            for (int row = 0; row < rows; row++) {
                if (text.isNull(row)) continue;
                int entry = (int) text.values[row];
                long rank = raises[entry] + (time.isNull(row) ? NO_TIME : time.values[row]);
                int word = starts[row] + at;
                if (rank < records[word]
                        || (rank == records[word] && texts.compare(entry, (int) records[word + 1]) < 0)) continue;
                records[word] = rank;
                records[word + 1] = entry;
            }
        }

        @Override
        void write(long[] records, int start, CellGrid grid, int row, int column) {
            if (records[start + at] == Long.MIN_VALUE) return;
            grid.setNumber(row, column, records[start + at]);
            text.write(records[start + at + 1], grid.column(column + 1), row);
        }
    }
}
