package dev.wayload.internal.lake;

import dev.wayload.UsageException;
import dev.wayload.internal.sql.Sql;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/// The formats that `export` writes: the names that ask for each, and how DuckDB's `COPY` is to write it.
enum ExportFormat {
    CSV("FORMAT csv, HEADER true", ".csv"),
    TSV("FORMAT csv, HEADER true, DELIMITER '\t'", ".tsv"),
    /// Finished lines, written as one column without quotes.
    JSON_LINES("FORMAT csv, HEADER false, QUOTE '', ESCAPE ''", ".jsonl", ".ndjson"),
    PARQUET("FORMAT parquet, COMPRESSION zstd", ".parquet");

    /// DuckDB's name for what may follow the suffix of a text format.
    private static final Map<String, String> COMPRESSIONS =
            new TreeMap<>(Map.of("", "none", ".gz", "gzip", ".zst", "zstd"));

    private static final Pattern HUGE_INTEGER = Pattern.compile("\\bU?HUGEINT(?=[\\[,)]|$)");

    /// @param options for `COPY`
    record Choice(ExportFormat format, String options) {
        /// Writes the result of `rows` to a file, and returns how many they were.
        long copy(Connection duck, String rows, Path file) throws SQLException {
            try (Statement statement = duck.createStatement()) {
                statement.execute("COPY (" + rows + ") TO " + Sql.literal(file.toString()) + " (" + options
                        + ", USE_TMP_FILE false)");
                return statement.getLargeUpdateCount();
            }
        }
    }

    private final String options;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> suffixes;

    ExportFormat(String options, String... suffixes) {
        this.options = options;
        this.suffixes = List.of(suffixes);
    }

    static Choice of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        List<String> known = new ArrayList<>();
        for (ExportFormat format : values()) {
            for (String suffix : format.suffixes) {
                known.add(suffix);
                if (!format.isText()) {
                    if (name.endsWith(suffix)) return new Choice(format, format.options);
                    continue;
                }
                for (Map.Entry<String, String> compression : COMPRESSIONS.entrySet()) {
                    if (name.endsWith(suffix + compression.getKey()))
                        return new Choice(format, format.options + ", COMPRESSION '" + compression.getValue() + "'");
                }
            }
        }
        throw new UsageException("Cannot tell a format from the name '" + file + "'. End it in one of "
                + String.join(", ", known) + "; a text format may be followed by .gz or .zst.");
    }

    static boolean isNamedBy(String file) {
        String name = file.toLowerCase(Locale.ROOT).replaceFirst("\\.(gz|zst)$", "");
        return Arrays.stream(values())
                .flatMap(format -> format.suffixes.stream())
                .anyMatch(name::endsWith);
    }

    private boolean isText() {
        return this != PARQUET;
    }

    /// The SQL for the rows as they are to be written.
    String rows(UserSelect select, FormulaGuard guard) {
        return switch (this) {
            case CSV, TSV -> select.selectEach(guard::item);
            case JSON_LINES -> select.select(JsonSql.object(select));
            case PARQUET -> select.selectEach(column -> column.named(exactInParquet(column)));
        };
    }

    /// DuckDB would round a HUGEINT, which every sum of integers is, to a double, and an interval to milliseconds.
    private static String exactInParquet(UserSelect.Column column) {
        if (column.type().equals("INTERVAL")) {
            return """
                    CASE WHEN microsecond($value) % 1000 <> 0
                    THEN error('Parquet holds intervals in whole milliseconds. Select epoch(...) for the seconds.')
                    ELSE $value END""".replace("$value", column.value());
        }
        String type = HUGE_INTEGER.matcher(column.type()).replaceAll("DECIMAL(38,0)");
        return type.equals(column.type()) ? column.value() : column.value() + "::" + type;
    }
}
