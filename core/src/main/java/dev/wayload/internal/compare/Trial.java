package dev.wayload.internal.compare;

import static java.util.stream.Collectors.joining;

import dev.wayload.Comparison;
import dev.wayload.FileCodec;
import dev.wayload.FileFormat;
import dev.wayload.internal.compare.Questions.Question;
import dev.wayload.internal.format.FormatLibrary;
import dev.wayload.internal.format.TextCodecs;
import dev.wayload.internal.format.parquet.ParquetInput;
import dev.wayload.internal.lake.ExportWriter;
import dev.wayload.internal.sql.Sql;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;

/// One format under one codec: its file is written, asked, and on closing removed.
final class Trial implements Closeable {
    private static final String DUCKDB = "DuckDB";

    /// Enough to load the classes and native libraries, which is no part of a format's cost.
    private static final int WARM_UP_ROWS = 1000;

    final Path file;
    private final Path plain;
    private final Connection duck;
    private final Questions questions;
    private final ExportWriter writer;
    private boolean agrees = true;

    Trial(Connection duck, Questions questions, ExportWriter writer, Path scratch) {
        this.duck = duck;
        this.questions = questions;
        this.writer = writer;
        file = scratch.resolve("data." + writer.format().word());
        plain = scratch.resolve("plain");
    }

    Duration write() throws IOException, SQLException {
        writer.writeExactly(duck, "FROM " + Questions.TABLE + " LIMIT " + WARM_UP_ROWS, file);
        return Meter.fastest(() -> Meter.cost(() -> writer.writeExactly(duck, "FROM " + Questions.TABLE, file)))
                .time();
    }

    Comparison.Result read(Duration writeTime) throws IOException, SQLException {
        ask(questions.checksum()); // first, so that it warms the reader up
        Comparison.Cost full = Meter.fastest(() -> ask(questions.full()));
        Comparison.Cost twelfth = Meter.fastest(() -> ask(questions.twelfth()));
        Optional<String> helper = writer.library().map(FormatLibrary::name).or(writer::compressor);
        return new Comparison.Result(
                writer.format(),
                writer.codec(),
                helper.map(name -> DUCKDB + " + " + name).orElse(DUCKDB),
                helper.map(name -> name + " + " + DUCKDB).orElse(DUCKDB),
                writeTime,
                Files.size(file),
                full,
                twelfth,
                agrees);
    }

    private Comparison.Cost ask(Question question) throws IOException, SQLException {
        Optional<FormatLibrary> library = writer.library();
        if (library.isPresent())
            return Meter.cost(() ->
                    library.get().read(duck, file, question.need(), () -> check(question, FormatLibrary.VIEW)));
        if (writer.compressor().isEmpty()) return Meter.cost(() -> check(question, scan(file, writer.codec())));
        // Only the first step reads the file that is being measured.
        Comparison.Cost unpacking = Meter.cost(() -> TextCodecs.decompress(writer.codec(), file, plain));
        Comparison.Cost query = Meter.cost(() -> check(question, scan(plain, FileCodec.NONE)));
        return new Comparison.Cost(unpacking.time().plus(query.time()), unpacking.bytesRead());
    }

    /// The casts undo what a format has widened, and cost nothing elsewhere.
    private boolean check(Question question, String source) throws SQLException {
        Set<String> needed = question.need().columns();
        String columns = questions.types().entrySet().stream()
                .filter(column -> needed.isEmpty() || needed.contains(column.getKey()))
                .map(column ->
                        Sql.name(column.getKey()) + "::" + column.getValue() + " AS " + Sql.name(column.getKey()))
                .collect(joining(", "));
        String sql = "WITH " + Questions.TABLE + " AS NOT MATERIALIZED (SELECT " + columns + " FROM " + source + ") "
                + question.sql();
        agrees &= Questions.ask(duck, sql).equals(question.answer());
        return agrees;
    }

    /// Text is given its types, so that no time goes into guessing them.
    private String scan(Path path, FileCodec codec) {
        String name = ParquetInput.literal(path) + ", hive_partitioning = false";
        String text = questions.types().entrySet().stream()
                .map(column -> Sql.literal(column.getKey()) + ": " + Sql.literal(column.getValue()))
                .collect(joining(
                        ", ", name + ", compression = '" + ExportWriter.duckName(codec) + "', columns = {", "}"));
        return switch (writer.format()) {
            case CSV, TSV ->
                "read_csv(" + text + ", delim = '" + (writer.format() == FileFormat.CSV ? ',' : '\t')
                        + "', auto_detect = false, header = true, quote = '\"', escape = '\"', new_line = '\\n', allow_quoted_nulls = false)";
            case JSONL -> "read_json(" + text + ", format = 'newline_delimited')";
            default -> "read_parquet(" + name + ")";
        };
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(file);
        Files.deleteIfExists(plain);
    }
}
