package dev.wayload.internal.guess;

import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.format.csv.DecimalMark;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Chooses among the wide types of numbers, since later rows may need more than the sample does.
final class NumberGuesser {
    private static final Pattern PLAIN = Pattern.compile("[-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d{1,3})?");
    private static final Pattern WHOLE = Pattern.compile("[-+]?\\d+");
    /// What a number would not keep: `007`, `+4989123456`.
    private static final Pattern LABEL = Pattern.compile("[-+]?0\\d.*|\\+\\d{7,}");
    /// Digits that every double keeps. A longer whole number is an id rather than a count.
    private static final int SAFE_DIGITS = 15;

    private NumberGuesser() {}

    static boolean isPlain(String text) {
        return PLAIN.matcher(text).matches();
    }

    /// Returns text where `values` are no numbers, or would not stay as they are.
    ///
    /// @param quoted whether all were JSON strings
    static TypeGuess guess(List<String> values, NameHints name, boolean quoted, @Nullable DecimalMark mark) {
        boolean hasPoint = mark == DecimalMark.POINT || mark == DecimalMark.LIKELY_POINT;
        List<String> numbers = new ArrayList<>();
        for (String value : values) {
            String number = mark == null || (hasPoint && isPlain(value)) ? value : mark.normalize(value);
            if (number == null) {
                return TypeGuess.TEXT.doubting("kept as text, since the mark in " + Yaml.example(value)
                        + " could set off decimals or thousands. For numbers, write float64 and, under csv:,"
                        + " decimal: \",\" or \".\"");
            }
            if (!isPlain(number)) return TypeGuess.TEXT;
            if (LABEL.matcher(number).matches())
                return TypeGuess.TEXT.remarking("text, so that " + Yaml.example(value) + " stays as it is");
            numbers.add(number);
        }
        TypeGuess epoch = TimeGuesser.epoch(numbers);
        if (epoch != null && name.isTime()) return epoch;
        TypeGuess guess = ofPlain(numbers, name, quoted);
        return epoch == null ? guess : guess.remarking("if it counts from 1970, write " + epoch.written());
    }

    private static TypeGuess ofPlain(List<String> numbers, NameHints name, boolean quoted) {
        boolean fractions = numbers.stream().anyMatch(number -> number.contains(".") || number.matches(".*[eE][-+].*"));
        if (!fractions) {
            // Codes such as 12E3 only look like numbers.
            if (!numbers.stream().allMatch(WHOLE.asMatchPredicate()) || (quoted && !name.isMeasure()))
                return TypeGuess.TEXT;
            if (numbers.stream().anyMatch(number -> number.length() > SAFE_DIGITS))
                return TypeGuess.TEXT.remarking("text, so that long numbers stay whole");
            // A speed or a price may well be whole at the top of a file, and zeros tell nothing.
            if (!name.isMeasure() && !numbers.equals(List.of("0"))) return TypeGuess.of(Kind.INT64);
        }
        TypeGuess real = TypeGuess.of(Kind.FLOAT64);
        if (!ParserTrial.takesAll(real, numbers)) return TypeGuess.TEXT;
        return numbers.stream()
                .filter(number -> !survivesAsDouble(number))
                .findFirst()
                .map(number -> TypeGuess.TEXT.remarking("text, since float64 would round " + Yaml.example(number)))
                .orElse(real);
    }

    /// True also of a double that was printed with more digits than it needs, as in `5.0000000000000003E-2`.
    private static boolean survivesAsDouble(String number) {
        if (number.length() <= SAFE_DIGITS) return true;
        BigDecimal written = new BigDecimal(number).stripTrailingZeros();
        double value = written.doubleValue();
        BigDecimal error = new BigDecimal(value).subtract(written).abs();
        return BigDecimal.valueOf(value).compareTo(written) == 0
                || error.add(error).compareTo(written.ulp()) <= 0;
    }
}
