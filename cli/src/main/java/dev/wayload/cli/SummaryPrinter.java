package dev.wayload.cli;

import dev.wayload.Counts;
import dev.wayload.InputReport;
import dev.wayload.InputReport.Outcome;
import dev.wayload.LoadSummary;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/// Prints what a run did, for people or as JSON.
final class SummaryPrinter {
    private static final int MAX_FAILURES_NAMED = 10;

    private static final String NOTHING_MATCHED =
            "Nothing matched the recipe. Compare its files: patterns with the ends of your paths.";

    private SummaryPrinter() {}

    static void print(LoadSummary summary, PrintWriter err) {
        printCounts(summary, err, "The table rejects holds each rejected record, with its place and reason.");
        err.println(summary.matchedNothing() ? NOTHING_MATCHED : outcomes(summary));
    }

    static void printPreview(LoadSummary summary, PrintWriter err) {
        printCounts(summary, err, "A run would put the rejected records into the table rejects.");
        err.println(
                summary.matchedNothing()
                        ? NOTHING_MATCHED
                        : "These are the first records of "
                                + Text.counted(summary.inputs().size(), "input") + ". Nothing was written.");
    }

    private static void printCounts(LoadSummary summary, PrintWriter err, String aboutRejects) {
        Counts all = Counts.sum(summary.tables().values());
        if (summary.count(Outcome.LOADED) + summary.count(Outcome.REPLACED) > 0) {
            TextTable table =
                    new TextTable().left("table").right("read", "loaded", "filtered", "duplicate", "rejected");
            for (Map.Entry<String, Counts> entry : summary.tables().entrySet()) {
                Counts counts = entry.getValue();
                table.add(List.of(
                        entry.getKey(),
                        Text.number(counts.read()),
                        Text.number(counts.loaded()),
                        Text.number(counts.filtered()),
                        Text.number(counts.duplicate()),
                        Text.number(counts.rejected())));
            }
            err.println();
            table.print(err);
            err.println();
            printKeyed(summary, err);
        }
        if (all.rejected() > 0) err.println(aboutRejects);
        for (Map.Entry<String, List<String>> fields : summary.unnamedFields().entrySet()) {
            err.println(Text.printable(
                    "Fields that " + fields.getKey() + " does not load: " + String.join(", ", fields.getValue())));
        }
        summary.lookups().forEach((name, lookup) -> {
            if (all.read() == 0) return;
            String repeats = lookup.repeatedKeys() == 0
                    ? ""
                    : " It leaves out " + Text.counted(lookup.repeatedKeys(), "row") + " whose key an earlier one has.";
            err.println("The lookup " + name + " has " + Text.counted(lookup.rows(), "key") + ", and missed "
                    + Text.counted(lookup.misses(), "row") + "." + repeats);
        });
        SideFileNotes.print(summary, err);
        summary.adjustments().forEach((adjustment, values) -> {
            String column = adjustment.table() + "." + adjustment.column();
            err.println(Text.printable(
                    switch (adjustment.kind()) {
                        case DEFAULTED ->
                            column + " cannot hold NULL, and took its default in " + Text.counted(values, "row") + ".";
                        case ROUNDED -> column + " keeps fewer digits than " + Text.counted(values, "row") + " had.";
                        case SKIPPED_TIME ->
                            column + " shows a later time in " + Text.counted(values, "row")
                                    + ", since its zone skips theirs.";
                        case UNSEARCHABLE ->
                            column + " is stored whole, but is too long or out of range for searches, in "
                                    + Text.counted(values, "row") + ".";
                        case OFF_THE_EARTH ->
                            column + " is left out of " + Text.counted(values, "row")
                                    + " with coordinates that are not on the earth.";
                    }));
        });
        if (summary.unmatchedFiles() > 0) {
            err.println(Text.counted(summary.unmatchedFiles(), "file") + " matched no table: "
                    + some(summary.unmatchedExamples(), summary.unmatchedFiles()));
        }
    }

    /// Only a key spares steps some rows, so other tables' steps say nothing that their counts do not.
    private static void printKeyed(LoadSummary summary, PrintWriter err) {
        TextTable steps = new TextTable().left("table").left("step").right("rows seen");
        for (LoadSummary.StepRows step : summary.steps())
            if (summary.replacedRows().containsKey(step.table()))
                steps.add(List.of(step.table(), step.step(), Text.number(step.rows())));
        if (steps.size() > 0) {
            steps.print(err);
            err.println();
        }
        summary.replacedRows().forEach((table, rows) -> {
            if (rows > 0)
                err.println(
                        "In " + table + ", " + Text.counted(rows, "row") + " gave way to a newer one of the same key.");
        });
    }

    private static String outcomes(LoadSummary summary) {
        StringJoiner outcomes = new StringJoiner(", ");
        for (Outcome outcome : Outcome.values()) {
            long count = summary.count(outcome);
            if (count > 0) outcomes.add(Text.number(count) + " " + Text.words(outcome));
        }
        List<String> failed = new ArrayList<>();
        for (InputReport input : summary.inputs()) if (input.outcome() == Outcome.FAILED) failed.add(input.input());
        return Text.counted(summary.inputs().size(), "input") + " in " + Text.duration(summary.elapsed()) + ": "
                + outcomes
                + (failed.isEmpty()
                        ? "."
                        : ": " + some(failed.subList(0, Math.min(failed.size(), MAX_FAILURES_NAMED)), failed.size()));
    }

    private static String some(List<String> names, long total) {
        String more = total > names.size() ? " and " + Text.number(total - names.size()) + " more" : "";
        return Text.printable(Text.shortPaths(String.join(", ", names))) + more;
    }

    static void printJson(LoadSummary summary, PrintWriter out) {
        Json.printObject(out, json -> {
            json.writeBooleanProperty("succeeded", summary.succeeded());
            json.writeNumberProperty("seconds", summary.elapsed().toMillis() / 1000.0);
            json.writeNumberProperty("bytes_read", summary.bytesRead());
            Json.writeCounts(json, summary.tables());
            Json.writeObjects(json, "inputs", summary.inputs(), input -> {
                json.writeStringProperty("input", input.input());
                json.writeStringProperty("outcome", input.outcome().name().toLowerCase(Locale.ROOT));
                json.writeStringProperty("note", input.note());
                Json.writeCounts(json, input.counts());
            });
            Json.writeObjects(json, "steps", summary.steps(), step -> {
                json.writeStringProperty("table", step.table());
                json.writeStringProperty("step", step.step());
                json.writeNumberProperty("rows", step.rows());
            });
            json.writeObjectPropertyStart("replaced_rows");
            summary.replacedRows().forEach((table, rows) -> json.writeNumberProperty(table, rows.longValue()));
            json.writeEndObject();
            json.writeObjectPropertyStart("lookups");
            summary.lookups().forEach((name, lookup) -> {
                json.writeObjectPropertyStart(name);
                json.writeNumberProperty("rows", lookup.rows());
                json.writeNumberProperty("repeated_keys", lookup.repeatedKeys());
                json.writeNumberProperty("misses", lookup.misses());
                json.writeEndObject();
            });
            json.writeEndObject();
            SideFileNotes.write(summary, json);
            Json.writeObjects(
                    json, "adjustments", List.copyOf(summary.adjustments().entrySet()), entry -> {
                        json.writeStringProperty("table", entry.getKey().table());
                        json.writeStringProperty("column", entry.getKey().column());
                        json.writeStringProperty(
                                "kind", entry.getKey().kind().name().toLowerCase(Locale.ROOT));
                        json.writeNumberProperty("rows", entry.getValue());
                    });
            json.writeObjectPropertyStart("unnamed_fields");
            summary.unnamedFields().forEach((table, fields) -> Json.writeStrings(json, table, fields));
            json.writeEndObject();
            json.writeNumberProperty("unmatched_files", summary.unmatchedFiles());
            Json.writeStrings(json, "unmatched_examples", summary.unmatchedExamples());
        });
    }
}
