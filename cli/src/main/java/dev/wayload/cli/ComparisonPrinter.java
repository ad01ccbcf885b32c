package dev.wayload.cli;

import dev.wayload.Comparison;
import dev.wayload.FileCodec;
import dev.wayload.FileFormat;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import tools.jackson.core.JsonGenerator;

/// Prints what `compare` measured, for people or as JSON.
final class ComparisonPrinter {
    private ComparisonPrinter() {}

    static String name(FileFormat format, FileCodec codec) {
        return format.word() + (codec == FileCodec.NONE ? "" : " with " + codec.word());
    }

    static void print(Comparison comparison, PrintWriter out) {
        Comparison.Data data = comparison.data();
        out.println(Text.printable(
                data.table() + ": " + (data.limited() ? "the first " : "") + Text.counted(data.rows(), "row") + " of "
                        + Text.counted(data.columns(), "column")
                        + (data.sort().isEmpty() ? "" : ", sorted by " + String.join(", ", data.sort())) + "."
                        + (data.limited() ? " --rows takes more." : "")
                        + (data.rejected() == 0
                                ? ""
                                : " Left out: " + Text.counted(data.rejected(), "rejected record") + ".")));
        out.println(Text.printable("all:  " + comparison.full().sql()));
        out.println(Text.printable("1/12: " + comparison.twelfth().sql() + " ("
                + Text.counted(comparison.twelfth().rows(), "row") + ")\n"));

        TextTable table = new TextTable()
                .left("format", "codec")
                .right("write", "size", "all: time", "read", "1/12: time", "read")
                .left("answers", "engine");
        for (Comparison.Result result : comparison.results()) {
            table.add(List.of(
                    result.format().word(),
                    result.codec().word(),
                    millis(result.writeTime()),
                    Text.bytes(result.bytes()),
                    millis(result.full().time()),
                    bytesRead(result.full()),
                    millis(result.twelfth().time()),
                    bytesRead(result.twelfth()),
                    result.agrees() ? "agree" : "DIFFER",
                    result.reader()));
        }
        table.print(out);
    }

    static void printVerdict(Comparison comparison, PrintWriter err) {
        for (Comparison.Failure failure : comparison.failures())
            err.println(Text.printable(name(failure.format(), failure.codec()) + " failed: " + failure.reason() + "."));
        for (Comparison.Result result : comparison.results()) {
            if (!result.agrees())
                err.println(name(result.format(), result.codec()) + " did not give back the values that it was given.");
        }
        if (comparison.succeeded()) err.println("All answers agree.");
    }

    private static String millis(Duration time) {
        return Text.number(time.toMillis()) + " ms";
    }

    private static String bytesRead(Comparison.Cost cost) {
        return cost.bytesRead().isPresent() ? Text.bytes(cost.bytesRead().getAsLong()) : "-";
    }

    static void printJson(Comparison comparison, PrintWriter out) {
        Comparison.Data data = comparison.data();
        Json.printObject(out, json -> {
            json.writeBooleanProperty("succeeded", comparison.succeeded())
                    .writeStringProperty("table", data.table())
                    .writeNumberProperty("rows", data.rows())
                    .writeNumberProperty("columns", data.columns())
                    .writeBooleanProperty("limited", data.limited())
                    .writeNumberProperty("rejected", data.rejected());
            Json.writeStrings(json, "sort", data.sort());
            write(json, "full", comparison.full());
            write(json, "twelfth", comparison.twelfth());
            Json.writeObjects(json, "results", comparison.results(), result -> {
                json.writeStringProperty("format", result.format().word())
                        .writeStringProperty("codec", result.codec().word())
                        .writeStringProperty("writer", result.writer())
                        .writeStringProperty("reader", result.reader())
                        .writeNumberProperty("write_seconds", seconds(result.writeTime()))
                        .writeNumberProperty("bytes", result.bytes())
                        .writeBooleanProperty("agrees", result.agrees());
                write(json, "full", result.full());
                write(json, "twelfth", result.twelfth());
            });
            Json.writeObjects(
                    json,
                    "failures",
                    comparison.failures(),
                    failure -> json.writeStringProperty(
                                    "format", failure.format().word())
                            .writeStringProperty("codec", failure.codec().word())
                            .writeStringProperty("reason", failure.reason()));
        });
    }

    private static void write(JsonGenerator json, String name, Comparison.Query query) {
        json.writeObjectPropertyStart(name)
                .writeStringProperty("sql", query.sql())
                .writeNumberProperty("rows", query.rows())
                .writeEndObject();
    }

    private static void write(JsonGenerator json, String name, Comparison.Cost cost) {
        json.writeObjectPropertyStart(name)
                .writeNumberProperty("seconds", seconds(cost.time()))
                .writeName("bytes_read");
        cost.bytesRead().ifPresentOrElse(json::writeNumber, json::writeNull);
        json.writeEndObject();
    }

    private static BigDecimal seconds(Duration time) {
        return BigDecimal.valueOf(time.toNanos() / 1000, 6);
    }
}
