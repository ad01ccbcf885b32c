package dev.wayload.internal.guess;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.format.csv.CsvSample;
import dev.wayload.internal.format.csv.CsvSample.Line;
import dev.wayload.internal.format.csv.CsvScanner;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// The separator, header and first record of a CSV file. A run finds the header by the recipe's names; with none to go
/// by, this goes by the shape of the lines.
///
/// @param lines the first of the file
/// @param top the header or, if there is none, the first record
public record CsvShape(CsvScanner scanner, List<Line> lines, Line top, boolean hasHeader) {
    private static final int LINES = 200;
    /// Where two separators fit alike the rarer wins: commas also stand in numbers and in text.
    private static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',');
    /// So many lines that look like records may stand above a header, such as `Exported,2024-06-15`.
    private static final int MAX_FULL_PREAMBLE_LINES = 3;

    private static final Pattern NUMBER_OR_TIME = Pattern.compile("[-+]?[.,]?\\d[-+\\d.,:/ TZeE]*(?: [AP]M)?");

    /// The lines under one separator.
    ///
    /// @param regular those with the usual number of fields, if that is more than one
    private record Split(CsvScanner scanner, List<Line> lines, List<Line> regular) {
        static Split of(CsvSample sample, char separator, char escape) {
            CsvScanner scanner = new CsvScanner(separator, '"', escape, sample.lineEnd(), true);
            List<Line> lines = sample.lines(scanner, sample.start(), LINES);
            List<Line> several =
                    lines.stream().filter(line -> line.fields().size() > 1).toList();
            Line usual = Frequencies.commonest(
                    several.reversed(), line -> line.fields().size());
            return new Split(
                    scanner,
                    lines,
                    several.stream()
                            .filter(line -> line.fields().size()
                                    == requireNonNull(usual).fields().size())
                            .toList());
        }

        /// Titles do not count against it, so that a short table below a long preamble is found.
        boolean isTable() {
            if (regular.isEmpty()) return false;
            int fromFirst = lines.size() - lines.indexOf(regular.getFirst());
            boolean seenTwice = regular.size() > 1 || lines.getFirst().fields().size() > 1;
            return seenTwice && 2 * regular.size() >= fromFirst;
        }
    }

    /// Returns null for text that is no table.
    ///
    /// @param mayBeOneColumn whether text without separators is a table
    public static @Nullable CsvShape find(CsvSample sample, boolean mayBeOneColumn) {
        Split best = null;
        for (char separator : SEPARATORS) {
            for (char escape : List.of('"', '\\')) {
                Split split = Split.of(sample, separator, escape);
                if (split.isTable() && (best == null || split.regular.size() > best.regular.size())) best = split;
            }
        }
        if (best != null) return of(best.scanner, best.lines, best.regular);
        Split spaced = Split.of(sample, ' ', '"');
        // Prose and a single column of times have spaces too.
        if (spaced.isTable()
                && !isWords(spaced.regular.getLast())
                && spaced.lines.getFirst().filled() > 1) return of(spaced.scanner, spaced.lines, spaced.regular);
        Split whole = Split.of(sample, ',', '"');
        return mayBeOneColumn && !whole.lines.isEmpty() ? of(whole.scanner, whole.lines, whole.lines) : null;
    }

    private static CsvShape of(CsvScanner scanner, List<Line> lines, List<Line> regular) {
        int width = requireNonNull(Frequencies.commonest(regular.reversed(), Line::filled))
                .filled();
        List<Line> full = lines.stream()
                .filter(line -> line.fields().size() >= width && 2 * line.filled() > width)
                .toList();
        Line header = header(full);
        if (header != null) return new CsvShape(scanner, lines, header, true);
        Line first =
                regular.stream().filter(line -> !isComment(line)).findFirst().orElse(regular.getFirst());
        return new CsvShape(scanner, lines, first, false);
    }

    /// The fullest line of words above the records; else a first line with a word where the others have numbers.
    private static @Nullable Line header(List<Line> full) {
        Line best = null;
        int records = 0;
        for (Line line : full) {
            if (!isWords(line)) {
                if (best != null || ++records > MAX_FULL_PREAMBLE_LINES) break;
            } else if (best == null || isComment(best) || line.filled() > best.filled()) {
                best = line;
            }
        }
        Line first = full.getFirst();
        boolean namesNumbers = IntStream.range(0, first.filled())
                .anyMatch(field -> full.size() > 1
                        && first.fields().get(field).matches(".*\\p{L}{2}.*")
                        && !ParserTrial.isMissing(first.fields().get(field))
                        && full.stream()
                                .skip(1)
                                .allMatch(line -> field < line.filled()
                                        && isNumberOrTime(line.fields().get(field)))
                        && !isNumberOrTime(first.fields().get(field)));
        return namesNumbers && !isComment(first) ? first : best;
    }

    static boolean isComment(Line line) {
        return line.fields().getFirst().startsWith("#");
    }

    private static boolean isWords(Line line) {
        return line.fields().stream().noneMatch(CsvShape::isNumberOrTime);
    }

    private static boolean isNumberOrTime(String text) {
        return NUMBER_OR_TIME.matcher(text).matches();
    }
}
