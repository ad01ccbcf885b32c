package dev.wayload.internal.report;

import static java.util.stream.Collectors.joining;

import dev.wayload.internal.page.ChartKind;
import dev.wayload.internal.page.Figure.Heading;
import dev.wayload.internal.page.Figure.Scale;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// Checks that a statement has the columns which its kind of chart draws.
final class ChartShapes {
    private ChartShapes() {}

    /// What is wrong with them, or null.
    static @Nullable String misfit(ChartKind kind, List<Heading> columns) {
        // An n for each number, and an o for each other column.
        String shape = columns.stream()
                .map(column -> column.scale() == Scale.NUMBER ? "n" : "o")
                .collect(joining());
        String needed = switch (kind) {
            case LINE, AREA, SHARE, BAR ->
                shape.matches(".(n+|on)") ? null : "x and one or more numbers; or x, a series' name and a number";
            case HEATMAP -> shape.matches("..n") ? null : "x, y and a number";
            case MAP -> shape.matches("nn.?") ? null : "longitude, latitude, and at most a weight or a trace's name";
            case TABLE -> null;
        };
        if (needed == null) return null;
        return "The kind " + kind.word() + " takes " + needed + ". This has "
                + columns.stream()
                        .map(column ->
                                column.name() + " (" + column.scale().name().toLowerCase(Locale.ROOT) + ")")
                        .collect(joining(", "))
                + ".";
    }
}
