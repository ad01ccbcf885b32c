package dev.wayload.internal.guess;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.format.Utf8;
import dev.wayload.internal.format.csv.CsvSample;
import dev.wayload.internal.format.csv.CsvSample.Line;
import dev.wayload.internal.format.csv.CsvScanner;
import dev.wayload.internal.input.Member;
import dev.wayload.internal.recipe.Format;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Collects the fields at the top of a CSV file.
final class CsvFields {
    private CsvFields() {}

    /// Adds a sample to `series`, or the reason why there is none.
    ///
    /// @param whole whether `bytes[0, end)` is all of the file
    static void read(byte[] bytes, int end, boolean whole, Member member, Series series) {
        char lineEnd = CsvSample.of(bytes, 0, end).lineEnd();
        while (!whole && end > 0 && bytes[--end] != lineEnd) bytes[end] = (byte) lineEnd;
        if (end == 0) return;
        CsvSample sample = new CsvSample(bytes, 0, end, lineEnd);
        String problem = whyNoText(bytes, end);
        CsvShape shape = problem != null
                ? null
                : CsvShape.find(sample, FilePath.of(member, false).suffix().matches("(?i)\\.[ct]sv"));
        if (shape != null) series.add(member, collect(sample, shape));
        else series.problems.put(member.name(), problem != null ? problem : "Its lines do not form a table.");
    }

    private static @Nullable String whyNoText(byte[] bytes, int end) {
        if (Bytes.indexOf(bytes, 0, end, '\0') < end)
            return "It has NUL bytes, so it is not plain text. Save a workbook as CSV; for UTF-16, add --encoding UTF-16LE.";
        if (!Utf8.isValid(bytes, 0, end)) return "It is not UTF-8. Name its encoding, as in --encoding windows-1252.";
        return new String(bytes, 0, Math.min(end, 100), UTF_8).matches("(?is)\\s*<(\\?xml|!doctype|html).*")
                ? "It is HTML or XML."
                : null;
    }

    private static TableSample collect(CsvSample sample, CsvShape shape) {
        Line top = shape.top();
        int from = shape.hasHeader() ? top.end() : top.start();
        List<Line> records = sample.lines(shape.scanner(), from, Integer.MAX_VALUE);
        // Files that were joined end to end repeat their header.
        if (shape.hasHeader()) records.removeIf(line -> line.fields().equals(top.fields()));
        List<String> header = header(shape, records);
        List<FieldSample> fields = namedFields(header);
        int misshapen = 0;
        for (Line record : records) {
            if (record.fields().size() < fields.size() || record.filled() > fields.size()) misshapen++;
            else
                for (int i = 0; i < fields.size(); i++)
                    fields.get(i).add(record.fields().get(i), false);
        }
        // A run passes over a field that has no name, and no harm is done if it has no values either.
        boolean byPosition = !shape.hasHeader()
                || IntStream.range(0, fields.size())
                        .anyMatch(i -> !fields.get(i).name().equals(header.get(i))
                                && !(header.get(i).isEmpty() && fields.get(i).count == 0));
        int skipTo = byPosition ? from : hasRecordAbove(shape, fields.size()) ? top.start() : 0;
        CsvScanner scanner = shape.scanner();
        int skip = Bytes.count(sample.bytes(), 0, Math.min(skipTo, sample.end() + 1), sample.lineEnd());
        TableSample table = new TableSample(
                Format.CSV, List.of(), new CsvDialect(scanner.separator(), scanner.escape(), byPosition, skip));
        for (int i = 0; i < fields.size(); i++) if (byPosition || !header.get(i).isEmpty()) table.add(fields.get(i));
        table.misshapenLines = misshapen;
        return table;
    }

    /// The name of each field; empty where it has none.
    private static List<String> header(CsvShape shape, List<Line> records) {
        Line top = shape.top();
        if (!shape.hasHeader()) return Collections.nCopies(top.fields().size(), "");
        int filled = records.stream()
                .filter(line -> line.fields().size() == top.fields().size())
                .mapToInt(Line::filled)
                .max()
                .orElse(0);
        return top.fields().subList(0, Math.max(top.filled(), filled));
    }

    private static List<FieldSample> namedFields(List<String> header) {
        List<FieldSample> fields = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (String written : header) {
            String name = written.isEmpty() ? "column" : written;
            boolean usable = !written.isEmpty() && taken.add(written);
            fields.add(FieldSample.named(usable ? name : name + "_" + (fields.size() + 1)));
        }
        return fields;
    }

    /// A run rejects a line above the header that is as full as a record.
    private static boolean hasRecordAbove(CsvShape shape, int width) {
        return shape.lines().stream()
                .anyMatch(line ->
                        line.start() < shape.top().start() && line.filled() == width && !CsvShape.isComment(line));
    }
}
