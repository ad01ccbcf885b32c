package dev.wayload.internal.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import dev.wayload.internal.batch.Draws;
import dev.wayload.internal.batch.Internals;
import dev.wayload.internal.format.Document;
import dev.wayload.testing.Reading;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/// The decoder against FastCSV's writer.
class CsvPropertiesTest {
    private static final String COLUMNS = "columns: {id: int64, name: string, amount: 'decimal(18,4)', note: string}";
    private static final List<String> PIECES =
            List.of("a", "Marienplatz", " ", "\"", "'", "\\", "\n", "\r\n", "\t", ",", ";", "|", "ü", "🚋", "007");

    @Property(seed = "1", tries = 400)
    void readsWhatFastCsvWritesInAnyDialect(@ForAll Random random) throws IOException {
        assertReadsBack(random, random.nextInt(60));
    }

    @Property(seed = "2", tries = 12)
    void cutsALargeFileOnlyBetweenRecords(@ForAll Random random) throws IOException {
        assertReadsBack(random, 20_000);
    }

    /// Whatever the bytes, a piece must give the records that the whole file would.
    @Property(seed = "3", tries = 3000)
    void cutsAgreeWithTheScannerOnBrokenText(@ForAll Random random) {
        char separator = Draws.pick(random, List.of(',', ' '));
        CsvScanner scanner = new CsvScanner(
                separator, '"', Draws.pick(random, List.of('"', '\\')), '\n', separator == ' ' || random.nextBoolean());
        List<String> pieces = List.of("a", ",", ",", "\"", "\"", "\n", "\n", "\r", " ", "\\");
        String text = String.join("", Draws.listOf(random.nextInt(40), () -> Draws.pick(random, pieces)));

        for (int seen = 0; seen <= text.length(); seen++) {
            int cut = scanner.lastRecordEnd(padded(text), 0, seen);
            List<String> inPieces = records(scanner, text.substring(0, cut));
            inPieces.addAll(records(scanner, text.substring(cut)));
            assertThat(inPieces).as("%s cut at %d", text, cut).isEqualTo(records(scanner, text));
        }
    }

    private static List<String> records(CsvScanner scanner, String text) {
        byte[] bytes = padded(text);
        Fields fields = new Fields(64, 1);
        List<String> records = new ArrayList<>();
        for (int at = 0; at < text.length(); ) {
            at = scanner.scan(bytes, at, text.length(), fields);
            records.add(fields.isBroken() + " " + scanner.texts(bytes, fields));
        }
        return records;
    }

    private static byte[] padded(String text) {
        return Arrays.copyOf((text + "\n").getBytes(UTF_8), text.length() + Document.PADDING);
    }

    /// Now and then a record lacks a field, and must be rejected with its line.
    private static void assertReadsBack(Random random, int count) throws IOException {
        char quote = random.nextInt(4) == 0 ? '\'' : '"';
        boolean decimalComma = random.nextBoolean();
        LineDelimiter lineEnd = Draws.pick(random, List.of(LineDelimiter.LF, LineDelimiter.CRLF));
        CsvWriter.CsvWriterBuilder dialect = CsvWriter.builder()
                .fieldSeparator(Draws.pick(random, List.of(',', ';', '\t', '|')))
                .quoteCharacter(quote)
                .lineDelimiter(lineEnd);
        if (random.nextBoolean()) dialect.quoteStrategy(QuoteStrategies.ALWAYS);
        StringBuilder text = new StringBuilder(written(dialect, List.of("ID", "Name", "Amount", "Note")));
        List<String> rows = new ArrayList<>();
        List<String> rejects = new ArrayList<>();
        // Records without quotes take a way of their own.
        int oddsOfPlainText = Draws.pick(random, List.of(1, 100));
        long line = 2;
        for (int i = 0; i < count; i++) {
            String id = Long.toString(Draws.signed(random, 64));
            String amount = BigDecimal.valueOf(Draws.signed(random, 58), 4).toPlainString();
            String name = text(random, oddsOfPlainText);
            String note = text(random, oddsOfPlainText);
            boolean whole = random.nextInt(30) > 0;
            List<String> fields = Arrays.asList(id, name, decimalComma ? amount.replace('.', ',') : amount, note);
            String record = written(dialect, fields.subList(0, whole ? 4 : 3));
            if (whole) rows.add(TestLake.line(Arrays.asList(id, name, amount, note)));
            else rejects.add(line + "|It has 3 fields where 4 are expected.|" + record.stripTrailing());
            text.append(record);
            line += record.chars().filter(next -> next == '\n').count();
        }

        String options = quote == '"' ? "" : "csv: {quote: \"'\"}, ";
        Reading reading = Reading.of(Internals.readInSmallChunks(options + COLUMNS, "a.csv", text.toString()));

        assertThat(reading.rejects()).isEqualTo(rejects);
        assertThat(reading.rows()).isEqualTo(rows);
    }

    private static String written(CsvWriter.CsvWriterBuilder dialect, List<String> fields) throws IOException {
        StringWriter text = new StringWriter();
        try (CsvWriter writer = dialect.bufferSize(0).build(text)) {
            writer.writeRecord(fields);
        }
        return text.toString();
    }

    private static String text(Random random, int oddsOfPlainText) {
        List<String> pieces = random.nextInt(oddsOfPlainText) == 0 ? PIECES : List.of("a", "ü", "7", "Isartor");
        String text = String.join("", Draws.listOf(random.nextInt(6), () -> Draws.pick(random, pieces)));
        return text.isEmpty() ? null : text;
    }
}
