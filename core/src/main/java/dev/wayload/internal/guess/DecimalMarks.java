package dev.wayload.internal.guess;

import dev.wayload.internal.format.csv.DecimalMark;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The decimal mark of each field of numbers in a CSV table.
final class DecimalMarks {
    private final Map<FieldSample, Set<DecimalMark>> shownByField = new HashMap<>();
    private final Set<DecimalMark> shown = EnumSet.noneOf(DecimalMark.class);
    private final char separator;
    private final DecimalMark usual;

    DecimalMarks(char separator, Map<FieldSample, List<String>> numbers) {
        this.separator = separator;
        boolean hasCommas = false;
        for (Map.Entry<FieldSample, List<String>> field : numbers.entrySet()) {
            Set<DecimalMark> marks = EnumSet.noneOf(DecimalMark.class);
            for (String value : field.getValue()) {
                boolean comma = value.contains(",");
                hasCommas |= comma;
                if (comma || !marks.contains(DecimalMark.POINT)) marks.add(DecimalMark.shownBy(value));
            }
            marks.remove(DecimalMark.UNKNOWN);
            shownByField.put(field.getKey(), marks);
            shown.addAll(marks);
        }
        usual = DecimalMark.usual(separator, hasCommas);
    }

    static boolean couldBeNumber(String text) {
        return NumberGuesser.isPlain(text)
                || Stream.of(DecimalMark.POINT, DecimalMark.COMMA)
                        .map(mark -> mark.normalize(text))
                        .anyMatch(number -> number != null && NumberGuesser.isPlain(number));
    }

    /// Null if the field's values are read as they stand.
    @Nullable
    DecimalMark of(FieldSample field) {
        Set<DecimalMark> own = shownByField.get(field);
        if (own == null) return null;
        if (shown.size() < 2) return shown.isEmpty() ? usual : shown.iterator().next();
        // Between commas and beside numbers with points, "1,2" is more likely a list.
        if (separator == ',') return DecimalMark.POINT;
        return own.size() == 1 ? own.iterator().next() : DecimalMark.UNKNOWN;
    }

    /// The mark that the recipe states, since a run looks at fewer rows and might be left in doubt; or null.
    @Nullable
    String stated() {
        if (shown.size() != 1) return shown.size() > 1 && separator == ',' ? "." : null;
        if (shown.contains(DecimalMark.COMMA)) return ",";
        return usual == DecimalMark.LIKELY_POINT ? null : ".";
    }
}
