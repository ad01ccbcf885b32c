package dev.wayload.internal.batch;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/// The type of a column. Every value that is not text is held as one `long`: integers as they are, floats as their
/// bits, decimals unscaled, dates as epoch days, and timestamps as epoch ticks of [#storedScale()] digits.
///
/// @param precision the digits of a decimal
/// @param scale the digits after the point of a decimal, or after the second of a timestamp
/// @param wallClock whether a timestamp is a clock's reading and not an instant

public record ColumnType(Kind kind, int precision, int scale, boolean wallClock) {
    public static final int MAX_DECIMAL_DIGITS = 18;

    public enum Kind {
        BOOL(0, false),
        INT8(8, true),
        INT16(16, true),
        INT32(32, true),
        INT64(64, true),
        UINT8(8, false),
        UINT16(16, false),
        UINT32(32, false),
        UINT64(64, false),
        FLOAT32(0, true),
        FLOAT64(0, true),
        DECIMAL(0, true),
        STRING(0, false),
        DATE(0, true),
        TIMESTAMP(0, true),
        JSON(0, false),
        /// Well-known binary, held as text is. Only summaries make it.
        GEOMETRY(0, false);

        /// The width of an integer type; 0 for all others.
        public final int integerBits;

        public final boolean signed;

        Kind(int integerBits, boolean signed) {
            this.integerBits = integerBits;
            this.signed = signed;
        }

        /// The name in recipes.
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static ColumnType of(Kind kind) {
        return new ColumnType(kind, 0, 0, false);
    }

    /// All that makes the type, in words of letters and digits. Backups store them, so they must stay as they are.
    public List<String> words() {
        return List.of(kind.name(), Integer.toString(precision), Integer.toString(scale), Boolean.toString(wallClock));
    }

    /// Undoes [#words], which start at `words[from]`.
    public static ColumnType ofWords(String[] words, int from) {
        return new ColumnType(
                Kind.valueOf(words[from]),
                Integer.parseInt(words[from + 1]),
                Integer.parseInt(words[from + 2]),
                Boolean.parseBoolean(words[from + 3]));
    }

    public boolean isText() {
        return kind == Kind.STRING || kind == Kind.JSON || kind == Kind.GEOMETRY;
    }

    public boolean isFloat() {
        return kind == Kind.FLOAT32 || kind == Kind.FLOAT64;
    }

    public boolean hasFraction() {
        return isFloat() || kind == Kind.DECIMAL;
    }

    public boolean isNumber() {
        return hasFraction() || kind.integerBits > 0;
    }

    /// The double nearest to a held number.
    public double toDouble(long value) {
        if (kind == Kind.FLOAT64) return Double.longBitsToDouble(value);
        return kind == Kind.FLOAT32 ? Float.intBitsToFloat((int) value) : value / (double) PowersOfTen.of(scale);
    }

    /// Parquet has no unit of seconds, so those are held as milliseconds.
    public int storedScale() {
        return kind == Kind.TIMESTAMP ? Math.max(scale, 3) : scale;
    }

    /// Maps a held value to a `long` whose signed order is the order of the values.
    public long sortable(long value) {
        if (isFloat()) {
            long magnitude = value & (kind == Kind.FLOAT64 ? Long.MAX_VALUE : Integer.MAX_VALUE);
            long sign = value >> 63; // a branch on it would often be mispredicted
            return (magnitude ^ sign) - sign;
        }
        return kind == Kind.UINT64 ? value ^ Long.MIN_VALUE : value;
    }

    /// Undoes [#sortable], but for the sign of a zero.
    public long ofSortable(long sortable) {
        if (!isFloat()) return sortable(sortable);
        return sortable >= 0 ? sortable : -sortable | (kind == Kind.FLOAT64 ? Long.MIN_VALUE : Integer.MIN_VALUE);
    }

    /// A held value that is not text, written so that reading it gives the same value.
    public String format(long value) {
        return switch (kind) {
            case BOOL -> Boolean.toString(value != 0);
            case UINT64 -> Long.toUnsignedString(value);
            case FLOAT32 -> plain(Float.toString(Float.intBitsToFloat((int) value)));
            case FLOAT64 -> plain(Double.toString(Double.longBitsToDouble(value)));
            case DECIMAL -> BigDecimal.valueOf(value, scale).toPlainString();
            case DATE -> LocalDate.ofEpochDay(value).toString();
            case TIMESTAMP -> {
                long perSecond = PowersOfTen.of(storedScale());
                int nanos = (int) (Math.floorMod(value, perSecond) * (1_000_000_000 / perSecond));
                LocalDateTime time =
                        LocalDateTime.ofEpochSecond(Math.floorDiv(value, perSecond), nanos, ZoneOffset.UTC);
                yield DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time).replace('T', ' ') + (wallClock ? "" : "+00");
            }
            default -> Long.toString(value);
        };
    }

    /// An id that a tool has turned into a float is written as the whole number that it was.
    private static String plain(String number) {
        boolean moderate = number.matches("-?[\\d.]+(E1?\\d)?") && !number.equals("-0.0");
        return moderate ? new BigDecimal(number).stripTrailingZeros().toPlainString() : number;
    }

    @Override
    public String toString() {
        return kind == Kind.DECIMAL ? "decimal(" + precision + "," + scale + ")" : kind.word();
    }
}
