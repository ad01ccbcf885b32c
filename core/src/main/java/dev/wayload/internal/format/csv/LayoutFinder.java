package dev.wayload.internal.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.wayload.internal.format.FieldMatch;
import dev.wayload.internal.format.Utf8;
import dev.wayload.internal.recipe.ColumnRecipe;
import dev.wayload.internal.recipe.CsvOptions;
import dev.wayload.internal.recipe.TableRecipe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Works out each file's [CsvLayout] for one table. The header is the line, under the separator, that names the most
/// of the table's fields, so a title or a preamble above it needs no option.
public final class LayoutFinder {
    private static final int MAX_PREAMBLE_LINES = 100;
    private static final int SAMPLE_RECORDS = 200;

    private final CsvOptions options;
    private final List<ColumnRecipe> columns;
    private final Set<String> wanted = new HashSet<>();
    /// Most files have the header of the one before.
    private List<String> lastNames = List.of();
    private @Nullable FieldMatch lastMatch;

    private record Header(char separator, CsvSample.Line line, int score) {}

    public LayoutFinder(TableRecipe table) {
        options = table.csv();
        columns = FieldMatch.recordColumns(table);
        for (ColumnRecipe column : columns)
            for (String name : FieldMatch.spellings(column)) wanted.add(FieldMatch.fold(name));
    }

    public CsvLayout find(CsvSample sample) {
        int from = sample.afterLines(options.skip());
        if (!options.header().isEmpty()) return withoutHeader(sample, from);
        Header header = header(sample, from, 1);
        if (header == null) header = header(sample, from, MAX_PREAMBLE_LINES);
        if (header != null) return withHeader(sample, header);
        CsvScanner lines = new CsvScanner(',', '\0', '\0', sample.lineEnd(), false);
        CsvLayout.Span top = new CsvLayout.Span(0, 0);
        FieldMatch none = new FieldMatch(new int[0][], Set.of(), whyNoHeader(sample));
        return new CsvLayout(lines, List.of(""), none, top, new byte[0], new DecimalMark[0], 0, false);
    }

    private String separators() {
        return options.separator() != 0 ? String.valueOf(options.separator()) : CsvSample.SEPARATORS;
    }

    /// The best header among the first `count` lines. Where that is one line, it must leave no doubt.
    private @Nullable Header header(CsvSample sample, int from, int count) {
        Header best = null;
        for (char separator : separators().toCharArray()) {
            // A title in words could pass for a header with spaces between its names.
            if (separator == ' ' && best != null) break;
            for (CsvSample.Line line : sample.lines(sample.scanner(options, separator, true), from, count)) {
                int score = (int) line.fields().stream()
                        .map(FieldMatch::fold)
                        .filter(wanted::contains)
                        .distinct()
                        .count();
                if (score > (best == null ? 0 : best.score)) best = new Header(separator, line, score);
                if (count == 1 && separator != ' ' && score > 1 && 2 * score > columns.size()) return best;
            }
        }
        return count == 1 ? null : best;
    }

    private String whyNoHeader(CsvSample sample) {
        String top = new String(sample.bytes(), sample.start(), Math.min(200, sample.end() - sample.start()), UTF_8);
        if (top.strip().startsWith("<")) return "This is HTML or XML, not CSV.";
        if (top.startsWith("PK") || top.startsWith("PAR1")) return "This is a workbook, zip or Parquet file, not CSV.";
        if (top.contains("\0")) return "This is not UTF-8 text. Save it as UTF-8, or give its encoding: under csv:.";
        return "No line at the top of the file names any of the table's fields. If it has no header, write"
                + " csv: {header: false}; if its separator is unusual, csv: {separator: ...}.";
    }

    private CsvLayout withHeader(CsvSample sample, Header header) {
        byte[] bytes = sample.bytes();
        CsvSample.Line line = header.line;
        int end = line.end() - 1;
        while (bytes[end - 1] == '\r') end--;
        byte[] text = Arrays.copyOfRange(bytes, line.start(), end);
        String written = new String(text, UTF_8);
        CsvScanner scanner = sample.scanner(options, header.separator, written.contains(header.separator + " "));
        List<String> names = line.fields().subList(0, line.filled());
        FieldMatch match = Utf8.isValid(text, 0, text.length)
                ? match(names)
                : new FieldMatch(
                        new int[0][],
                        Set.of(),
                        "The header is not UTF-8. Save the file as UTF-8, or give"
                                + " its encoding, as in csv: {encoding: windows-1252}.");
        boolean quotesAll = written.equals(line.fields().stream()
                .map(name -> options.quote() + name + options.quote())
                .collect(joining(String.valueOf(header.separator))));
        return layout(sample, scanner, names, match, line.start(), line.end(), text, quotesAll);
    }

    /// The separator is the one that gives the most records the right number of fields.
    private CsvLayout withoutHeader(CsvSample sample, int from) {
        List<String> names = options.header();
        CsvScanner best = null;
        long most = -1;
        for (char separator : separators().toCharArray()) {
            CsvScanner scanner = sample.scanner(options, separator, false);
            long fitting = sample.lines(scanner, from, 20).stream()
                    .filter(line -> line.fields().size() >= names.size() && line.filled() <= names.size())
                    .count();
            if (fitting > most) best = scanner;
            most = Math.max(most, fitting);
        }
        CsvScanner scanner = requireNonNull(best);
        int start = from;
        for (CsvSample.Line first : sample.lines(scanner, from, 1)) {
            List<String> written = first.fields().stream().map(FieldMatch::fold).toList();
            if (written.equals(names.stream().map(FieldMatch::fold).toList())) start = first.end();
        }
        return layout(sample, scanner, names, match(names), sample.start(), start, new byte[0], false);
    }

    private FieldMatch match(List<String> names) {
        if (lastMatch == null || !names.equals(lastNames)) lastMatch = FieldMatch.of(columns, names);
        lastNames = names;
        return lastMatch;
    }

    private CsvLayout layout(
            CsvSample sample,
            CsvScanner scanner,
            List<String> names,
            FieldMatch match,
            int headerStart,
            int headerEnd,
            byte[] headerLine,
            boolean quotesAll) {
        List<CsvSample.Line> records = sample.lines(scanner, headerEnd, SAMPLE_RECORDS);
        records.removeIf(line -> line.fields().size() < names.size() || line.filled() > names.size());
        // Lines that the recipe says to skip are never looked at.
        int top = options.skip() > 0 ? sample.start() : headerStart;
        CsvLayout.Span header = new CsvLayout.Span(top - sample.start(), headerEnd - sample.start());
        DecimalMark[] marks = marks(scanner.separator(), match.fieldsOfColumn(), records);
        return new CsvLayout(
                scanner, names, match, header, headerLine, marks, usualFields(records, names.size()), quotesAll);
    }

    /// A column goes by what its own values show, else by what the file's show, else by the separator.
    private DecimalMark[] marks(char separator, int[][] fieldsOfColumn, List<CsvSample.Line> records) {
        DecimalMark[] marks = new DecimalMark[fieldsOfColumn.length];
        if (options.decimal() != 0) {
            Arrays.fill(marks, options.decimal() == ',' ? DecimalMark.COMMA : DecimalMark.POINT);
            return marks;
        }
        List<Set<DecimalMark>> shown = new ArrayList<>();
        Set<DecimalMark> inFile = EnumSet.noneOf(DecimalMark.class);
        boolean hasCommas = false;
        for (int column = 0; column < marks.length; column++) {
            shown.add(EnumSet.noneOf(DecimalMark.class));
            if (!columns.get(column).isNumeric()) continue;
            for (int field : fieldsOfColumn[column]) {
                for (CsvSample.Line record : records) {
                    String value = record.fields().get(field);
                    boolean comma = value.contains(",");
                    hasCommas |= comma;
                    boolean mayTell =
                            comma || (value.contains(".") && !shown.getLast().contains(DecimalMark.POINT));
                    if (mayTell) shown.getLast().add(DecimalMark.shownBy(value.strip()));
                }
            }
            shown.getLast().remove(DecimalMark.UNKNOWN);
            inFile.addAll(shown.getLast());
        }
        DecimalMark usual = DecimalMark.usual(separator, hasCommas);
        for (int column = 0; column < marks.length; column++)
            marks[column] = theOne(shown.get(column), theOne(inFile, usual));
        return marks;
    }

    private static DecimalMark theOne(Set<DecimalMark> shown, DecimalMark otherwise) {
        return shown.isEmpty()
                ? otherwise
                : shown.size() == 1 ? shown.iterator().next() : DecimalMark.UNKNOWN;
    }

    /// A stray separator pushes the last field out of the row. If that field may be empty, the row then looks like a
    /// sound one with a trailing separator, and only the file's habit tells them apart.
    private static int usualFields(List<CsvSample.Line> records, int width) {
        Map<Integer, Integer> frequencies = new HashMap<>();
        for (CsvSample.Line record : records) frequencies.merge(record.fields().size(), 1, Integer::sum);
        boolean lastMayBeEmpty = records.stream().anyMatch(record -> record.filled() < width);
        for (Map.Entry<Integer, Integer> each : frequencies.entrySet()) {
            if (lastMayBeEmpty && each.getValue() >= 2 && 2 * each.getValue() > records.size()) return each.getKey();
        }
        return 0;
    }
}
