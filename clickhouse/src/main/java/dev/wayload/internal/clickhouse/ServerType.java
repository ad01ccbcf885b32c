package dev.wayload.internal.clickhouse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// A column's type as ClickHouse prints it, without its wrappers.
///
/// @param plain such as `Decimal(12, 2)`
/// @param family such as `Decimal`
record ServerType(String plain, String family, boolean nullable) {
    private static final Pattern WRAPPED = Pattern.compile("(LowCardinality|Nullable)\\((.*)\\)");

    static ServerType parse(String text) {
        boolean nullable = false;
        for (Matcher wrapper = WRAPPED.matcher(text); wrapper.matches(); wrapper.reset(text)) {
            text = wrapper.group(2);
            nullable |= wrapper.group(1).equals("Nullable");
        }
        return new ServerType(text, text.replaceFirst("(?s)\\(.*", ""), nullable);
    }

    /// One of the numbers in its brackets.
    int number(int index) {
        return Integer.parseInt(
                plain.substring(family.length() + 1).split("[,)]", -1)[index].strip());
    }

    /// The time zone in its brackets, if it has one.
    @Nullable
    String zone() {
        String[] parts = plain.split("'", -1);
        return parts.length == 3 ? parts[1] : null;
    }
}
