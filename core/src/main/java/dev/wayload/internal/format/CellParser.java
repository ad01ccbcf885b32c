package dev.wayload.internal.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import ch.randelshofer.fastdoubleparser.JavaFloatParser;
import dev.wayload.internal.batch.CellColumn;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.LongDictionary;
import dev.wayload.internal.batch.PowersOfTen;
import dev.wayload.internal.batch.TextDictionary;
import dev.wayload.internal.format.json.JsonText;
import dev.wayload.internal.recipe.ColumnRecipe;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Reads text into the cells of one column. No value is changed to fit: it is held exactly or refused.
public final class CellParser {
    private static final int MAX_QUOTED_CHARS = 60;

    private static final Set<String> MISSING =
            Set.of("", "na", "n/a", "#n/a", "#nv", "nan", "nat", "null", "none", "\\n");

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
    /// The held values, as they sort, that `nulls` names. So `0` also stands for `0.00`.
    private final long[] nullValues;
    private final @Nullable Translator translator;
    private String problem = "";

    public CellParser(ColumnRecipe recipe, CellColumn cells) {
        this.recipe = recipe;
        this.cells = cells;
        ColumnType type = recipe.type();
        kind = type.kind();
        nulls = new byte[recipe.nulls().size()][];
        for (int i = 0; i < nulls.length; i++) nulls[i] = recipe.nulls().get(i).getBytes(UTF_8);
        times = kind == Kind.DATE || kind == Kind.TIMESTAMP ? new TimeParser(recipe) : null;
        long unit = PowersOfTen.of(type.storedScale());
        if (kind == Kind.DATE) {
            minHeld = TimeParser.MIN_EPOCH_SECOND / 86_400;
            maxHeld = TimeParser.MAX_EPOCH_SECOND / 86_400;
        } else if (times != null) {
            minHeld = TimeParser.MIN_EPOCH_SECOND * unit;
            maxHeld = TimeParser.MAX_EPOCH_SECOND * unit;
        } else if (kind == Kind.DECIMAL) {
            maxHeld = PowersOfTen.of(type.precision()) - 1;
            minHeld = -maxHeld;
        } else {
            maxHeld = -1L >>> Math.max(1, Long.SIZE - kind.integerBits + (kind.signed ? 1 : 0));
            minHeld = kind.signed ? ~maxHeld : 0;
        }
        long factor = times != null ? times.integerFactor() : kind == Kind.DECIMAL || kind.integerBits > 0 ? unit : 0;
        integerFactor = nulls.length > 0 ? 0 : factor;
        minInteger = integerFactor == 0 ? 1 : minHeld / integerFactor;
        maxInteger = integerFactor == 0 ? 0 : maxHeld / integerFactor;
        nullValues = nulls.length == 0 || type.isText() || kind == Kind.BOOL ? new long[0] : parseNulls();
        translator = recipe.vocabulary() == null ? null : new Translator(recipe.vocabulary());
    }

    private long[] parseNulls() {
        LongDictionary values = new LongDictionary();
        for (byte[] marker : nulls) {
            try {
                if (marker.length > 0) values.add(recipe.type().sortable(parse(marker, 0, marker.length)));
            } catch (BadValueException _) {
                // Such a marker only matches as text.
            }
        }
        return values.toArray();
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

    /// The short way for the number `digits` / 10^`fraction`, with a fraction of up to 18 digits. If it fails, [#put]
    /// finds out why.
    public boolean putScaled(int row, long digits, int fraction, int mark) {
        if (kind == Kind.FLOAT64 || kind == Kind.FLOAT32)
            return putDouble(row, ScaledNumbers.toDouble(digits, fraction), mark);
        if (kind != Kind.DECIMAL && kind.integerBits == 0) return fraction == 0 && putInteger(row, digits, mark);
        long value = ScaledNumbers.rescale(digits, recipe.type().scale() - fraction, recipe.round());
        return value != ScaledNumbers.UNKNOWN && putHeld(row, value, mark);
    }

    /// The short way for a double. A whole or decimal column takes the shortest decimal that the double stands for.
    public boolean putDouble(int row, double value, int mark) {
        if (kind == Kind.FLOAT64) return Double.isFinite(value) && hold(row, Double.doubleToRawLongBits(value), mark);
        if (kind == Kind.FLOAT32) {
            return ScaledNumbers.narrowsSafely(value) && hold(row, Float.floatToRawIntBits((float) value), mark);
        }
        if (kind != Kind.DECIMAL && kind.integerBits == 0) return false;
        long scaled = ScaledNumbers.ofDouble(value, recipe.type().scale(), recipe.round());
        return scaled != ScaledNumbers.UNKNOWN && putHeld(row, scaled, mark);
    }

    /// The short way for a value other than a float or text that is in the column's unit already.
    public boolean putHeld(int row, long value, int mark) {
        return value >= minHeld && value <= maxHeld && hold(row, value, mark);
    }

    /// [#putHeld] for the first `count` of `values`, in the cells from `row` on. It takes all or none.
    public boolean putAllHeld(int row, long[] values, int count) {
        boolean fit = nullValues.length == 0;
        for (int i = 0; i < count; i++) if (values[i] < minHeld || values[i] > maxHeld) fit = false;
        if (fit) cells.setAll(row, values, count);
        return fit;
    }

    /// The same for the bits of doubles, in a column of floats.
    public boolean putDoubles(int row, long[] bits, int count) {
        if (nullValues.length > 0 || (kind != Kind.FLOAT64 && kind != Kind.FLOAT32)) return false;
        boolean single = kind == Kind.FLOAT32;
        long most = Double.doubleToRawLongBits(single ? Float.MAX_VALUE : Double.MAX_VALUE);
        long least = single ? Double.doubleToRawLongBits(Float.MIN_NORMAL) : 0;
        long outside = 0;
        for (int i = 0; i < count; i++) {
            long size = bits[i] & Long.MAX_VALUE;
            outside |= (most - size) | ((size - least) & -size);
        }
        if (outside < 0) return false;
        cells.setAll(row, bits, count);
        for (int i = 0; single && i < count; i++)
            cells.set(row + i, Float.floatToRawIntBits((float) Double.longBitsToDouble(bits[i])), 1);
        return true;
    }

    private boolean hold(int row, long value, int mark) {
        if (nullValues.length == 0 || !isNull(value)) cells.set(row, value, mark);
        return true;
    }

    private boolean isNull(long value) {
        long sortable = recipe.type().sortable(value);
        for (long marker : nullValues) if (marker == sortable) return true;
        return false;
    }

    /// Like [#put], for a format without JSON's syntax and `null`: JSON is checked, and the usual words for a missing
    /// value are NULL in columns that hold no text.
    public boolean putLoose(int row, byte[] text, int from, int to) {
        if (kind != Kind.JSON)
            return put(row, text, from, to, 1) || (kind != Kind.STRING && dropIfMissing(row, text, from, to));
        if (isNull(text, from, to)) return true;
        byte[] json = JsonText.compact(text, from, to);
        return json == null ? refuse(row, text, from, to, 1, "it is not JSON") : put(row, json, 0, json.length, 1);
    }

    private boolean dropIfMissing(int row, byte[] text, int from, int to) {
        String word = new String(text, from, Math.min(to - from, MAX_QUOTED_CHARS), ISO_8859_1);
        boolean missing = MISSING.contains(word.strip().toLowerCase(Locale.ROOT));
        if (missing) cells.setNull(row);
        return missing;
    }

    /// Sets the cell with `mark`, or leaves it as it is if the text stands for NULL. Text must stay unchanged until
    /// the grid is cleared.
    ///
    /// @return false if the value is refused; the cell then has the negative of `mark`, and [#problem] says why
    public boolean put(int row, byte[] text, int from, int to, int mark) {
        if (translator != null) return putTranslated(translator, row, text, from, to, mark);
        if (kind == Kind.STRING || kind == Kind.JSON) return putText(row, text, from, to, mark);
        int start = from;
        int end = to;
        while (start < end && text[start] == ' ') start++;
        while (start < end && text[end - 1] == ' ') end--;
        try {
            return start == end || isNull(text, start, end) || hold(row, parse(text, start, end), mark);
        } catch (BadValueException e) {
            return refuse(row, text, from, to, mark, requireNonNull(e.getMessage()));
        }
    }

    private boolean putTranslated(Translator words, int row, byte[] text, int from, int to, int mark) {
        if (isNull(text, from, to)) return true;
        byte[] value = words.translate(text, from, to);
        if (value == null) return refuse(row, text, from, to, mark, "it is none of the column's values");
        return putText(row, value, 0, value.length, mark);
    }

    /// Only text that the dictionary has not seen needs checking.
    private boolean putText(int row, byte[] text, int from, int to, int mark) {
        int entry = cells.rarelyRepeats() ? -1 : cells.dictionary().find(text, from, to);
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
            return refuse(
                    row,
                    text,
                    from,
                    to,
                    mark,
                    "it is not UTF-8. Save the file as UTF-8, or give CSV its encoding: under csv:");
        TextDictionary texts = cells.dictionary();
        cells.set(row, cells.rarelyRepeats() ? texts.append(text, from, to) : texts.addMissed(text, from, to), mark);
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

    public String lacking() {
        return "It lacks " + recipe.name() + ", which is required.";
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
        if (to - from == 1 && ((text[from] | 0x20) == 'y' || (text[from] | 0x20) == 'n')) return text[from] & 1;
        return switch (new String(text, from, Math.min(to - from, 7), ISO_8859_1).toLowerCase(Locale.ROOT)) {
            case "true", "t", "yes", "1.0", "wahr" -> 1;
            case "false", "f", "no", "0.0", "falsch" -> 0;
            default -> throw new BadValueException("expected true, false, 1, 0, yes or no");
        };
    }
}
