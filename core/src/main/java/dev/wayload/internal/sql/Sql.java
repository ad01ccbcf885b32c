package dev.wayload.internal.sql;

import dev.wayload.internal.batch.ColumnType;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Spells types, names and text for DuckDB, so that users' words never become part of a statement.
public final class Sql {
    static final String INSTANT = "TIMESTAMP WITH TIME ZONE";

    /// A comment, a quoted text or name, or else one character that is not white space.
    private static final Pattern TOKEN = Pattern.compile(
            "(?s)(?<comment>--[^\\n]*|/\\*.*?\\*/)|\\b[eE]'(?:\\\\.|[^'])*+'|'[^']*'|\"[^\"]*\"|(?<tag>\\$\\w*\\$).*?\\k<tag>|\\S");

    private Sql() {}

    public static String type(ColumnType type) {
        return switch (type.kind()) {
            case BOOL -> "BOOLEAN";
            case INT8 -> "TINYINT";
            case INT16 -> "SMALLINT";
            case INT32 -> "INTEGER";
            case INT64 -> "BIGINT";
            case UINT8 -> "UTINYINT";
            case UINT16 -> "USMALLINT";
            case UINT32 -> "UINTEGER";
            case UINT64 -> "UBIGINT";
            case FLOAT32 -> "FLOAT";
            case FLOAT64 -> "DOUBLE";
            case DECIMAL -> type.toString();
            case STRING, JSON -> "VARCHAR";
            case GEOMETRY -> "GEOMETRY";
            case DATE -> "DATE";
            case TIMESTAMP -> type.wallClock() ? "TIMESTAMP" : INSTANT;
        };
    }

    public static String name(String identifier) {
        return '"' + identifier.replace("\"", "\"\"") + '"';
    }

    public static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    /// A user's statement with a named subquery before it, if it has that word.
    public static String with(String name, String subquery, String statement) {
        if (!Pattern.compile("(?i)\\b" + Pattern.quote(name) + "\\b")
                .matcher(statement)
                .find()) return statement;
        return "WITH " + name(name) + " AS NOT MATERIALIZED (\n" + bare(subquery) + "\n)\nFROM (\n" + bare(statement)
                + "\n)";
    }

    /// Without the semicolons and comments at its end, since a semicolon cannot stand in parentheses.
    private static String bare(String statement) {
        int end = 0;
        for (Matcher token = TOKEN.matcher(statement); token.find(); )
            if (token.group("comment") == null && !token.group().equals(";")) end = token.end();
        return statement.substring(0, end).strip();
    }

    /// The type in which expressions see a column. Small integers are widened, so that `weekday * 24` does not
    /// overflow.
    public static String operandType(ColumnType type) {
        int bits = type.kind().integerBits;
        return bits > 0 && bits < Integer.SIZE ? "INTEGER" : type(type);
    }
}
