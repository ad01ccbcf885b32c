package dev.wayload.internal.compare;

import static dev.wayload.internal.page.Measurements.counted;

import dev.wayload.Comparison;
import dev.wayload.Comparison.Cost;
import dev.wayload.Comparison.Result;
import dev.wayload.FileCodec;
import dev.wayload.FileFormat;
import dev.wayload.internal.page.Figure;
import dev.wayload.internal.page.Measurements;
import dev.wayload.internal.page.Page;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/// A comparison as charts, each with the best file first.
public final class ComparisonPage {
    private final Comparison comparison;

    private ComparisonPage(Comparison comparison) {
        this.comparison = comparison;
    }

    public static Page of(Comparison comparison) {
        ComparisonPage page = new ComparisonPage(comparison);
        return new Page(
                "Formats and codecs for " + comparison.data().table(),
                page.facts(),
                List.of(page.files(), page.queries(), page.results()));
    }

    private List<String> facts() {
        Comparison.Data data = comparison.data();
        List<String> facts = new ArrayList<>();
        facts.add((data.limited() ? "the first " : "") + counted(data.rows(), "row"));
        facts.add(counted(data.columns(), "column"));
        if (!data.sort().isEmpty()) facts.add("sorted by " + String.join(", ", data.sort()));
        if (data.rejected() > 0) facts.add(counted(data.rejected(), "rejected record") + " left out");
        facts.add(comparison.succeeded() ? "all answers agree" : "some files failed, or gave other answers");
        return facts;
    }

    private Page.Section files() {
        return new Page.Section(
                "Files",
                "",
                List.of(
                        rankedBy(Result::bytes)
                                .number("size", Result::bytes)
                                .bars("size", "Size", "What export writes.", "bytes"),
                        rankedBy(result -> result.writeTime().toNanos())
                                .millis("write", Result::writeTime)
                                .bars("write", "Time to write", "From the rows in memory to a closed file.", "ms")));
    }

    private Page.Section queries() {
        List<Figure> figures = new ArrayList<>();
        figures.add(rankedBy(result -> result.full().time().toNanos())
                .millis("all rows", result -> result.full().time())
                .millis("a twelfth", result -> result.twelfth().time())
                .bars("time", "Time to query", "A time is that of a format with its engine.", "ms"));
        if (comparison.results().stream()
                .anyMatch(result -> result.full().bytesRead().isPresent())) {
            figures.add(rankedBy(result -> result.full().bytesRead().orElse(0))
                    .number("all rows", result -> bytesRead(result.full()))
                    .number("a twelfth", result -> bytesRead(result.twelfth()))
                    .bars("read", "Bytes read", "What counts most on a slow disk or a network.", "bytes"));
        }
        figures.add(new Measurements<>(
                        List.of(Map.entry("all rows", comparison.full()), Map.entry("a twelfth", comparison.twelfth())))
                .text("query", Map.Entry::getKey)
                .number("rows", query -> query.getValue().rows())
                .text("SQL", query -> query.getValue().sql())
                .table("queries", "The two queries", ""));
        return new Page.Section("Queries", "", figures);
    }

    private Page.Section results() {
        List<Figure> figures = new ArrayList<>();
        if (!comparison.failures().isEmpty()) {
            figures.add(new Measurements<>(comparison.failures())
                    .text("file", failure -> name(failure.format(), failure.codec()))
                    .text("reason", Comparison.Failure::reason)
                    .table("failures", "Not written, or not read back", ""));
        }
        figures.add(new Measurements<>(comparison.results())
                .text("format", result -> result.format().word())
                .text("codec", result -> result.codec().word())
                .number("bytes", Result::bytes)
                .millis("write, ms", Result::writeTime)
                .millis("all, ms", result -> result.full().time())
                .number("all, bytes read", result -> bytesRead(result.full()))
                .millis("1/12, ms", result -> result.twelfth().time())
                .number("1/12, bytes read", result -> bytesRead(result.twelfth()))
                .text("answers", result -> result.agrees() ? "agree" : "DIFFER")
                .text("engine", Result::reader)
                .table("results", "Every file", ""));
        return new Page.Section("Results", "", figures);
    }

    private Measurements<Result> rankedBy(ToLongFunction<Result> measure) {
        return new Measurements<>(comparison.results().stream()
                        .sorted(Comparator.comparingLong(measure))
                        .toList())
                .text("file", result -> name(result.format(), result.codec()) + (result.agrees() ? "" : " (differs)"));
    }

    private static String name(FileFormat format, FileCodec codec) {
        return codec == FileCodec.NONE ? format.word() : format.word() + ", " + codec.word();
    }

    private static @Nullable Long bytesRead(Cost cost) {
        return cost.bytesRead().isPresent() ? cost.bytesRead().getAsLong() : null;
    }
}
