package dev.wayload.internal.format.csv;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// What separates a number's whole part from its fraction. The other of point and comma may group thousands.
public enum DecimalMark {
    POINT('.'),
    COMMA(','),
    /// Only the separator suggests it, so `1.234` has decimals and `1,234` is refused.
    LIKELY_POINT('.'),
    /// Nothing in the file's first rows tells, so `1.234` and `1,234` are refused.
    UNKNOWN('.');

    private static final Pattern AMBIGUOUS = Pattern.compile("[-+\u2212]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern WITH_POINT = written("\\.", ",");
    private static final Pattern WITH_COMMA = written(",", "\\.");
    private static final int MAX_LENGTH = 400;

    final char character;

    DecimalMark(char character) {
        this.character = character;
    }

    private static Pattern written(String mark, String group) {
        String whole = "\\d*|[1-9]\\d{0,2}(" + group + "\\d{3})+|[1-9]\\d{0,2}([ '\u00A0\u202F\u2019]\\d{3})+";
        return Pattern.compile("[-+\u2212]?(?=.*\\d)(" + whole + ")(" + mark + "\\d*)?([eE][-+]?\\d+)?");
    }

    /// The mark of a file whose numbers show none.
    public static DecimalMark usual(char separator, boolean numbersHaveCommas) {
        return separator == ';' || numbersHaveCommas ? UNKNOWN : LIKELY_POINT;
    }

    /// The only mark under which `number` is one, or UNKNOWN.
    public static DecimalMark shownBy(String number) {
        if (number.length() > MAX_LENGTH) return UNKNOWN;
        boolean point = WITH_POINT.matcher(number).matches();
        return point == WITH_COMMA.matcher(number).matches() ? UNKNOWN : point ? POINT : COMMA;
    }

    /// The number with a point, an ASCII minus and no groups; the text as it is if it is no number; or null if this
    /// mark leaves it in doubt.
    public @Nullable String normalize(String text) {
        if (text.length() > MAX_LENGTH) return text;
        boolean open = this == UNKNOWN || (this == LIKELY_POINT && text.contains(","));
        if (open && AMBIGUOUS.matcher(text).matches()) return null;
        boolean comma = this == COMMA || (this == UNKNOWN && shownBy(text) == COMMA);
        if (!(comma ? WITH_COMMA : WITH_POINT).matcher(text).matches())
            return (comma ? WITH_POINT : WITH_COMMA).matcher(text).matches() ? null : text;
        return text.replace('\u2212', '-')
                .replaceAll(comma ? "[^-+\\deE,]" : "[^-+\\deE.]", "")
                .replace(',', '.');
    }

    /// Why [#normalize] gave null.
    String doubt() {
        return switch (this) {
            case POINT -> "this column's decimal mark is a point";
            case COMMA -> "this column's decimal mark is a comma";
            case LIKELY_POINT, UNKNOWN ->
                "its mark could set off decimals or thousands. Say which marks decimals, as in csv: {decimal: \",\"}";
        };
    }
}
