package dev.wayload.internal.lake;

import dev.wayload.internal.sql.Sql;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/// Writes the SQL that spells values as valid JSON. DuckDB's own JSON has `NaN`, `Infinity` and decimals such as `.5`.
final class JsonSql {
    private static final Pattern MAY_HOLD_FRACTIONS = Pattern.compile("FLOAT|DOUBLE|DECIMAL|JSON|VARIANT");

    private JsonSql() {}

    /// A whole row as an object on one line.
    static String object(UserSelect select) {
        StringJoiner members = new StringJoiner(", ',', ", "concat('{', ", ", '}')");
        for (UserSelect.Column column : select.columns()) {
            members.add("to_json(" + Sql.literal(column.name()) + ")::VARCHAR || ':', coalesce(" + value(column)
                    + ", 'null')");
        }
        return members.toString();
    }

    /// The text of one value, or SQL's NULL where JSON has `null`.
    static String value(UserSelect.Column column) {
        String type = column.type();
        String text = column.value() + "::VARCHAR";
        if (type.equals("DOUBLE") || type.equals("FLOAT"))
            return "CASE WHEN isfinite(" + column.value() + ") THEN " + text + " END";
        if (column.numeric())
            return type.startsWith("DECIMAL") ? "regexp_replace(" + text + ", '^(-?)[.]', '\\10.')" : text;
        String json = "to_json(" + column.value() + ")::VARCHAR";
        if (!MAY_HOLD_FRACTIONS.matcher(type).find()) return json;
        String finite = replaceOutsideStrings(json, "()-?(?i:nan|inf(?:inity)?)", "null");
        return replaceOutsideStrings(finite, "([\\[:,]-?)[.]", "0.");
    }

    /// Replaces what `pattern` matches after its one group. Strings are matched too, so as to step over them. Each
    /// match leaves a control character, which JSON never holds unescaped, and those behind a string are dropped.
    private static String replaceOutsideStrings(String json, String pattern, String replacement) {
        String stringOrPattern = Sql.literal("(\"(?:[^\"\\\\]|\\\\.)*\")|" + pattern);
        String marked = "regexp_replace(" + json + ", " + stringOrPattern + ", '\\1\\2' || chr(1), 'g')";
        return "replace(replace(" + marked + ", '\"' || chr(1), '\"'), chr(1), " + Sql.literal(replacement) + ")";
    }
}
