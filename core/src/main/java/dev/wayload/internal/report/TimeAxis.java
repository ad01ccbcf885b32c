package dev.wayload.internal.report;

import dev.wayload.internal.page.ChartKind;
import dev.wayload.internal.page.Figure;
import dev.wayload.internal.page.Figure.Days;
import dev.wayload.internal.page.Figure.Scale;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The days on a chart's axis of time, set against those of its recipe's tables.
final class TimeAxis {
    private final NavigableSet<LocalDate> days = new TreeSet<>();

    private TimeAxis(Figure figure, int column) {
        for (List<@Nullable String> row : figure.rows()) {
            String time = row.get(column);
            if (time != null) days.add(Figures.day(time));
        }
    }

    /// Has the axis start out without what lies far from `span`, and marks the gaps on it.
    static Figure focused(Figure figure, Days span, Collection<Days> gaps) {
        if (figure.rows().isEmpty() || figure.kind() == ChartKind.TABLE) return figure;
        int axes = figure.kind() == ChartKind.HEATMAP ? 2 : 1;
        for (int column = 0; column < axes; column++) {
            Scale scale = figure.columns().get(column).scale();
            if (scale != Scale.DATE && scale != Scale.TIME) continue;
            TimeAxis axis = new TimeAxis(figure, column);
            return Figures.marked(
                    figure,
                    figure.note(),
                    axis.focus(span),
                    gaps.stream().filter(axis::leaves).toList());
        }
        return figure;
    }

    /// Null if all days are near the span, or none is in it.
    private @Nullable Days focus(Days span) {
        // Rows may stand for weeks or months, which begin before the first day; and times need not be local ones.
        LocalDate first = span.first();
        LocalDate start = Stream.of(
                        first,
                        first.with(DayOfWeek.MONDAY),
                        first.withDayOfMonth(1),
                        first.with(IsoFields.DAY_OF_QUARTER, 1),
                        first.withDayOfYear(1))
                .filter(days::contains)
                .findFirst()
                .orElse(first);
        NavigableSet<LocalDate> inside =
                days.subSet(start.minusDays(1), true, span.last().plusDays(1), true);
        if (inside.isEmpty()) return null;
        // A chart may go by another column than its table's time, such as a due date, and so run on beyond the span.
        long reach = DayCounts.reach(span);
        Days near =
                new Days(farthest(inside.first(), days.descendingSet(), reach), farthest(inside.last(), days, reach));
        return near.equals(new Days(days.first(), days.last())) ? null : near;
    }

    /// The last of the days that steps of at most `reach` lead to.
    private static LocalDate farthest(LocalDate from, NavigableSet<LocalDate> outwards, long reach) {
        LocalDate reached = from;
        for (LocalDate next : outwards.tailSet(from, false)) {
            if (Math.abs(ChronoUnit.DAYS.between(reached, next)) > reach) break;
            reached = next;
        }
        return reached;
    }

    /// Whether these days have that very gap too, which those of weeks or months do not.
    private boolean leaves(Days gap) {
        return days.contains(gap.first().minusDays(1)) && gap.last().plusDays(1).equals(days.ceiling(gap.first()));
    }
}
