package dev.wayload.internal.clickhouse;

import static java.util.stream.Collectors.joining;

import java.util.Collection;

/// Spells names and text for ClickHouse, in which a backslash escapes.
final class Quoting {
    private Quoting() {}

    static String name(String identifier) {
        return quoted(identifier, "`");
    }

    static String literal(String text) {
        return quoted(text, "'");
    }

    static String names(Collection<String> identifiers) {
        return identifiers.stream().map(Quoting::name).collect(joining(", ", "(", ")"));
    }

    static String literals(Collection<String> texts) {
        return texts.stream().map(Quoting::literal).collect(joining(", ", "(", ")"));
    }

    static String numbers(Collection<Integer> numbers) {
        return numbers.stream().map(String::valueOf).collect(joining(", ", "(", ")"));
    }

    private static String quoted(String text, String quote) {
        return quote + text.replace("\\", "\\\\").replace(quote, "\\" + quote) + quote;
    }
}
