package dev.wayload.internal.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.format.FieldMatch;
import dev.wayload.internal.format.Utf8;
import dev.wayload.internal.recipe.ColumnRecipe;
import dev.wayload.internal.recipe.CsvOptions;
import dev.wayload.internal.recipe.TableRecipe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Works out each file's [CsvLayout] for one table. The header is the line, under the separator, that names the most
/// of the table's fields, so a title or a preamble above it needs no option.
public final class LayoutFinder {
    private static final int MAX_PREAMBLE_LINES = 100;
    private static final int SAMPLE_RECORDS = 200;
    private static final String NOT_UTF8 =
            "The header is not UTF-8. Save the file as UTF-8, or give its encoding, as in csv: {encoding: windows-1252}.";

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
        if (isWide(sample)) {
            return unreadable(
                    sample,
                    from,
                    "This is UTF-16 or UTF-32 without a byte order mark. Save it as UTF-8, or give its encoding, as in"
                            + " csv: {encoding: UTF-16LE}.");
        }
        if (!options.header().isEmpty()) return withoutHeader(sample, from);
        Header header = header(sample, from, 1);
        if (header == null) header = header(sample, from, MAX_PREAMBLE_LINES);
        return header != null ? withHeader(sample, from, header) : unreadable(sample, from, whyNoHeader(sample));
    }

    /// A layout under which every line is rejected.
    private static CsvLayout unreadable(CsvSample sample, int from, String reason) {
        return new CsvLayout(
                new CsvScanner(',', '\0', '\0', sample.lineEnd(), false),
                CsvLayout.Header.absent(List.of(""), from - sample.start()),
                new FieldMatch(new int[0][], Set.of(), reason),
                new DecimalMark[0],
                RecordShape.of(List.of(), 1),
                false);
    }

    /// The zero bytes of such text would pass for padding in names, and stay in values.
    private static boolean isWide(CsvSample sample) {
        int end = Math.min(sample.end(), sample.start() + 2);
        return Bytes.count(sample.bytes(), sample.start(), end, '\0') > 0;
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
                // So could a sentence, such as a server's excuse, that has a column's name among its words.
                boolean prose = options.separator() == 0
                        && separator == ' '
                        && 2 * score <= line.filled()
                        && (score < 2 || 2 * score <= columns.size());
                if (prose) continue;
                if (score > (best == null ? 0 : best.score)) best = new Header(separator, line, score);
                if (count == 1 && separator != ' ' && score > 1 && 2 * score > columns.size()) return best;
            }
        }
        return count == 1 ? null : best;
    }

    private String whyNoHeader(CsvSample sample) {
        String top = new String(sample.bytes(), sample.start(), Math.min(200, sample.end() - sample.start()), UTF_8);
        if (top.isEmpty()) return "It is empty, without even a header.";
        if (top.strip().startsWith("<")) return "This is HTML or XML, not CSV.";
        if (top.startsWith("PK") || top.startsWith("PAR1")) return "This is a workbook, zip or Parquet file, not CSV.";
        if (top.contains("\0")) return "This is not text. If it is a workbook, save it as CSV.";
        if (top.strip().startsWith("{") || top.strip().startsWith("[")) return "This looks like JSON, not CSV.";
        if (top.contains("\uFFFD")) return NOT_UTF8;
        return "No line at the top of the file names any of the table's fields. If it has no header, write"
                + " csv: {header: false}; if its separator is unusual, csv: {separator: ...}.";
    }

    private CsvLayout withHeader(CsvSample sample, int from, Header header) {
        byte[] bytes = sample.bytes();
        CsvSample.Line line = header.line;
        int end = line.end() - 1;
        while (bytes[end - 1] == '\r') end--;
        byte[] text = Arrays.copyOfRange(bytes, line.start(), end);
        if (!Utf8.isValid(text, 0, text.length)) return unreadable(sample, line.end(), NOT_UTF8);
        String written = new String(text, UTF_8);
        String separator = String.valueOf(header.separator);
        // Values lose their spaces only if the header has some after a separator, and not just within a quoted name.
        boolean padded = occurrences(written, separator + " ")
                > line.fields().stream()
                        .mapToInt(name -> occurrences(name, separator + " "))
                        .sum();
        boolean quotesAll = written.equals(line.fields().stream()
                .map(name -> options.quote() + name + options.quote())
                .collect(joining(separator)));
        int top = sample.start();
        return layout(
                sample,
                sample.scanner(options, header.separator, padded),
                new CsvLayout.Header(
                        line.fields().subList(0, line.filled()),
                        from - top,
                        line.start() - top,
                        line.end() - top,
                        text,
                        quotesAll));
    }

    private static int occurrences(String text, String part) {
        return (text.length() - text.replace(part, "").length()) / part.length();
    }

    /// The separator is the one that gives the most records the right number of fields.
    private CsvLayout withoutHeader(CsvSample sample, int from) {
        List<String> names = options.header();
        CsvScanner best = null;
        char rival = 0;
        long most = -1;
        for (char separator : separators().toCharArray()) {
            CsvScanner scanner = sample.scanner(options, separator, false);
            long fitting = sample.lines(scanner, from, 20).stream()
                    .filter(line -> line.fields().size() >= names.size() && line.filled() <= names.size())
                    .count();
            if (fitting > most) best = scanner;
            if (fitting > most || (fitting == most && separator != ' ')) rival = fitting > most ? 0 : separator;
            most = Math.max(most, fitting);
        }
        CsvScanner scanner = requireNonNull(best);
        if (rival != 0 && most > 0 && names.size() > 1) {
            return unreadable(
                    sample,
                    from,
                    "Its fields could be separated by '" + scanner.separator() + "' or by '" + rival
                            + "'. Say which, as in csv: {separator: \"" + rival + "\"}.");
        }
        int start = from;
        for (CsvSample.Line first : sample.lines(scanner, from, 1)) {
            List<String> written = first.fields().stream().map(FieldMatch::fold).toList();
            if (written.equals(names.stream().map(FieldMatch::fold).toList())) start = first.end();
        }
        return layout(sample, scanner, CsvLayout.Header.absent(names, start - sample.start()));
    }

    private FieldMatch match(List<String> names) {
        if (lastMatch == null || !names.equals(lastNames)) lastMatch = FieldMatch.of(columns, names);
        lastNames = names;
        return lastMatch;
    }

    private CsvLayout layout(CsvSample sample, CsvScanner scanner, CsvLayout.Header header) {
        int width = header.names().size();
        FieldMatch match = match(header.names());
        List<CsvSample.Line> records = sample.lines(scanner, sample.start() + header.end(), SAMPLE_RECORDS);
        records.removeIf(line -> line.fields().size() < width || line.filled() > width);
        DecimalMark[] marks = marks(scanner.separator(), match.fieldsOfColumn(), records);
        boolean onlyText = IntStream.range(0, columns.size())
                .allMatch(column -> match.fieldsOfColumn()[column].length == 0
                        || columns.get(column).type().kind() == Kind.STRING);
        return new CsvLayout(scanner, header, match, marks, RecordShape.of(records, width), onlyText);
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
}
