package dev.wayload.internal.page;

import dev.wayload.internal.page.Figure.Heading;
import dev.wayload.internal.page.Figure.Scale;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// Makes a figure of things that were measured: a row for each, and a column for each way to look at one.
public final class Measurements<T> {
    /// For what was timed or predicted. Counts stay exact.
    private static final MathContext DIGITS = new MathContext(4, RoundingMode.HALF_EVEN);

    private final List<T> things;
    private final List<Heading> headings = new ArrayList<>();
    private final List<Function<T, ? extends @Nullable String>> cells = new ArrayList<>();

    public Measurements(List<T> things) {
        this.things = things;
    }

    public Measurements<T> text(String name, Function<T, String> value) {
        return column(name, Scale.TEXT, value);
    }

    public Measurements<T> number(String name, Function<T, @Nullable Number> value) {
        return column(name, Scale.NUMBER, thing -> digits(value.apply(thing)));
    }

    public Measurements<T> millis(String name, Function<T, Duration> value) {
        return number(name, thing -> value.apply(thing).toNanos() / 1e6);
    }

    private Measurements<T> column(String name, Scale scale, Function<T, ? extends @Nullable String> cell) {
        headings.add(new Heading(name, scale));
        cells.add(cell);
        return this;
    }

    private static @Nullable String digits(@Nullable Number number) {
        if (number instanceof Double real && Double.isFinite(real))
            return BigDecimal.valueOf(real).round(DIGITS).stripTrailingZeros().toPlainString();
        return number == null ? null : number.toString();
    }

    public Figure bars(String id, String title, String note, String unit) {
        return figure(id, title, note, ChartKind.BAR, unit);
    }

    public Figure table(String id, String title, String note) {
        return figure(id, title, note, ChartKind.TABLE, "");
    }

    private Figure figure(String id, String title, String note, ChartKind kind, String unit) {
        List<List<@Nullable String>> rows = new ArrayList<>();
        for (T thing : things) {
            List<@Nullable String> row = new ArrayList<>();
            for (var cell : cells) row.add(cell.apply(thing));
            rows.add(row);
        }
        return Figure.of(id, title, note, kind, unit, List.copyOf(headings), rows);
    }

    /// For a page's facts: `1 row`, `12,000 rows`.
    public static String counted(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
