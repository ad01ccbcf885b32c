package dev.wayload.internal.backup;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Finds the type that holds a column's values. It is shown a sample, and later every value that is spelled anew.
final class TypeEvidence {
    /// More digits than this are those of a binary fraction, which as a decimal would be mostly noise.
    private static final int MAX_DECIMAL_DIGITS = 15;
    /// A column is text if more than one value in so many is of another kind than the rest.
    private static final int ODD_SHARE = 10;

    private static final Pattern MISSING = Pattern.compile("(?i)n/?a|nan|null|none|\\\\N|-|\\s*");

    private enum Sort {
        NUMBER,
        DATE,
        WALL_CLOCK,
        INSTANT,
        OTHER
    }

    private final long[] counts = new long[Sort.values().length];
    private int wholeDigits;
    private int decimals;
    private int secondDecimals;
    private boolean floating;
    /// Whether a number is rather a name, such as `007`.
    private boolean codes;

    private boolean points;
    private boolean commas;
    /// Whether a comma has been seen that cannot separate thousands, as that of `1,234` may.
    private boolean decimalCommas;

    synchronized void see(String text) {
        if (!MISSING.matcher(text).matches()) counts[indexOf(sortOf(text))]++;
    }

    /// Notes values that `type` holds.
    synchronized void seeFitting(ColumnType type, long count) {
        Sort sort = switch (type.kind()) {
            case DATE -> Sort.DATE;
            case TIMESTAMP -> type.wallClock() ? Sort.WALL_CLOCK : Sort.INSTANT;
            case STRING -> Sort.OTHER;
            default -> Sort.NUMBER;
        };
        counts[indexOf(sort)] += count;
    }

    @SuppressWarnings("EnumOrdinal")
    private static int indexOf(Sort sort) {
        return sort.ordinal();
    }

    private Sort sortOf(String text) {
        Matcher number = NumberSpelling.NUMBER.matcher(text);
        if (number.matches()) {
            String whole = number.group(1);
            int places = number.group(3) == null ? 0 : number.group(3).length();
            boolean integer = number.group(2) == null && number.group(4) == null;
            codes |= integer && whole.length() > (whole.startsWith("0") ? 1 : ColumnType.MAX_DECIMAL_DIGITS);
            floating |= number.group(4) != null || (!integer && whole.length() + places > MAX_DECIMAL_DIGITS);
            points |= ".".equals(number.group(2));
            commas |= ",".equals(number.group(2));
            decimalCommas |=
                    ",".equals(number.group(2)) && (places != 3 || whole.length() > 3 || whole.startsWith("0"));
            wholeDigits = Math.max(wholeDigits, whole.length());
            decimals = Math.max(decimals, places);
            return Sort.NUMBER;
        }
        Matcher time = TimeSpelling.TIME.matcher(text);
        if (!time.matches()) return Sort.OTHER;
        if (time.group(3) != null)
            secondDecimals = Math.max(secondDecimals, time.group(3).length());
        return time.group(2) == null ? Sort.DATE : time.group(4) == null ? Sort.WALL_CLOCK : Sort.INSTANT;
    }

    synchronized ColumnType type() {
        long all = Arrays.stream(counts).sum();
        Sort usual = Arrays.stream(Sort.values())
                .filter(sort -> all > 0 && (all - counts[indexOf(sort)]) * ODD_SHARE <= all)
                .findFirst()
                .orElse(Sort.OTHER);
        return switch (usual) {
            case NUMBER -> numberType();
            case DATE -> ColumnType.of(Kind.DATE);
            case WALL_CLOCK, INSTANT ->
                new ColumnType(Kind.TIMESTAMP, 0, secondDecimals > 3 ? 6 : 3, usual == Sort.WALL_CLOCK);
            case OTHER -> ColumnType.of(Kind.STRING);
        };
    }

    private ColumnType numberType() {
        if (codes || (commas && (points || !decimalCommas))) return ColumnType.of(Kind.STRING);
        if (floating || wholeDigits + decimals > ColumnType.MAX_DECIMAL_DIGITS) return ColumnType.of(Kind.FLOAT64);
        return decimals == 0
                ? ColumnType.of(Kind.INT64)
                : new ColumnType(Kind.DECIMAL, ColumnType.MAX_DECIMAL_DIGITS, decimals, false);
    }
}
