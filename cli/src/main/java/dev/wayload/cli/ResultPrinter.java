package dev.wayload.cli;

import dev.wayload.Lake;
import dev.wayload.QueryHandler;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/// Prints a query's result as it arrives, and stops when nobody reads it any more.
abstract class ResultPrinter implements QueryHandler {
    enum Format {
        TABLE,
        CSV,
        JSON
    }

    /// A table is aligned this many rows at a time, so that a long result needs no more memory than a short one.
    private static final int BLOCK_ROWS = 10_000;

    final PrintWriter out;
    List<ResultColumn> columns = List.of();
    long rows;

    private ResultPrinter(PrintWriter out) {
        this.out = out;
    }

    static void print(Lake lake, String sql, Format format, PrintWriter out) {
        ResultPrinter printer = of(format, out);
        lake.query(sql, printer);
        printer.end();
    }

    static ResultPrinter of(Format format, PrintWriter out) {
        return switch (format) {
            case TABLE -> new Aligned(out);
            case CSV -> new Csv(out);
            case JSON -> new JsonArray(out);
        };
    }

    @Override
    public final void columns(List<ResultColumn> resultColumns) {
        columns = resultColumns;
        begin();
    }

    @Override
    public final boolean row(List<@Nullable String> values) {
        write(values);
        return ++rows % BLOCK_ROWS != 0 || !out.checkError();
    }

    abstract void begin();

    abstract void write(List<@Nullable String> values);

    void end() {}

    private static final class Aligned extends ResultPrinter {
        private TextTable table = new TextTable();

        Aligned(PrintWriter out) {
            super(out);
        }

        @Override
        void begin() {
            table = new TextTable();
            for (ResultColumn column : columns) {
                if (column.numeric()) table.right(column.name());
                else table.left(column.name());
            }
        }

        @Override
        void write(List<@Nullable String> values) {
            if (table.size() == BLOCK_ROWS) {
                end();
                begin();
            }
            List<String> cells = new ArrayList<>();
            for (String value : values) cells.add(value == null ? "NULL" : value);
            table.add(cells);
        }

        @Override
        void end() {
            table.print(out);
        }
    }

    /// RFC 4180 with Unix line ends. NULL is an empty field, and empty text is `""`.
    private static final class Csv extends ResultPrinter {
        private final StringBuilder line = new StringBuilder();

        Csv(PrintWriter out) {
            super(out);
        }

        @Override
        void begin() {
            List<@Nullable String> names = new ArrayList<>();
            for (ResultColumn column : columns) names.add(column.name());
            write(names);
        }

        @Override
        void write(List<@Nullable String> values) {
            line.setLength(0);
            for (String value : values) {
                if (value != null) line.append(needsQuotes(value) ? '"' + value.replace("\"", "\"\"") + '"' : value);
                line.append(',');
            }
            line.setCharAt(line.length() - 1, '\n');
            out.append(line);
        }

        private static boolean needsQuotes(String value) {
            return value.isEmpty()
                    || value.indexOf(',') >= 0
                    || value.indexOf('"') >= 0
                    || value.indexOf('\n') >= 0
                    || value.indexOf('\r') >= 0;
        }
    }

    /// An array with an object on each line.
    private static final class JsonArray extends ResultPrinter {
        private final JsonGenerator json;

        JsonArray(PrintWriter out) {
            super(out);
            json = Json.generator(out);
        }

        @Override
        public Notation notation() {
            return Notation.JSON;
        }

        @Override
        void begin() {
            json.writeRaw('[');
        }

        @Override
        void write(List<@Nullable String> values) {
            if (rows > 0) json.writeRaw(",\n");
            json.writeStartObject();
            for (int column = 0; column < values.size(); column++) {
                json.writeName(columns.get(column).name())
                        .writeRawValue(Objects.requireNonNullElse(values.get(column), "null"));
            }
            json.writeEndObject();
        }

        @Override
        void end() {
            json.writeRaw("]\n").close();
        }
    }
}
