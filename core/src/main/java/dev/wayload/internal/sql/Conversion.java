package dev.wayload.internal.sql;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// How values of one of DuckDB's types get into a column. They go by the column's own rules, as text from a file does,
/// and never by SQL's casts, which round unasked.
///
/// @param source the type in which they are handed over
/// @param template the SQL that gives that type, with `%s` for the value
public record Conversion(ColumnType source, String template) {
    private static final Pattern DECIMAL = Pattern.compile("DECIMAL\\((\\d+), ?(\\d+)\\)");
    private static final ColumnType TEXT = ColumnType.of(Kind.STRING);

    public static Conversion of(String sqlType, ColumnType target) {
        if (target.kind() == Kind.JSON && !sqlType.equals("VARCHAR"))
            return new Conversion(TEXT, "to_json(%s)::VARCHAR");
        Matcher decimal = DECIMAL.matcher(sqlType);
        if (decimal.matches() && Integer.parseInt(decimal.group(1)) <= ColumnType.MAX_DECIMAL_DIGITS) {
            int scale = Integer.parseInt(decimal.group(2));
            return new Conversion(new ColumnType(Kind.DECIMAL, ColumnType.MAX_DECIMAL_DIGITS, scale, false), "%s");
        }
        return switch (sqlType) {
            case "BOOLEAN" -> new Conversion(ColumnType.of(Kind.BOOL), "%s");
            case "TINYINT", "SMALLINT", "INTEGER", "BIGINT" -> new Conversion(ColumnType.of(Kind.INT64), "%s");
            case "UTINYINT", "USMALLINT", "UINTEGER" -> new Conversion(ColumnType.of(Kind.INT64), "%s::BIGINT");
            case "UBIGINT" -> new Conversion(ColumnType.of(Kind.UINT64), "%s");
            case "FLOAT" -> new Conversion(ColumnType.of(Kind.FLOAT32), "%s");
            case "DOUBLE" -> new Conversion(ColumnType.of(Kind.FLOAT64), "%s");
            case "DATE" -> new Conversion(ColumnType.of(Kind.DATE), "%s");
            case "TIMESTAMP", "TIMESTAMP_S", "TIMESTAMP_MS" -> new Conversion(timestamp(6, true), "%s::TIMESTAMP");
            case "TIMESTAMP_NS" -> new Conversion(timestamp(9, true), "%s");
            case Sql.INSTANT -> new Conversion(timestamp(6, false), "%s");
            default -> new Conversion(TEXT, "%s::VARCHAR");
        };
    }

    private static ColumnType timestamp(int scale, boolean wallClock) {
        return new ColumnType(Kind.TIMESTAMP, 0, scale, wallClock);
    }

    public String apply(String value) {
        return template.replace("%s", value);
    }
}
