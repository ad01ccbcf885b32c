package dev.wayload.internal.lake;

import dev.wayload.FileFormat;
import dev.wayload.UsageException;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Casts a column to a type that a binary format holds exactly, at any depth of lists, maps and structs.
final class ExportTypes {
    /// In a type as DuckDB spells it: a quoted name, which is stepped over, an enum, an array's length, the start of
    /// a union, or a plain type.
    private static final Pattern PART = Pattern.compile(
            "\"[^\"]*+\"|ENUM\\((?:'[^']*+'|, )*+\\)|\\[\\d+]|\\bUNION\\(|\\b(?:TIME WITH TIME ZONE|[A-Z_]+)(?=[\\[,)]|$)");

    private static final String TEXT = "VARCHAR";

    private ExportTypes() {}

    static String exact(FileFormat format, UserSelect.Column column) {
        if (format == FileFormat.PARQUET && column.type().equals("INTERVAL")) {
            // DuckDB would round it.
            return """
                    CASE WHEN microsecond($value) % 1000 <> 0
                    THEN error('Parquet holds intervals in whole milliseconds. Select epoch(...) for the seconds.')
                    ELSE $value END""".replace("$value", column.value());
        }
        String type = PART.matcher(column.type())
                .replaceAll(part -> Matcher.quoteReplacement(held(format, part.group(), column)));
        return type.equals(column.type()) ? column.value() : column.value() + "::" + type;
    }

    private static String held(FileFormat format, String part, UserSelect.Column column) {
        // Every sum of integers is one, and DuckDB would round it to a double.
        if (part.equals("HUGEINT") || part.equals("UHUGEINT")) return "DECIMAL(38,0)";
        // It would round these too, and only an interval that is a whole column can be checked for that.
        if (format == FileFormat.PARQUET) return part.equals("BIGNUM") || part.equals("INTERVAL") ? TEXT : part;
        if (part.equals("VARIANT") || part.equals("UNION(")) {
            throw new UsageException("The column " + column.name() + " is " + column.type()
                    + ", which cannot be written as " + format.word() + ". Cast it to JSON or VARCHAR.");
        }
        if (part.startsWith("ENUM(")
                || Set.of("BIT", "BIGNUM", "TIME WITH TIME ZONE").contains(part)) return TEXT;
        return format == FileFormat.ORC ? heldInOrc(part) : part;
    }

    private static String heldInOrc(String part) {
        return switch (part) {
            case "UTINYINT" -> "SMALLINT";
            case "USMALLINT" -> "INTEGER";
            case "UINTEGER" -> "BIGINT";
            case "UBIGINT" -> "DECIMAL(20,0)";
            case "TIMESTAMP_S", "TIMESTAMP_MS" -> "TIMESTAMP";
            case "TIME", "TIME_NS", "INTERVAL" -> TEXT;
            default -> part.startsWith("[") ? "[]" : part;
        };
    }
}
