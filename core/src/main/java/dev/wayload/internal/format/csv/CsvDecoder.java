package dev.wayload.internal.format.csv;

import dev.wayload.internal.format.Document;
import dev.wayload.internal.format.Rejects;
import dev.wayload.internal.format.RowProblems;
import dev.wayload.internal.format.Scope;
import dev.wayload.internal.format.TableBuilder;
import dev.wayload.internal.input.DamagedInputException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Turns CSV into one table's rows and rejects. It finds the fields of a few records, few enough to stay in the
/// processor's first cache, and then reads them a column at a time.
public final class CsvDecoder {
    private static final int BLOCK_FIELDS = 2048;
    private static final String BROKEN_QUOTE =
            "A quote is not closed, or text follows it. If backslashes escape quotes,"
                    + " write csv: {escape: \\}; if quotes are plain text, csv: {quote: none}.";

    private final TableBuilder table;
    private final Rejects rejects;
    private final FieldReader[] readers;
    private final RowProblems problems = new RowProblems();

    private final PlainRecords plainRecords = new PlainRecords();
    private Fields fields = new Fields(0, 0);
    /// The start and end of each record in `fields`.
    private int[] spans = {};
    private LaterHeaders laterHeaders = new LaterHeaders(List.of());

    public CsvDecoder(TableBuilder table, Rejects rejects) {
        this.table = table;
        this.rejects = rejects;
        Scope scope = table.scope(0);
        readers = new FieldReader[scope.width()];
        for (int column = 0; column < readers.length; column++)
            readers[column] = new FieldReader(scope.parser(column), problems, readers.length);
    }

    /// Decodes a file or a piece of one.
    ///
    /// @param obstacle why every record of the file is to be rejected, if it is
    public void decode(Document document, CsvLayout layout, @Nullable String obstacle) throws DamagedInputException {
        List<String> names = layout.header().names();
        if (!laterHeaders.areOf(names)) laterHeaders = new LaterHeaders(names);
        int width = names.size();
        if (fields.width() != width) {
            spans = new int[2 * Math.max(16, BLOCK_FIELDS / width)];
            fields = new Fields(width, spans.length / 2);
        }
        String problem = obstacle != null ? obstacle : layout.match().problem();
        if (problem == null) table.unnamedFields().addAll(layout.match().unnamed());
        int at = document.start();
        if (problem != null && document.whole() && at == document.end()) reject(document, at, at, problem);
        if (document.lineShift() == 0) {
            rejectRecordsAbove(document, layout);
            at += layout.header().end();
        }
        plainRecords.restart();
        while (at < document.end()) {
            at = scanBlock(document, layout, at, problem);
            if (fields.records() > 0) readBlock(document, layout);
        }
    }

    /// A preamble is passed over, but not a line in it that is as full as a record.
    private void rejectRecordsAbove(Document document, CsvLayout layout) {
        int header = document.start() + layout.header().start();
        for (int at = document.start() + layout.header().preamble(), next; at < header; at = next) {
            next = layout.scanner().scan(document.bytes(), at, document.end(), fields);
            if (fields.width() > 2
                    && fields.filled() == fields.width()
                    && !fields.isBroken()
                    && document.bytes()[at] != '#') {
                reject(
                        document,
                        at,
                        next,
                        "It stands above the header. If it is no record, pass over it with csv: {skip: N}.");
            }
        }
    }

    private int scanBlock(Document document, CsvLayout layout, int at, @Nullable String problem)
            throws DamagedInputException {
        byte[] bytes = document.bytes();
        boolean plain = !layout.scanner().padded();
        while (at < document.end() && 2 * fields.records() < spans.length) {
            int next = plain ? plainRecords.scan(layout.scanner(), bytes, at, document.end(), fields) : -1;
            if (next < 0) {
                // One such record is seldom alone, so the rest of the block goes the general way.
                plain = false;
                plainRecords.restart();
                next = layout.scanner().scan(bytes, at, document.end(), fields);
            }
            int filled = fields.filled();
            if (fields.isBroken()
                    || (filled > 0
                            && !isBlankOrHeader(bytes, at, next, layout.header().line()))) {
                String wrong = problem != null ? problem : wrongShape(layout, filled);
                if (wrong != null) rejectUnlessHeader(document, layout, at, next, wrong);
                else if (!layout.onlyText() || !isHeaderAmongTexts(document, layout, at)) keep(at, next);
            }
            at = next;
        }
        return at;
    }

    /// Elsewhere a header gives itself away by being rejected.
    private boolean isHeaderAmongTexts(Document document, CsvLayout layout, int at) throws DamagedInputException {
        return laterHeaders.mayBe(document.bytes(), fields) && laterHeaders.repeatAt(document, layout.scanner(), at);
    }

    private void keep(int from, int to) {
        spans[2 * fields.records()] = from;
        spans[2 * fields.records() + 1] = to;
        fields.keep();
    }

    /// Files that were joined end to end repeat their header.
    private static boolean isBlankOrHeader(byte[] bytes, int from, int to, byte[] header) {
        if (bytes[from] > ' ' && (header.length == 0 || bytes[from] != header[0])) return false;
        int end = to;
        while (end > from && bytes[end - 1] >= 0 && bytes[end - 1] <= ' ') end--;
        return end == from
                || (to - from > header.length
                        && end - from <= header.length
                        && Arrays.equals(bytes, from, from + header.length, header, 0, header.length));
    }

    private @Nullable String wrongShape(CsvLayout layout, int filled) {
        return fields.isBroken() ? BROKEN_QUOTE : layout.shape().problem(fields.count(), filled);
    }

    private void readBlock(Document document, CsvLayout layout) throws DamagedInputException {
        int records = fields.records();
        int firstRow = table.scope(0).grid().addRows(records);
        FieldReader.Block block = new FieldReader.Block(layout, document.bytes(), fields, firstRow);
        for (int column = 0; column < readers.length; column++) {
            readers[column].read(block, layout.match().fieldsOfColumn()[column], layout.marks()[column]);
        }
        fields.clear();
        for (int record = 0; record < records; record++) {
            String problem = problems.of(firstRow + record);
            if (problem == null) table.addRow(firstRow + record, spans[2 * record], spans[2 * record + 1]);
            else rejectUnlessHeader(document, layout, spans[2 * record], spans[2 * record + 1], problem);
        }
        problems.clear();
    }

    private void rejectUnlessHeader(Document document, CsvLayout layout, int from, int to, String reason)
            throws DamagedInputException {
        // A number or a time in the first field spares nearly every reject the comparison.
        if (Character.isDigit(document.bytes()[from]) || !laterHeaders.repeatAt(document, layout.scanner(), from))
            reject(document, from, to, reason);
    }

    private void reject(Document document, int from, int to, String reason) {
        rejects.add(table.table().name(), document, from, to, reason);
    }
}
