package dev.wayload.internal.guess;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.recipe.ColumnRecipe;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Recognises dates and timestamps, and leaves as text those that could mean two things.
final class TimeGuesser {
    /// From 2001 to 2099. Smaller numbers are too often something else.
    private static final double MIN_EPOCH_SECOND = 1e9;

    private static final double MAX_EPOCH_SECOND = 4.1e9;
    private static final List<String> EPOCH_FORMATS = List.of("epoch_seconds", "epoch_millis", "epoch_micros");

    /// Groups the separator and the year of a date that starts with its day or month.
    private static final Pattern YEAR_LAST = Pattern.compile("\\d{1,2}([-/.])\\d{1,2}\\1(\\d{4}|\\d{2})(?:,? .*)?");
    /// The first that fits is chosen.
    private static final List<String> CLOCKS = List.of(
            " H:mm[:ss]",
            " h:mm[:ss] a",
            ", H:mm[:ss]",
            ", h:mm[:ss] a",
            "[ H:mm[:ss]]",
            " H:mm:ss.SSS",
            " H:mm:ss XXX");

    private static final Pattern ISO_START = Pattern.compile("\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d?:.*");

    private TimeGuesser() {}

    /// The timestamp that `numbers` would be as counts from 1970, or null if they are not in that range.
    static @Nullable TypeGuess epoch(List<String> numbers) {
        // Feeds write 0 for "never".
        DoubleSummaryStatistics range = numbers.stream()
                .mapToDouble(Double::parseDouble)
                .filter(number -> number != 0)
                .summaryStatistics();
        for (String format : EPOCH_FORMATS) {
            double unit = Math.pow(10, requireNonNull(ColumnRecipe.EPOCH_FORMATS.get(format)));
            TypeGuess guess = TypeGuess.timestamp(false, format);
            if (range.getCount() > 0
                    && range.getMin() >= MIN_EPOCH_SECOND * unit
                    && range.getMax() <= MAX_EPOCH_SECOND * unit
                    && ParserTrial.takesAll(guess, numbers)) return guess;
        }
        return null;
    }

    /// The type of times that are written out, or null if `values` are none.
    ///
    /// @param digitsAreDates whether `20240615` is a date rather than a number
    static @Nullable TypeGuess written(List<String> values, boolean digitsAreDates) {
        if (values.getFirst().matches("\\d+") && !digitsAreDates) return null;
        TypeGuess plain = fitting(values, null);
        if (plain != null) return plain;
        Matcher date = YEAR_LAST.matcher(values.getFirst());
        if (date.matches()) return yearLast(values, date.group(1), date.group(2).length());
        if (!values.stream().allMatch(ISO_START.asMatchPredicate())) return null;
        return Stream.of(" h:mm[:ss] a", "'T'HH:mm:ssXXX'['VV']'")
                .map(clock -> fitting(values, "yyyy-MM-dd" + clock))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(TypeGuess.TEXT.doubting("kept as text, since no one type takes all its times. Times with and"
                        + " without an offset need a zone:, and nanoseconds round: true"));
    }

    private static @Nullable TypeGuess yearLast(List<String> values, String separator, int yearDigits) {
        String year = separator + "y".repeat(yearDigits);
        List<TypeGuess> readings = Stream.of("d" + separator + "M" + year, "M" + separator + "d" + year)
                .flatMap(date -> Stream.concat(Stream.of(""), CLOCKS.stream())
                        .map(clock -> fitting(values, date + clock))
                        .filter(Objects::nonNull)
                        .limit(1))
                .toList();
        if (readings.isEmpty()) return null;
        if (readings.size() == 1 && yearDigits == 4) return readings.getFirst();
        String open = yearDigits == 4 ? "the day or the month could come first" : "the year has no century";
        return TypeGuess.TEXT.doubting("kept as text, since in " + Yaml.example(values.getFirst()) + " " + open
                + ". Write " + readings.stream().map(TypeGuess::written).collect(joining(" or ")));
    }

    /// Times that are all at midnight stay timestamps: later ones may not be.
    private static @Nullable TypeGuess fitting(List<String> values, @Nullable String format) {
        boolean hasClock = values.stream().anyMatch(value -> value.contains(":") || value.matches(".*\\dT\\d.*"));
        List<TypeGuess> types = hasClock
                ? List.of(TypeGuess.timestamp(false, format), TypeGuess.timestamp(true, format))
                : List.of(TypeGuess.of(ColumnType.of(Kind.DATE), format));
        return types.stream()
                .filter(type -> ParserTrial.takesAll(type, values))
                .findFirst()
                .orElse(null);
    }
}
