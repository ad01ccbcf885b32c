package dev.wayload.internal.page;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One chart, with its data. Texts that it lacks are empty.
///
/// @param id unique in its page
/// @param unit of its numbers
/// @param sql gives its rows in `wayload query`
/// @param rows values as SQL casts them to text, with instants in UTC. Categories are drawn in order of appearance.
/// @param focus where an axis of dates or times starts out; the reader can widen it to all rows
/// @param gaps days that are marked on such an axis, since they have no rows
/// @param problem why it cannot be drawn; it then has no rows
public record Figure(
        String id,
        String title,
        String note,
        ChartKind kind,
        String unit,
        String sql,
        List<Heading> columns,
        List<List<@Nullable String>> rows,
        @Nullable Days focus,
        List<Days> gaps,
        String problem) {
    public enum Scale {
        NUMBER,
        TEXT,
        DATE,
        TIME
    }

    public record Heading(String name, Scale scale) {}

    /// Both ends are included.
    public record Days(LocalDate first, LocalDate last) {}

    /// One of figures that were measured, and not queried.
    public static Figure of(
            String id,
            String title,
            String note,
            ChartKind kind,
            String unit,
            List<Heading> columns,
            List<List<@Nullable String>> rows) {
        return new Figure(id, title, note, kind, unit, "", columns, rows, null, List.of(), "");
    }
}
