package dev.wayload.internal.recipe;

import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// How a row's index is named after the target's prefix, as in `{company}-{pickup_at:year}`.
///
/// @param texts what stands before each value, and then what follows the last
public record IndexPattern(String written, List<String> texts, List<Value> values) {
    private static final Pattern VALUE = Pattern.compile("\\{([^{}:]*)(?::([^{}]*))?}");
    private static final List<String> PERIODS = List.of("year", "month", "day");
    private static final List<Kind> UNFIT = List.of(Kind.FLOAT32, Kind.FLOAT64, Kind.DECIMAL, Kind.JSON);

    /// One column's part of the name.
    ///
    /// @param dateLength of a date or timestamp, how much of `2014-06-30` counts; 0 for other columns
    public record Value(int column, int dateLength) {}

    /// One index for the whole table. The table's own name is taken by its alias.
    static IndexPattern single(String table) {
        String name = table.toLowerCase(Locale.ROOT) + "-all";
        return new IndexPattern(name, List.of(name), List.of());
    }

    static IndexPattern parse(YamlNode node, TableSchema schema) {
        String written = node.text();
        List<String> texts = new ArrayList<>();
        List<Value> values = new ArrayList<>();
        int end = 0;
        for (Matcher value = VALUE.matcher(written); value.find(); end = value.end()) {
            texts.add(written.substring(end, value.start()));
            values.add(value(node, value, schema));
        }
        texts.add(written.substring(end));
        if (written.isEmpty() || !String.join("", texts).matches("[a-z0-9_.-]{0,100}")) {
            throw node.error("Cannot name indices '" + written
                    + "'. Use up to 100 small letters, digits, _, - and dots, and {column} for a row's value.");
        }
        if (written.equalsIgnoreCase(schema.name()))
            throw node.error("'" + written + "' names the table's alias. Give its index another name.");
        return new IndexPattern(written, texts, values);
    }

    private static Value value(YamlNode node, Matcher value, TableSchema schema) {
        String name = value.group(1);
        String period = value.group(2);
        if (!schema.names().contains(name)) throw node.unknown("column", name, schema.names());
        int column = schema.indexOf(name);
        Kind kind = schema.type(column).kind();
        if (UNFIT.contains(kind)) throw node.error("A " + kind.word() + " column cannot name an index.");
        if (kind != Kind.DATE && kind != Kind.TIMESTAMP) {
            if (period != null) throw node.error("Only a date or timestamp has a " + period + ".");
            return new Value(column, 0);
        }
        if (period == null) throw node.error("Write {" + name + ":year}, {" + name + ":month} or {" + name + ":day}.");
        if (!PERIODS.contains(period)) throw node.unknown("period", period, PERIODS);
        return new Value(column, "2014".length() + "-06".length() * PERIODS.indexOf(period));
    }
}
