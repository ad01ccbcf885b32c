package dev.wayload.internal.guess;

import static java.util.stream.Collectors.joining;

import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.recipe.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One column of a guessed table.
///
/// @param from its source, where its name does not say it
/// @param captured whether it comes from the file's path
record ColumnGuess(String name, @Nullable String from, TypeGuess guess, FieldSample field, boolean captured) {
    /// A column for a field, under the field's name unless that is taken.
    static ColumnGuess of(FieldSample field, TypeGuess guess, TableSample table, UniqueNames names) {
        String wanted = field.enclosing ? field.name() : String.join("_", field.path);
        boolean position = table.format == Format.JSON && wanted.matches("\\d{1,4}");
        String name = names.claim(position ? "field_" + wanted : wanted);
        boolean namesSource = !field.enclosing && field.path.equals(List.of(name));
        return new ColumnGuess(name, namesSource ? null : source(field, table.records), guess, field, false);
    }

    /// The column's source as `from` would spell it.
    String source(List<String> records) {
        return captured ? "{" + name + "}" : source(field, records);
    }

    private static String source(FieldSample field, List<String> records) {
        if (field.enclosing) return pointer(field.path);
        // Braces at its start would make it a capture.
        if (field.path.getFirst().startsWith("{")) return pointer(JsonFields.joined(records, field.path));
        return pointer(field.path).substring(1);
    }

    static String pointer(List<String> keys) {
        return keys.stream()
                .map(key -> "/" + key.replace("~", "~0").replace("/", "~1"))
                .collect(joining());
    }

    boolean isTime() {
        return guess.is(Kind.TIMESTAMP) || guess.is(Kind.DATE);
    }
}
