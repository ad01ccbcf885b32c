package dev.wayload.internal.format.json;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.CellColumn;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TextDictionary;
import dev.wayload.internal.format.CellParser;
import dev.wayload.internal.format.DecimalText;
import java.util.Arrays;

/// Reads a value that is written as its column expects, with a fraction of the general way's work. It never refuses
/// anything: what it cannot read, it leaves to the general way.
abstract sealed class ShortWay {
    final CellParser parser;
    final CellColumn cells;

    private ShortWay(CellParser parser) {
        this.parser = parser;
        cells = parser.cells();
    }

    static ShortWay of(CellParser parser) {
        ColumnType.Kind kind = parser.recipe().type().kind();
        if (kind == ColumnType.Kind.STRING && parser.recipe().vocabulary() == null) return new Strings(parser);
        if (kind == ColumnType.Kind.BOOL && parser.recipe().nulls().isEmpty()) return new Booleans(parser);
        return kind == ColumnType.Kind.FLOAT64
                ? new Doubles(parser)
                : parser.takesIntegers() ? new Integers(parser) : new Repeats(parser);
    }

    /// Fills the row's cell from the value at `at` and returns the value's end, or -1.
    abstract int read(byte[] bytes, int at, int row, int mark);

    /// Told of each value in `[from, to)` that the general way has put into the row's cell.
    void learn(int from, int to, int row) {}

    /// Told when the buffer and the cells that were learnt from are gone.
    void forget() {}

    /// Strings without escapes that the column has had before.
    private static final class Strings extends ShortWay {
        private final TextDictionary dictionary = cells.dictionary();

        Strings(CellParser parser) {
            super(parser);
        }

        @Override
        int read(byte[] bytes, int at, int row, int mark) {
            if (bytes[at] != '"') return -1;
            long word = Bytes.longAt(bytes, at + 1);
            long stops = JsonScanner.plainTextStops(word);
            int end;
            int entry;
            if (stops != 0) {
                int length = Long.numberOfTrailingZeros(stops) / Byte.SIZE;
                end = at + 1 + length;
                entry = dictionary.findShort(word & ~(-1L << (length * Byte.SIZE)), length);
            } else {
                end = JsonScanner.plainTextEnd(bytes, at + 1 + Long.BYTES);
                entry = dictionary.find(bytes, at + 1, end);
            }
            if (entry < 0 || bytes[end] != '"') return -1;
            cells.set(row, entry, mark);
            return end + 1;
        }
    }

    private static final class Booleans extends ShortWay {
        Booleans(CellParser parser) {
            super(parser);
        }

        @Override
        int read(byte[] bytes, int at, int row, int mark) {
            long word = Bytes.longAt(bytes, at);
            int value = (int) word == JsonScanner.TRUE ? 1 : 0;
            if (value == 0 && word << 24 != JsonScanner.FALSE << 24) return -1;
            cells.set(row, value, mark);
            return at + 5 - value;
        }
    }

    /// Up to 18 digits, with no point or exponent.
    private static final class Integers extends ShortWay {
        Integers(CellParser parser) {
            super(parser);
        }

        @Override
        int read(byte[] bytes, int at, int row, int mark) {
            int first = bytes[at] == '-' ? at + 1 : at;
            long word = Bytes.longAt(bytes, first) - '0' * Bytes.EACH_BYTE;
            boolean eightDigits = ((word | (word + 0x76 * Bytes.EACH_BYTE)) & Bytes.HIGH_BITS) == 0;
            long value = eightDigits ? DecimalText.join(word) : 0;
            int end = eightDigits ? first + Long.BYTES : first;
            byte next = bytes[end];
            for (; JsonScanner.isDigit(next); next = bytes[++end]) value = value * 10 + (next - '0');
            int digits = end - first;
            if (digits != 1 && (digits == 0 || digits > 18 || bytes[first] == '0')) return -1;
            if (next == '.' || (next | 0x20) == 'e') return -1;
            return parser.putInteger(row, first == at ? value : -value, mark) ? end : -1;
        }
    }

    /// Up to 18 digits and no exponent.
    private static final class Doubles extends ShortWay {
        Doubles(CellParser parser) {
            super(parser);
        }

        @Override
        int read(byte[] bytes, int at, int row, int mark) {
            int first = bytes[at] == '-' ? at + 1 : at;
            int end = first;
            long digits = 0;
            for (; JsonScanner.isDigit(bytes[end]); end++) digits = digits * 10 + (bytes[end] - '0');
            int whole = end - first;
            if (whole == 0 || (whole > 1 && bytes[first] == '0')) return -1;
            int fraction = 0;
            if (bytes[end] == '.') {
                for (end++; JsonScanner.isDigit(bytes[end]); end++, fraction++)
                    digits = digits * 10 + (bytes[end] - '0');
                if (fraction == 0) return -1;
            }
            if (whole + fraction > 18 || (bytes[end] | 0x20) == 'e' || (digits == 0 && first > at)) return -1;
            return parser.putScaled(row, first == at ? digits : -digits, fraction, mark) ? end : -1;
        }
    }

    /// Any value whose bytes are those of the one before. The byte after it is compared too, since 1 begins 10.
    private static final class Repeats extends ShortWay {
        private int start;
        private int length;
        private long value;

        Repeats(CellParser parser) {
            super(parser);
        }

        @Override
        int read(byte[] bytes, int at, int row, int mark) {
            if (length == 0 || at + length >= bytes.length) return -1;
            long difference = (Bytes.longAt(bytes, start) ^ Bytes.longAt(bytes, at)) & Bytes.firstBytes(length + 1);
            if (difference != 0) return -1;
            if (length >= Long.BYTES && !Arrays.equals(bytes, start, start + length + 1, bytes, at, at + length + 1))
                return -1;
            cells.set(row, value, mark);
            return at + length;
        }

        @Override
        void learn(int from, int to, int row) {
            start = from;
            length = to - from;
            value = cells.value(row);
        }

        @Override
        void forget() {
            length = 0;
        }
    }
}
