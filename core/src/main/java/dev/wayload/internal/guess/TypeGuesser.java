package dev.wayload.internal.guess;

import static java.util.stream.Collectors.joining;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.recipe.Format;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/// Chooses the types of one table's columns. Whatever could change a value, or is open, stays text.
final class TypeGuesser {
    private static final Pattern TRUTH_WORD = Pattern.compile("(?i)true|false|wahr|falsch");
    private static final Pattern DIGIT_FIRST = Pattern.compile("^[-+]?[.,]?\\d");
    private static final int MAX_STRAY_WORDS = 2;
    /// Longer words never stand for NULL, and need no trial.
    private static final int MAX_MISSING_CHARS = 4;

    private final boolean csv;
    private final DecimalMarks marks;

    TypeGuesser(TableSample table) {
        csv = table.format == Format.CSV;
        Map<FieldSample, List<String>> numbers = new LinkedHashMap<>();
        for (FieldSample field : csv ? table.fields() : List.<FieldSample>of()) {
            List<String> values = values(field);
            if (!new NameHints(field.name()).isId() && values.stream().allMatch(DecimalMarks::couldBeNumber))
                numbers.put(field, values);
        }
        marks = new DecimalMarks(table.dialect.separator(), numbers);
    }

    DecimalMarks marks() {
        return marks;
    }

    TypeGuess guess(FieldSample field) {
        if (field.nested) return TypeGuess.of(Kind.JSON);
        NameHints name = new NameHints(field.name());
        if (!field.declared.isEmpty()) return declared(field.declared, name);
        List<String> values = values(field);
        if (values.isEmpty()) return TypeGuess.TEXT.remarking("no values in the sample");
        if (name.isId()) return TypeGuess.TEXT;
        TypeGuess bool = TypeGuess.of(Kind.BOOL);
        // Without a whole word, N could be north and 1 a count.
        if (ParserTrial.takesAll(bool, values) && values.stream().anyMatch(TRUTH_WORD.asMatchPredicate())) return bool;
        TypeGuess time = TimeGuesser.written(values, name.isDay());
        TypeGuess guess = time != null ? time : NumberGuesser.guess(values, name, !field.unquoted, marks.of(field));
        return guess.equals(TypeGuess.TEXT) ? text(values) : guess;
    }

    /// A word or two among numbers or times is most likely a marker for a missing value, a unit or a total's label.
    private static TypeGuess text(List<String> values) {
        List<String> words =
                values.stream().filter(DIGIT_FIRST.asPredicate().negate()).toList();
        if (words.isEmpty() || words.size() > MAX_STRAY_WORDS || values.size() <= 3 * words.size())
            return TypeGuess.TEXT;
        List<String> others = values.stream().filter(DIGIT_FIRST.asPredicate()).toList();
        if (!others.stream().allMatch(DecimalMarks::couldBeNumber) && TimeGuesser.written(others, false) == null)
            return TypeGuess.TEXT;
        return TypeGuess.TEXT.doubting("kept as text because of "
                + words.stream().map(Yaml::example).collect(joining(" and "))
                + " among numbers or times. With another type, nulls: can name what stands for no value");
    }

    /// The values without words for NULL.
    private List<String> values(FieldSample field) {
        return field.values.stream()
                .map(String::strip)
                .filter(value -> !csv
                        || value.length() > MAX_MISSING_CHARS
                        || Character.isDigit(value.charAt(0))
                        || !ParserTrial.isMissing(value))
                .toList();
    }

    private static TypeGuess declared(Set<ColumnType> types, NameHints name) {
        List<TypeGuess> guesses = types.stream()
                .map(type -> type.kind() == Kind.TIMESTAMP
                        ? TypeGuess.timestamp(type.wallClock(), null)
                        : TypeGuess.of(type, null))
                .distinct()
                .toList();
        if (guesses.size() == 1) return guesses.getFirst();
        if (name.isId()) return TypeGuess.TEXT;
        if (guesses.stream()
                .allMatch(guess -> guess.is(Kind.INT64) || guess.is(Kind.FLOAT32) || guess.is(Kind.FLOAT64)))
            return TypeGuess.of(Kind.FLOAT64).remarking("its type differs between files");
        return TypeGuess.TEXT.doubting("kept as text, since its type differs between files");
    }
}
