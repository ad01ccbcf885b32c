package dev.wayload.internal.backup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.PowersOfTen;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// A number in as few decimals as its value needs, but at least `leastDecimals`. Its code is like `.2`.
///
/// A double takes the fewest digits that tell it from its neighbours, as in Python, and is never given an exponent.
///
/// @param bare whether a zero before the mark is left out, as in `.50`; the code then starts with `_`
record NumberSpelling(ColumnType type, boolean bare, char mark, int leastDecimals) implements Spelling {
    /// The groups are the whole digits, the mark, the decimals and the exponent.
    static final Pattern NUMBER =
            Pattern.compile("[-+]?(?=[.,]?\\d)(\\d{0,40})(?:([.,])(\\d{0,60}))?([eE][-+]?\\d{1,3})?");

    static @Nullable NumberSpelling of(ColumnType type, String text) {
        Matcher number = NUMBER.matcher(text);
        if (!number.matches()) return null;
        if (number.group(2) == null) return new NumberSpelling(type, false, '.', 0);
        // Only a zero at the end shows that decimals are padded. Assuming it otherwise would make forms differ by
        // chance.
        int decimals = number.group(3).length();
        int least = number.group(3).endsWith("0") ? decimals : Math.min(1, decimals);
        return new NumberSpelling(
                type, number.group(1).isEmpty(), number.group(2).charAt(0), least);
    }

    static NumberSpelling withCode(ColumnType type, String code) {
        int markAt = code.startsWith("_") ? 1 : 0;
        return new NumberSpelling(type, markAt == 1, code.charAt(markAt), Integer.parseInt(code.substring(markAt + 1)));
    }

    @Override
    public String code() {
        return (bare ? "_" : "") + mark + leastDecimals;
    }

    @Override
    public long read(byte[] bytes, int from, int to) {
        return type.kind() == ColumnType.Kind.FLOAT64 ? readDouble(bytes, from, to) : readScaled(bytes, from, to);
    }

    private long readDouble(byte[] bytes, int from, int to) {
        try {
            double value = mark == '.'
                    ? JavaDoubleParser.parseDouble(bytes, from, to - from)
                    : Double.parseDouble(new String(bytes, from, to - from, ISO_8859_1).replace(mark, '.'));
            return Double.isFinite(value) ? Double.doubleToRawLongBits(value) : NONE;
        } catch (NumberFormatException _) {
            return NONE;
        }
    }

    private long readScaled(byte[] bytes, int from, int to) {
        boolean negative = bytes[from] == '-';
        long digits = 0;
        int decimals = 0;
        for (int at = negative || bytes[from] == '+' ? from + 1 : from; at < to; at++) {
            int digit = bytes[at] - '0';
            if (bytes[at] == mark) decimals = to - at - 1;
            else if (digit < 0 || digit > 9 || digits >= PowersOfTen.of(PowersOfTen.COUNT - 2)) return NONE;
            else digits = digits * 10 + digit;
        }
        int lacking = type.scale() - decimals;
        if (lacking < 0 || digits >= PowersOfTen.of(ColumnType.MAX_DECIMAL_DIGITS - lacking)) return NONE;
        return (negative ? -digits : digits) * PowersOfTen.of(lacking);
    }

    @Override
    public void print(long value, ByteSink out) {
        if (value < 0) out.write('-');
        int decimals = type.kind() == ColumnType.Kind.FLOAT64
                ? printDouble(Math.abs(Double.longBitsToDouble(value)), out)
                : printScaled(Math.abs(value), out);
        for (; decimals < leastDecimals; decimals++) out.write('0');
        for (; decimals > leastDecimals && out.array()[out.size() - 1] == '0'; decimals--) out.truncate(out.size() - 1);
        if (decimals == 0) out.truncate(out.size() - 1);
    }

    /// Both of these print the mark, and return how many digits follow it.
    private int printScaled(long magnitude, ByteSink out) {
        long whole = type.scale() == 0 ? magnitude : magnitude / PowersOfTen.of(type.scale());
        int count = bare ? 0 : 1;
        while (count < PowersOfTen.COUNT && whole >= PowersOfTen.of(count)) count++;
        Spelling.printDigits(whole, count, out);
        out.write(mark);
        Spelling.printDigits(magnitude - whole * PowersOfTen.of(type.scale()), type.scale(), out);
        return type.scale();
    }

    private int printDouble(double magnitude, ByteSink out) {
        String text = Double.toString(magnitude);
        if (magnitude != 0 && (magnitude < 1e-3 || magnitude >= 1e7)) {
            BigDecimal plain = new BigDecimal(text);
            text = plain.setScale(Math.max(1, plain.scale())).toPlainString();
        }
        int skipped = bare && magnitude < 1 ? 1 : 0;
        int decimals = text.length() - text.indexOf('.') - 1;
        out.write(text.getBytes(ISO_8859_1), skipped, text.length() - skipped);
        out.array()[out.size() - decimals - 1] = (byte) mark;
        return decimals;
    }
}
