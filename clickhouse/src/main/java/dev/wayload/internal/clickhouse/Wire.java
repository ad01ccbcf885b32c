package dev.wayload.internal.clickhouse;

import dev.wayload.WayloadException;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.store.Destination;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// How a recipe's column is sent to a server's column. Numbers are converted here, since ClickHouse's casts wrap and
/// cut without a word.
///
/// @param type what the block calls it
/// @param width the bytes of a value; 0 for text
/// @param convert from a held value; null if that is sent as it is
/// @param rounds whether a held value loses digits; null if none does
/// @param skips whether a held wall clock does not occur in the column's zone; null if all do
/// @param range the held values that fit; null if all do
record Wire(
        String type,
        int width,
        @Nullable LongUnaryOperator convert,
        @Nullable LongPredicate rounds,
        @Nullable LongPredicate skips,
        Destination.@Nullable Range range) {
    private static final Set<String> FROM_TEXT =
            Set.of("String", "FixedString", "Enum8", "Enum16", "UUID", "IPv4", "IPv6", "JSON");
    private static final Pattern INTEGER = Pattern.compile("(U?)Int(8|16|32|64)");
    private static final long DAY_SECONDS = 86_400;
    private static final long FIRST_WIDE_DAY = LocalDate.of(1900, 1, 1).toEpochDay();
    private static final long LAST_WIDE_DAY = LocalDate.of(2299, 12, 31).toEpochDay();

    private Wire(
            String type,
            int width,
            @Nullable LongUnaryOperator convert,
            @Nullable LongPredicate rounds,
            Destination.@Nullable Range range) {
        this(type, width, convert, rounds, null, range);
    }

    /// Null if the server's column cannot hold such values.
    static @Nullable Wire of(ColumnType source, ServerType target, ZoneId serverZone) {
        Kind kind = source.kind();
        if (source.isText())
            return FROM_TEXT.contains(target.family()) ? new Wire("String", 0, null, null, null) : null;
        boolean whole = kind.integerBits > 0 || kind == Kind.BOOL;
        boolean exact = kind == Kind.DECIMAL || (kind.integerBits > 0 && kind != Kind.UINT64);
        Matcher integer = INTEGER.matcher(target.plain());
        if (integer.matches())
            return whole
                    ? integer(source, target, integer.group(1).isEmpty(), Integer.parseInt(integer.group(2)))
                    : null;
        return switch (target.family()) {
            case "Bool" -> kind == Kind.BOOL ? new Wire("Bool", 1, null, null, null) : null;
            case "Float32", "Float64" ->
                exact || kind == Kind.FLOAT32 || kind == Kind.FLOAT64 ? floating(source, target) : null;
            case "Decimal" -> exact ? decimal(source, target) : null;
            case "Date" -> kind == Kind.DATE ? limited(target, Short.BYTES, 0, 0xFFFF) : null;
            case "Date32" -> kind == Kind.DATE ? limited(target, Integer.BYTES, FIRST_WIDE_DAY, LAST_WIDE_DAY) : null;
            case "DateTime", "DateTime64" -> kind == Kind.TIMESTAMP ? time(source, target, serverZone) : null;
            default -> null;
        };
    }

    private static Wire limited(ServerType target, int width, long min, long max) {
        return new Wire(target.plain(), width, null, null, range(target, min, max));
    }

    private static Destination.Range range(ServerType target, long min, long max) {
        return new Destination.Range(min, max, "ClickHouse's " + target.family());
    }

    /// A `uint64` above the greatest `long` is held as a negative one, and so fails any range from 0.
    private static Wire integer(ColumnType source, ServerType target, boolean signed, int bits) {
        Kind kind = source.kind();
        boolean fits = signed == kind.signed ? bits >= kind.integerBits : signed && bits > kind.integerBits;
        if (fits) return new Wire(target.plain(), bits / Byte.SIZE, null, null, null);
        long max = -1L >>> Math.max(1, Long.SIZE - bits + (signed ? 1 : 0));
        return limited(target, bits / Byte.SIZE, signed && kind.signed ? ~max : 0, max);
    }

    private static Wire floating(ColumnType source, ServerType target) {
        boolean single = target.family().equals("Float32");
        int width = single ? Float.BYTES : Double.BYTES;
        if (Definitions.plainType(source).equals(target.plain()))
            return new Wire(target.plain(), width, null, null, null);
        LongUnaryOperator convert = held -> {
            double value = toDouble(source, held);
            if (!single) return Double.doubleToRawLongBits(value);
            if (Float.isFinite((float) value)) return Float.floatToRawIntBits((float) value);
            throw new WayloadException(
                    value + " is too large for ClickHouse's Float32. Make the column Float64, or filter the row out.");
        };
        LongPredicate rounds = source.kind() == Kind.FLOAT32
                ? null
                : held -> {
                    double value = toDouble(source, held);
                    if (source.kind() == Kind.FLOAT64)
                        return (float) value != value && Double.parseDouble(Float.toString((float) value)) != value;
                    if (Math.abs(held) < (single ? 1e6 : 1e15)) return false;
                    return new BigDecimal(single ? Float.toString((float) value) : Double.toString(value))
                                    .compareTo(BigDecimal.valueOf(held, source.scale()))
                            != 0;
                };
        return new Wire(target.plain(), width, convert, rounds, null);
    }

    private static double toDouble(ColumnType source, long held) {
        return switch (source.kind()) {
            case FLOAT64 -> Double.longBitsToDouble(held);
            case FLOAT32 -> Double.parseDouble(source.format(held)); // 0.1 stays 0.1
            default -> BigDecimal.valueOf(held, source.scale()).doubleValue();
        };
    }

    /// ClickHouse widens a decimal of 18 digits to one of more without loss.
    private static @Nullable Wire decimal(ColumnType source, ServerType target) {
        int precision = Math.min(target.number(0), ColumnType.MAX_DECIMAL_DIGITS);
        int scale = target.number(0) > precision ? Math.min(source.scale(), target.number(1)) : target.number(1);
        int wholeDigits = Math.min(precision - scale, target.number(0) - target.number(1));
        String type = "Decimal(" + precision + ", " + scale + ")";
        int width = precision <= 9 ? Integer.BYTES : Long.BYTES;
        BigDecimal largest = BigDecimal.valueOf(Math.powExact(10L, wholeDigits + scale) - 1, scale)
                .movePointRight(source.scale());
        long max = largest.min(BigDecimal.valueOf(Long.MAX_VALUE)).longValue();
        boolean fits = source.kind() == Kind.DECIMAL && max >= Math.powExact(10L, source.precision()) - 1;
        Destination.Range range = fits ? null : range(target, -max, max);
        long factor = Math.powExact(10L, Math.abs(scale - source.scale()));
        if (scale >= source.scale())
            return new Wire(type, width, factor == 1 ? null : held -> held * factor, null, range);
        return new Wire(
                type, width, held -> held / factor + 2 * (held % factor) / factor, held -> held % factor != 0, range);
    }

    /// A wall clock goes in so that the column shows the same reading.
    private static Wire time(ColumnType source, ServerType target, ZoneId serverZone) {
        boolean wide = target.family().equals("DateTime64");
        int scale = wide ? target.number(0) : 0;
        long unit = Math.powExact(10L, source.storedScale());
        long factor = Math.powExact(10L, Math.abs(scale - source.storedScale()));
        ZoneId zone =
                !source.wallClock() ? ZoneOffset.UTC : target.zone() == null ? serverZone : ZoneId.of(target.zone());
        boolean shifts = !zone.normalized().equals(ZoneOffset.UTC);
        LongUnaryOperator instant = !shifts
                ? held -> held
                : held -> held - zone.getRules().getOffset(clock(held, unit)).getTotalSeconds() * unit;
        LongUnaryOperator convert = scale < source.storedScale()
                ? held -> Math.floorDiv(instant.applyAsLong(held), factor)
                : factor > 1 || shifts ? held -> instant.applyAsLong(held) * factor : null;
        long margin = shifts ? DAY_SECONDS : 0;
        long first = (wide ? FIRST_WIDE_DAY * DAY_SECONDS : 0) + margin;
        long end = (wide
                        ? Math.min((LAST_WIDE_DAY + 1) * DAY_SECONDS, Long.MAX_VALUE / Math.powExact(10L, scale))
                        : 1L << Integer.SIZE)
                - margin;
        return new Wire(
                target.plain(),
                wide ? Long.BYTES : Integer.BYTES,
                convert,
                scale < source.scale() ? held -> held % factor != 0 : null,
                shifts
                        ? held -> zone.getRules()
                                .getValidOffsets(clock(held, unit))
                                .isEmpty()
                        : null,
                range(target, first * unit, end * unit - 1));
    }

    private static LocalDateTime clock(long held, long unit) {
        return LocalDateTime.ofEpochSecond(Math.floorDiv(held, unit), 0, ZoneOffset.UTC);
    }
}
