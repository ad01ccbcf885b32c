package dev.wayload.internal.format.csv;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// What separates a number's whole part from its fraction. The other of point and comma may group thousands.
public enum DecimalMark {
    POINT('.'),
    COMMA(','),
    /// Nothing in the file's first rows tells, so `1.234` and `1,234` are refused.
    UNKNOWN('.');

    private static final Pattern AMBIGUOUS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern WITH_POINT = written("\\.", ",");
    private static final Pattern WITH_COMMA = written(",", "\\.");
    private static final int MAX_LENGTH = 400;

    final char character;

    DecimalMark(char character) {
        this.character = character;
    }

    private static Pattern written(String mark, String group) {
        String whole = "\\d*|[1-9]\\d{0,2}(" + group + "\\d{3})+|[1-9]\\d{0,2}([ '\u00A0\u202F\u2019]\\d{3})+";
        return Pattern.compile("[-+]?(?=.*\\d)(" + whole + ")(" + mark + "\\d*)?([eE][-+]?\\d+)?");
    }

    /// The mark of a file whose numbers show none.
    public static DecimalMark usual(char separator, boolean numbersHaveCommas) {
        return separator == ';' || numbersHaveCommas ? UNKNOWN : POINT;
    }

    /// The only mark under which `number` is one, or UNKNOWN.
    public static DecimalMark shownBy(String number) {
        if (number.length() > MAX_LENGTH) return UNKNOWN;
        boolean point = WITH_POINT.matcher(number).matches();
        return point == WITH_COMMA.matcher(number).matches() ? UNKNOWN : point ? POINT : COMMA;
    }

    /// The number with a point and without groups; the text as it is if it is no number under this mark; or null if it
    /// could be two numbers.
    public @Nullable String normalize(String text) {
        if (text.length() > MAX_LENGTH) return text;
        if (this == UNKNOWN && AMBIGUOUS.matcher(text).matches()) return null;
        boolean comma = this == COMMA || (this == UNKNOWN && shownBy(text) == COMMA);
        if (!(comma ? WITH_COMMA : WITH_POINT).matcher(text).matches()) return text;
        return text.replaceAll(comma ? "[^-+\\deE,]" : "[^-+\\deE.]", "").replace(',', '.');
    }
}
