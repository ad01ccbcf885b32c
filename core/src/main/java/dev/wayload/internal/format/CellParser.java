package dev.wayload.internal.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import ch.randelshofer.fastdoubleparser.JavaFloatParser;
import dev.wayload.internal.batch.CellColumn;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.recipe.ColumnRecipe;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// Reads text into the cells of one column. No value is changed to fit: it is held exactly or refused.
public final class CellParser {
    private static final int MAX_QUOTED_CHARS = 60;

    private final ColumnRecipe recipe;
    private final Kind kind;
    private final CellColumn cells;
    private final byte[][] nulls;
    private final @Nullable TimeParser times;
    /// A whole number from `minInteger` to `maxInteger` is held as itself times this; 0 where there is no such rule.
    private final long integerFactor;

    private final long minInteger;
    private final long maxInteger;
    private final long minHeld;
    private final long maxHeld;
    private String problem = "";

    public CellParser(ColumnRecipe recipe, CellColumn cells) {
        this.recipe = recipe;
        this.cells = cells;
        ColumnType type = recipe.type();
        kind = type.kind();
        nulls = new byte[recipe.nulls().size()][];
        for (int i = 0; i < nulls.length; i++) nulls[i] = recipe.nulls().get(i).getBytes(UTF_8);
        times = kind == Kind.DATE || kind == Kind.TIMESTAMP ? new TimeParser(recipe) : null;
        long unit = ScaledNumbers.POWERS_OF_TEN[type.storedScale()];
        if (times != null) {
            minHeld = TimeParser.MIN_EPOCH_SECOND * unit;
            maxHeld = TimeParser.MAX_EPOCH_SECOND * unit;
        } else if (kind == Kind.DECIMAL) {
            maxHeld = ScaledNumbers.POWERS_OF_TEN[type.precision()] - 1;
            minHeld = -maxHeld;
        } else {
            maxHeld = -1L >>> Math.max(1, Long.SIZE - kind.integerBits + (kind.signed ? 1 : 0));
            minHeld = kind.signed ? ~maxHeld : 0;
        }
        long factor = times != null ? times.integerFactor() : kind == Kind.DECIMAL || kind.integerBits > 0 ? unit : 0;
        integerFactor = nulls.length > 0 ? 0 : factor;
        minInteger = integerFactor == 0 ? 1 : minHeld / integerFactor;
        maxInteger = integerFactor == 0 ? 0 : maxHeld / integerFactor;
    }

    public ColumnRecipe recipe() {
        return recipe;
    }

    public CellColumn cells() {
        return cells;
    }

    /// Whether [#putInteger] takes any number at all.
    public boolean takesIntegers() {
        return integerFactor != 0;
    }

    /// The short way for a whole number that a decoder has already read. If it fails, [#put] finds out why.
    public boolean putInteger(int row, long value, int mark) {
        if (value < minInteger || value > maxInteger) return false;
        cells.set(row, value * integerFactor, mark);
        return true;
    }

    /// Sets the cell with `mark`, or leaves it as it is if the text stands for NULL. Text must stay unchanged until
    /// the grid is cleared.
    ///
    /// @return false if the value is refused; the cell then has the negative of `mark`, and [#problem] says why
    public boolean put(int row, byte[] text, int from, int to, int mark) {
        if (kind == Kind.STRING || kind == Kind.JSON) return putText(row, text, from, to, mark);
        int start = from;
        int end = to;
        while (start < end && text[start] == ' ') start++;
        while (start < end && text[end - 1] == ' ') end--;
        try {
            if (start < end && !isNull(text, start, end)) cells.set(row, parse(text, start, end), mark);
            return true;
        } catch (BadValueException e) {
            return refuse(row, text, from, to, mark, requireNonNull(e.getMessage()));
        }
    }

    /// Only text that the dictionary has not seen needs checking.
    private boolean putText(int row, byte[] text, int from, int to, int mark) {
        int entry = cells.dictionary().find(text, from, to);
        if (entry < 0) return putNewText(row, text, from, to, mark);
        cells.set(row, entry, mark);
        return true;
    }

    private boolean putNewText(int row, byte[] text, int from, int to, int mark) {
        if (isNull(text, from, to)) return true;
        if (to - from > recipe.maxBytes()) {
            return refuse(row, text, from, to, mark, "a partition's value has at most " + recipe.maxBytes() + " bytes");
        }
        if (!Utf8.isValid(text, from, to))
            return refuse(row, text, from, to, mark, "it is not UTF-8. Save the file as UTF-8");
        cells.set(row, cells.dictionary().addMissed(text, from, to), mark);
        return true;
    }

    /// Marks the cell as refused, and returns false.
    public boolean refuse(int row, byte[] text, int from, int to, int mark, String reason) {
        String value = new String(text, from, Math.min(to - from, MAX_QUOTED_CHARS), UTF_8);
        boolean couldRound = reason.endsWith("keeps") && (kind == Kind.DECIMAL || kind == Kind.TIMESTAMP);
        problem = "Cannot read '" + value + (to - from > MAX_QUOTED_CHARS ? "...'" : "'") + " as " + recipe.type()
                + " for " + recipe.name() + ": " + reason + (couldRound ? ". Widen it, or give it round: true." : ".");
        cells.set(row, 0, -mark);
        return false;
    }

    /// Why the last refused value was refused.
    public String problem() {
        return problem;
    }

    private boolean isNull(byte[] text, int from, int to) {
        for (byte[] marker : nulls) if (Arrays.equals(marker, 0, marker.length, text, from, to)) return true;
        return false;
    }

    private long parse(byte[] text, int from, int to) throws BadValueException {
        if (times != null) return times.parse(text, from, to);
        if (kind == Kind.FLOAT32 || kind == Kind.FLOAT64) return parseFloat(text, from, to);
        if (kind == Kind.BOOL) return parseBoolean(text, from, to);
        if (kind == Kind.UINT64) {
            BigInteger value = ScaledNumbers.parseBig(text, from, to, 0, RoundingMode.UNNECESSARY);
            if (value.signum() < 0 || value.bitLength() > Long.SIZE) throw ScaledNumbers.outOfRange();
            return value.longValue();
        }
        RoundingMode rounding = recipe.round() ? RoundingMode.HALF_UP : RoundingMode.UNNECESSARY;
        long value = ScaledNumbers.parse(text, from, to, recipe.type().scale(), rounding);
        if (value < minHeld || value > maxHeld) throw ScaledNumbers.outOfRange();
        return value;
    }

    private long parseFloat(byte[] text, int from, int to) throws BadValueException {
        // Java would also take NaN, Infinity and suffixes such as the d of 5d.
        if (text[to - 1] > '9') throw ScaledNumbers.notANumber(text, from, to);
        try {
            if (kind == Kind.FLOAT32) {
                float value = JavaFloatParser.parseFloat(text, from, to - from);
                if (Float.isFinite(value) && (value != 0 || isZero(text, from, to)))
                    return Float.floatToRawIntBits(value);
            } else {
                double value = JavaDoubleParser.parseDouble(text, from, to - from);
                if (Double.isFinite(value) && (value != 0 || isZero(text, from, to)))
                    return Double.doubleToRawLongBits(value);
            }
        } catch (NumberFormatException e) {
            throw ScaledNumbers.notANumber(text, from, to);
        }
        throw ScaledNumbers.outOfRange();
    }

    /// Tells a zero from a number that is too small for its type.
    private static boolean isZero(byte[] text, int from, int to) {
        for (int at = from; at < to && (text[at] | 0x20) != 'e'; at++) if (text[at] > '0') return false;
        return true;
    }

    private static long parseBoolean(byte[] text, int from, int to) throws BadValueException {
        if (to - from == 1 && (text[from] & ~1) == '0') return text[from] & 1;
        return switch (new String(text, from, Math.min(to - from, 6), ISO_8859_1).toLowerCase(Locale.ROOT)) {
            case "true", "t", "yes", "y", "1.0" -> 1;
            case "false", "f", "no", "n", "0.0" -> 0;
            default -> throw new BadValueException("expected true, false, 1, 0, yes or no");
        };
    }
}
