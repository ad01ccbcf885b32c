package dev.wayload.internal.report;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.page.Figure.Days;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A table's rows by day, and what they tell of its strays and gaps.
final class DayCounts {
    /// Strays are at most this share of the rows at each end.
    private static final double STRAY_SHARE = 0.05;

    /// Or, among few rows, this many, as long as two thirds remain between the ends.
    private static final int STRAY_ROWS = 2;

    /// And they lie farther from the others than this, and than half of what those span.
    private static final int STRAY_DAYS = 14;

    private final List<LocalDate> days = new ArrayList<>();
    private final List<Long> rows = new ArrayList<>();
    private int first;
    private int last;

    /// @param counts days in order, each with its rows; at least one
    DayCounts(List<List<@Nullable String>> counts) {
        for (List<@Nullable String> count : counts) {
            days.add(Figures.day(requireNonNull(count.getFirst())));
            rows.add(Long.parseLong(requireNonNull(count.getLast())));
        }
        last = days.size() - 1;
        double most = Math.max(STRAY_SHARE * total(), Math.min(STRAY_ROWS, total() / 6.0));
        for (long before = rows.get(first); before <= most; before += rows.get(first)) first++;
        for (long after = rows.get(last); after <= most; after += rows.get(last)) last--;
        long reach = reach(span());
        while (first > 0 && distance(first - 1, first) <= reach) first--;
        while (last < days.size() - 1 && distance(last, last + 1) <= reach) last++;
    }

    /// How many days may lie between a span and a row that is no stray.
    static long reach(Days span) {
        return Math.max(STRAY_DAYS, ChronoUnit.DAYS.between(span.first(), span.last()) / 2);
    }

    private long distance(int earlier, int later) {
        return ChronoUnit.DAYS.between(days.get(earlier), days.get(later));
    }

    long total() {
        return rows.stream().mapToLong(count -> count).sum();
    }

    /// The days of all rows but the strays.
    Days span() {
        return new Days(days.get(first), days.get(last));
    }

    long strays() {
        return total()
                - rows.subList(first, last + 1).stream()
                        .mapToLong(count -> count)
                        .sum();
    }

    /// The runs of days without rows, within [#span].
    List<Days> gaps() {
        List<Days> gaps = new ArrayList<>();
        for (int day = first; day < last; day++) {
            if (distance(day, day + 1) > 1)
                gaps.add(new Days(days.get(day).plusDays(1), days.get(day + 1).minusDays(1)));
        }
        return gaps;
    }
}
