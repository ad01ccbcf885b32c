package dev.wayload.internal.tune;

import static dev.wayload.internal.page.Measurements.counted;

import dev.wayload.TunedTable;
import dev.wayload.Tuning;
import dev.wayload.internal.page.Figure;
import dev.wayload.internal.page.Measurements;
import dev.wayload.internal.page.Page;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// What `tune` has found as charts, with a section for each table.
public final class TuningPage {
    private static final String SIZE = "bytes a row";

    private final Tuning tuning;
    private final TunedTable table;

    private TuningPage(Tuning tuning, TunedTable table) {
        this.tuning = tuning;
        this.table = table;
    }

    public static Page of(Tuning tuning) {
        List<Page.Section> sections = new ArrayList<>();
        for (TunedTable table : tuning.tables()) sections.add(new TuningPage(tuning, table).section());
        List<String> notes = new ArrayList<>(tuning.notes());
        tuning.failures().forEach((input, why) -> notes.add("Left out " + input + ": " + why));
        if (!notes.isEmpty()) {
            Figure figure = new Measurements<>(notes)
                    .text("note", note -> note)
                    .table("notes", "Before you use the recipe", "");
            sections.add(new Page.Section("Notes", "", List.of(figure)));
        }
        List<String> facts = List.of(
                counted(tuning.tables().size(), "table"),
                String.format(Locale.ROOT, "predicted from %.3g%% of the inputs", 100 * tuning.shareRead()));
        return new Page("The recipe, now and tuned", facts, sections);
    }

    private Page.Section section() {
        List<Figure> figures = new ArrayList<>(List.of(columns(), costs()));
        figures.addAll(layouts());
        figures.addAll(levels());
        figures.add(codecs());
        figures.add(offers());
        figures.removeIf(figure -> figure.rows().isEmpty());
        String note = String.format(
                Locale.ROOT,
                "%s, at %.2f bytes each now and %.2f tuned. Candidates were tried on %s, and compare only among themselves.",
                counted(table.rows(), "row"),
                table.before(),
                table.after(),
                counted(table.sampleRows(), "row"));
        return new Page.Section(table.name(), note, figures);
    }

    private Figure columns() {
        return new Measurements<>(table.columns().stream()
                        .sorted(Comparator.comparingDouble(TunedTable.Column::before)
                                .reversed())
                        .toList())
                .text("column", TunedTable.Column::name)
                .number("now", TunedTable.Column::before)
                .number("tuned", TunedTable.Column::after)
                .bars(id("columns"), "Columns", "", SIZE);
    }

    private Figure costs() {
        Tuning.Pricing pricing = tuning.pricing();
        long rows = tuning.pricedRows(table);
        String note = counted(rows, "row") + " in " + counted(pricing.replicas(), "replica") + ", at "
                + BigDecimal.valueOf(pricing.perGbMonth()).toPlainString() + " for a GB and a month.";
        return new Measurements<>(List.of(Map.entry("now", table.before()), Map.entry("tuned", table.after())))
                .text("lake", Map.Entry::getKey)
                .number(SIZE, Map.Entry::getValue)
                .number("GB a replica", size -> size.getValue() * rows / 1e9)
                .number("cost a month", size -> tuning.monthlyCost(table, size.getValue()))
                .table(id("costs"), "Cost", note);
    }

    /// Columns' names make long labels, so the orders are numbered, and spelled out in a table.
    private List<Figure> layouts() {
        List<Figure> figures = new ArrayList<>();
        figures.add(orders().text("sorted by", layout -> String.join(", ", layout.sort()))
                .number("S2 level", TunedTable.Layout::s2Level)
                .text("row groups", layout -> layout.filled() ? "filled" : "")
                .number(SIZE, TunedTable.Layout::size)
                .table(id("orders"), "Sort orders", ""));
        figures.add(orders().number("size", TunedTable.Layout::size)
                .bars(id("order-sizes"), "Size by sort order", "", SIZE));
        boolean byArea = table.layouts().stream().anyMatch(layout -> layout.areaShare() != null);
        Measurements<TunedTable.Layout> reads = orders();
        if (byArea) reads.number("an area", layout -> percent(layout.areaShare()));
        if (table.key() != null) reads.number("one " + table.key(), layout -> percent(layout.keyShare()));
        if (byArea || table.key() != null)
            figures.add(reads.bars(id("order-reads"), "Share of the table that a query reads", "", "%"));
        return figures;
    }

    private Measurements<TunedTable.Layout> orders() {
        return new Measurements<>(table.layouts())
                .text(
                        "order",
                        layout -> marked(
                                "order " + (table.layouts().indexOf(layout) + 1), layout.given(), layout.chosen()));
    }

    private List<Figure> levels() {
        return List.of(
                eachLevel()
                        .number("size", TunedTable.Level::size)
                        .bars(id("level-sizes"), "Size by zstd level", "", SIZE),
                eachLevel()
                        .millis("time", TunedTable.Level::time)
                        .bars(id("level-times"), "Time to encode the sample", "", "ms"));
    }

    private Measurements<TunedTable.Level> eachLevel() {
        return new Measurements<>(table.levels())
                .text(
                        "level",
                        level -> marked(
                                level.level() == 0 ? "as now" : "level " + level.level(), false, level.chosen()));
    }

    private Figure codecs() {
        return new Measurements<>(table.codecs())
                .text("column and codec", codecs -> codecs.column() + ": " + codecs.chosen())
                .number("now", TunedTable.Codecs::before)
                .number("tuned", TunedTable.Codecs::after)
                .bars(id("clickhouse"), "Columns in ClickHouse", "", SIZE);
    }

    private Figure offers() {
        return new Measurements<>(table.offers())
                .text("column", TunedTable.Offer::column)
                .text("change", TunedTable.Offer::change)
                .number("saves " + SIZE, TunedTable.Offer::saved)
                .number("largest error", TunedTable.Offer::largestError)
                .number("in metres", TunedTable.Offer::largestErrorMetres)
                .text("portable", offer -> offer.portable() ? "yes" : "no")
                .table(
                        id("offers"),
                        "Offers",
                        "These cost something else, and are not in the recipe. Errors are those in the sample.");
    }

    private String id(String figure) {
        return table.name() + "-" + figure;
    }

    private static String marked(String name, boolean given, boolean chosen) {
        return name + (given ? ", now" : "") + (chosen ? ", chosen" : "");
    }

    private static @Nullable Double percent(@Nullable Double share) {
        return share == null ? null : 100 * share;
    }
}
