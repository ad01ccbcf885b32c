package dev.wayload.internal.report;

import static dev.wayload.internal.page.Measurements.counted;

import dev.wayload.Counts;
import dev.wayload.TargetStatus;
import dev.wayload.internal.lake.TableFiles;
import dev.wayload.internal.page.ChartKind;
import dev.wayload.internal.page.Figure;
import dev.wayload.internal.page.Measurements;
import dev.wayload.internal.page.Page;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The figures that end every report: what has arrived, what was refused, and what it costs to keep.
final class Health {
    private static final String WHOLE = "Of the whole lake, whatever the period.";

    /// Reasons quote the values at fault and give their places, which would make each a group of its own.
    private static final String REJECTS = """
            SELECT table_name || ': ' || left(regexp_replace(regexp_replace(reason,
                '''.*?''([ .,:]|$)', '''…''\\1', 'g'), '([ ,])\\d+\\b', '\\1N', 'g'), 160) AS reason,
              count(*) AS records
            FROM rejects GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 20""";

    private final Figures figures;
    private final List<Figure> perDay = new ArrayList<>();

    Health(Figures figures) {
        this.figures = figures;
    }

    /// Null if the table has no row with a time in the period.
    @Nullable
    DayCounts countDays(Timeline timeline) throws SQLException, IOException {
        String by = "By " + timeline.column().name()
                + (timeline.zone() == null
                        ? "."
                        : ", in " + timeline.zone().getId().replaceFirst("^Z$", "UTC") + ".");
        Figure figure = figures.query(
                "days-" + timeline.table(),
                "Rows of " + timeline.table() + " per day",
                by,
                ChartKind.BAR,
                "rows",
                timeline.rowsPerDay());
        DayCounts counts = figure.rows().isEmpty() ? null : new DayCounts(figure.rows());
        if (counts == null) {
            perDay.add(figure);
            return null;
        }
        String note = by
                + (counts.gaps().isEmpty() ? " No day is without rows." : "")
                + (counts.strays() == 0 ? "" : " Far from the others: " + counted(counts.strays(), "row") + ".");
        perDay.add(Figures.marked(figure, note, counts.strays() == 0 ? null : counts.span(), counts.gaps()));
        return counts;
    }

    Page.Section section(TargetStatus status, List<TableFiles> tables) throws SQLException, IOException {
        List<Figure> all = new ArrayList<>(perDay);
        all.add(records(status));
        all.add(figures.query(
                "rejects", "Rejects by reason", "The 20 most frequent. " + WHOLE, ChartKind.BAR, "records", REJECTS));
        for (TableFiles table : tables) if (table.source() != null) all.add(bytes(table));
        long outdated = status.inputs().stream()
                .filter(TargetStatus.LoadedInput::outdated)
                .count();
        return new Page.Section(
                "Health of the load",
                outdated == 0 ? "" : counted(outdated, "input") + " must be run again with --reload.",
                all);
    }

    private static Figure records(TargetStatus status) {
        Map<String, Counts> tables = new LinkedHashMap<>();
        for (TargetStatus.LoadedInput input : status.inputs())
            input.counts().forEach((table, counts) -> tables.merge(table, counts, Counts::plus));
        return new Measurements<>(List.copyOf(tables.entrySet()))
                .text("table", Map.Entry::getKey)
                .number("read", table -> table.getValue().read())
                .number("loaded", table -> table.getValue().loaded())
                .number("filtered", table -> table.getValue().filtered())
                .number("duplicate", table -> table.getValue().duplicate())
                .number("rejected", table -> table.getValue().rejected())
                .table("records", "What became of the records", WHOLE);
    }

    private static Figure bytes(TableFiles table) throws IOException {
        return new Measurements<>(table.columnBytes().entrySet().stream()
                        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                        .toList())
                .text("column", Map.Entry::getKey)
                .number("bytes", Map.Entry::getValue)
                .bars(
                        "bytes-" + table.name(),
                        "Bytes per column of " + table.name(),
                        "Compressed, as its files' footers say. " + WHOLE,
                        "bytes");
    }
}
