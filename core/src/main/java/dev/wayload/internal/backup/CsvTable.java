package dev.wayload.internal.backup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.Bytes;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.Document;
import dev.wayload.internal.format.csv.CsvSample;
import dev.wayload.internal.format.csv.CsvScanner;
import dev.wayload.internal.guess.CsvShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/// What the top of a file tells about its table. A wrong guess costs bytes, never exactness.
///
/// @param headBytes the length of all that stands above the first record
/// @param names none if the file is no table
record CsvTable(CsvScanner scanner, int headBytes, List<String> names, List<TypeEvidence> evidence) {
    /// Each record's place in the file, from 1.
    static final String ROW = "_row";
    /// How the record is written: see [Form].
    static final String FORM = "_form";
    /// The text of a line that is no record of the table.
    static final String RAW = "_raw";

    private static final int SAMPLE_RECORDS = 2000;
    private static final int MAX_COLUMNS = 2000;
    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

    /// @param top the first [CsvSample#BYTES] of a file, or all of a shorter one
    static CsvTable of(byte[] top) {
        int start = Arrays.mismatch(top, BYTE_ORDER_MARK) == BYTE_ORDER_MARK.length ? BYTE_ORDER_MARK.length : 0;
        CsvSample sample = CsvSample.of(Arrays.copyOf(top, top.length + Document.PADDING), 0, top.length);
        sample = new CsvSample(sample.bytes(), Math.min(start, sample.end()), sample.end(), sample.lineEnd());
        boolean text = Bytes.indexOf(top, 0, Math.min(top.length, 4), '\0') == Math.min(top.length, 4);
        CsvShape shape = text ? CsvShape.find(sample, true) : null;
        if (shape == null || shape.top().fields().size() > MAX_COLUMNS)
            return new CsvTable(new CsvScanner(',', '\0', '\0', sample.lineEnd(), false), 0, List.of(), List.of());

        CsvScanner scanner = scanner(shape, top);
        int headBytes = Math.min(
                top.length, shape.hasHeader() ? shape.top().end() : shape.top().start());
        List<String> names = names(shape);
        List<TypeEvidence> evidence =
                names.stream().map(_ -> new TypeEvidence()).toList();
        for (CsvSample.Line record : sample.lines(scanner, headBytes, SAMPLE_RECORDS)) {
            if (!fits(record.fields().size(), record.filled(), names.size())) continue;
            for (int field = 0; field < names.size(); field++)
                evidence.get(field).see(record.fields().get(field));
        }
        return new CsvTable(scanner, headBytes, names, evidence);
    }

    /// Spaces around a field are part of its value, unless the top line has them too.
    private static CsvScanner scanner(CsvShape shape, byte[] top) {
        CsvScanner found = shape.scanner();
        int start = shape.top().start();
        String line = new String(top, start, Math.min(top.length, shape.top().end()) - start, ISO_8859_1);
        boolean padded = found.separator() == ' ' || line.contains(found.separator() + " ");
        return new CsvScanner(found.separator(), found.quote(), found.escape(), found.lineEnd(), padded);
    }

    /// Readers take names that differ only in case for the same, and DuckDB keeps one for itself.
    private static List<String> names(CsvShape shape) {
        Set<String> taken = new HashSet<>(Set.of(ROW, FORM, RAW, "file_row_number"));
        List<String> names = new ArrayList<>();
        for (String written : shape.top().fields()) {
            String name = shape.hasHeader() ? written.replaceAll("\\p{Cntrl}", " ") : "";
            if (name.isEmpty()) name = "column_" + (names.size() + 1);
            while (!taken.add(name.toLowerCase(Locale.ROOT))) name += "_" + (names.size() + 1);
            names.add(name);
        }
        return names;
    }

    /// Whether a record has a field for each column, and no value beyond them.
    static boolean fits(int fields, int filledFields, int columns) {
        return fields >= columns && filledFields <= columns && filledFields > 0;
    }

    /// The file's columns, in the types that the evidence so far asks for.
    List<TableSchema.Field> fields() {
        return IntStream.range(0, names.size())
                .mapToObj(field -> new TableSchema.Field(
                        names.get(field), evidence.get(field).type()))
                .toList();
    }

    /// The columns of a backup: `fields`, then [#ROW], [#FORM] and [#RAW].
    static TableSchema stored(List<TableSchema.Field> fields, List<String> sort) {
        List<TableSchema.Field> all = new ArrayList<>(fields);
        all.add(new TableSchema.Field(ROW, ColumnType.of(ColumnType.Kind.INT64)));
        all.add(new TableSchema.Field(FORM, ColumnType.of(ColumnType.Kind.STRING)));
        all.add(new TableSchema.Field(RAW, ColumnType.of(ColumnType.Kind.STRING)));
        return new TableSchema("backup", all, List.of(), sort);
    }
}
