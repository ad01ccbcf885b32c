package dev.wayload.internal.page;

import dev.wayload.internal.page.Figure.Days;
import dev.wayload.internal.page.Figure.Heading;
import dev.wayload.internal.page.Figure.Scale;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/// Figures for tests, written briefly.
final class Figures {
    private Figures() {}

    /// @param columns as in `day date, rides number`
    /// @param rows values between `|`, with `NULL` for null
    static Figure figure(String id, ChartKind kind, String columns, String... rows) {
        List<Heading> headings = Arrays.stream(columns.split(", "))
                .map(column -> column.split(" "))
                .map(words -> new Heading(words[0], Scale.valueOf(words[1].toUpperCase(Locale.ROOT))))
                .toList();
        return Figure.of(
                id,
                "About " + id,
                "",
                kind,
                "",
                headings,
                Arrays.stream(rows).map(Figures::values).toList());
    }

    private static List<String> values(String row) {
        return Arrays.stream(row.split("\\|", -1))
                .map(value -> value.equals("NULL") ? null : value)
                .toList();
    }

    static Figure with(Figure plain, String unit, Days focus, Days... gaps) {
        return new Figure(
                plain.id(),
                plain.title(),
                plain.note(),
                plain.kind(),
                unit,
                "FROM trips",
                plain.columns(),
                plain.rows(),
                focus,
                List.of(gaps),
                "");
    }

    static Days days(String first, String last) {
        return new Days(LocalDate.parse(first), LocalDate.parse(last));
    }

    static Page page(Figure... figures) {
        return new Page("Trips", List.of("3 rows"), List.of(new Page.Section("Charts", "", List.of(figures))));
    }
}
