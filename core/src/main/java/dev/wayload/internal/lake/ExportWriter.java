package dev.wayload.internal.lake;

import static java.util.stream.Collectors.joining;

import dev.wayload.CsvText;
import dev.wayload.FileCodec;
import dev.wayload.FileFormat;
import dev.wayload.UsageException;
import dev.wayload.internal.format.FormatLibrary;
import dev.wayload.internal.format.TextCodecs;
import dev.wayload.internal.sql.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Writes results in one format and codec: by DuckDB's `COPY` where it can, and otherwise with a library's help.
public final class ExportWriter {
    private final FileFormat format;
    private final FileCodec codec;
    private final @Nullable FormatLibrary library;

    /// @throws UsageException if the format does not take the codec, or its module is missing
    public ExportWriter(FileFormat format, FileCodec codec) {
        if (!format.codecs().contains(codec)) {
            throw new UsageException(
                    "The format " + format.word() + " does not take " + codec.word() + ". Choose one of "
                            + format.codecs().stream().map(FileCodec::word).collect(joining(", ")) + ".");
        }
        this.format = format;
        this.codec = codec;
        library = needsLibrary(format) ? FormatLibrary.of(format) : null;
    }

    /// Whether the format's module is present, if it has one.
    public static boolean canWrite(FileFormat format) {
        return !needsLibrary(format) || FormatLibrary.find(format).isPresent();
    }

    private static boolean needsLibrary(FileFormat format) {
        return !format.isText() && format != FileFormat.PARQUET;
    }

    /// What DuckDB calls one of the codecs that it has.
    public static String duckName(FileCodec codec) {
        return codec == FileCodec.NONE ? "uncompressed" : codec.word();
    }

    public FileFormat format() {
        return format;
    }

    public FileCodec codec() {
        return codec;
    }

    /// The library that takes DuckDB's place for the format.
    public Optional<FormatLibrary> library() {
        return Optional.ofNullable(library);
    }

    /// The library that compresses the text which DuckDB has written.
    public Optional<String> compressor() {
        return format.isText() ? TextCodecs.library(codec) : Optional.empty();
    }

    /// Writes a statement's result with no text guarded.
    public void writeExactly(Connection duck, String sql, Path file) throws IOException, SQLException {
        write(
                duck,
                rows(UserSelect.describe(duck, sql), new FormulaGuard(duck, CsvText.EXACT)),
                file,
                String.valueOf(file.getFileName()));
    }

    /// The SQL for the rows as they are to be written.
    String rows(UserSelect select, FormulaGuard guard) {
        return switch (format) {
            case CSV, TSV -> select.selectEach(guard::item);
            case JSONL -> select.select(JsonSql.object(select));
            case PARQUET, ORC, ARROW -> select.selectEach(column -> column.named(ExportTypes.exact(format, column)));
        };
    }

    /// Writes the result of [#rows] to a file, and returns how many they were.
    ///
    /// @param name what the file will be called in the end
    long write(Connection duck, String rows, Path file, String name) throws IOException, SQLException {
        if (library != null) return library.write(duck, rows, codec, file);
        if (compressor().isEmpty()) return copy(duck, rows, file, codec);
        Path plain = uncompressed(file);
        try {
            long count = copy(duck, rows, plain, FileCodec.NONE);
            TextCodecs.compress(codec, plain, file, name.replaceFirst("(?i)\\.zip$", ""));
            return count;
        } finally {
            Files.deleteIfExists(plain);
        }
    }

    /// Where text waits for its compressor. It lies beside the file, since the temporary folder may be small.
    static Path uncompressed(Path file) {
        return Path.of(file + ".plain.tmp");
    }

    private long copy(Connection duck, String rows, Path file, FileCodec compression) throws SQLException {
        String options = switch (format) {
            case CSV -> "csv, HEADER true";
            case TSV -> "csv, HEADER true, DELIMITER '\t'";
            // Finished lines, written as one column without quotes.
            case JSONL -> "csv, HEADER false, QUOTE '', ESCAPE ''";
            default -> "parquet";
        };
        try (Statement statement = duck.createStatement()) {
            statement.execute("COPY (" + rows + ") TO " + Sql.literal(file.toString()) + " (FORMAT " + options
                    + ", COMPRESSION " + duckName(compression) + ", USE_TMP_FILE false)");
            return statement.getLargeUpdateCount();
        }
    }
}
