package dev.wayload.cli;

import dev.wayload.TunedTable;
import dev.wayload.Tuning;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Prints what `tune` has found, a table at a time.
record TuningPrinter(Tuning tuning, PrintWriter out) {
    private static final String CHOSEN = "chosen";

    void print() {
        for (TunedTable table : tuning.tables()) {
            out.println();
            out.println(table.name() + ": " + (tuning.shareRead() < 1 ? "about " : "")
                    + Text.counted(table.rows(), "row") + ", "
                    + Text.bytes(Math.round(table.before() * table.rows())) + " now and " + Text.bytes(table.bytes())
                    + " tuned. Candidates were tried on " + Text.number(table.sampleRows()) + ".");
            printColumns(table);
            printLayouts(table);
            printLevels(table);
            printCodecs(table);
            printOffers(table);
            printCosts(table);
        }
        if (tuning.shareRead() < 1)
            out.println("Sizes are predicted from " + percent(tuning.shareRead())
                    + " of the inputs. A larger --sample reads more.");
        tuning.notes().forEach(note -> out.println(Text.printable(note)));
        out.flush();
    }

    private void printColumns(TunedTable table) {
        TextTable text = new TextTable()
                .left("column", "type")
                .right("B/row now", "tuned")
                .left("encoding");
        for (TunedTable.Column column : table.columns())
            text.add(List.of(
                    column.name(), column.type(), size(column.before()), size(column.after()), column.encoding()));
        text.add(List.of("whole files", "", size(table.before()), size(table.after()), ""));
        out.println();
        print(text);
    }

    private void printLayouts(TunedTable table) {
        TextTable text = new TextTable()
                .left("sort order")
                .right(
                        "S2 level",
                        "B/row",
                        "an area reads",
                        table.key() == null ? "a key reads" : "one " + table.key() + " reads")
                .left("");
        for (TunedTable.Layout layout : table.layouts()) {
            double bytes = layout.size() * tuning.pricedRows(table);
            text.add(List.of(
                    (layout.sort().isEmpty() ? "none" : String.join(", ", layout.sort()))
                            + (layout.filled() ? " (filled)" : ""),
                    Objects.toString(layout.s2Level(), ""),
                    size(layout.size()),
                    read(layout.areaShare(), bytes),
                    read(layout.keyShare(), bytes),
                    layout.chosen() ? (layout.given() ? "now, " : "") + CHOSEN : layout.given() ? "now" : ""));
        }
        print(text);
    }

    private void printLevels(TunedTable table) {
        TextTable text =
                new TextTable().left("zstd level").right("B/row", "time").left("");
        for (TunedTable.Level level : table.levels()) {
            text.add(List.of(
                    level.level() == 0 ? "as now" : String.valueOf(level.level()),
                    size(level.size()),
                    Text.duration(level.time()),
                    level.chosen() ? CHOSEN : ""));
        }
        print(text);
    }

    private void printCodecs(TunedTable table) {
        TextTable text = new TextTable()
                .left("in ClickHouse", "codec now")
                .right("B/row")
                .left("tuned")
                .right("B/row");
        for (TunedTable.Codecs each : table.codecs())
            text.add(List.of(each.column(), each.given(), size(each.before()), each.chosen(), size(each.after())));
        print(text);
    }

    private void printOffers(TunedTable table) {
        TextTable text = new TextTable()
                .left("offered for", "not applied")
                .right("saves B/row")
                .left("drawback");
        for (TunedTable.Offer offer : table.offers()) {
            Double metres = offer.largestErrorMetres();
            String error = offer.largestError() == 0
                    ? "exact in the sample, but rounds other values"
                    : "off by up to " + digits(offer.largestError())
                            + (metres == null ? "" : " (" + digits(metres) + " m)");
            text.add(List.of(
                    offer.column(), offer.change(), size(offer.saved()), offer.portable() ? error : "not portable"));
        }
        print(text);
    }

    private void printCosts(TunedTable table) {
        Tuning.Pricing pricing = tuning.pricing();
        TextTable text = new TextTable()
                .left(Text.counted(tuning.pricedRows(table), "row") + ", "
                        + Text.counted(pricing.replicas(), "replica"))
                .right(
                        "B/row",
                        "one replica",
                        "a month at " + BigDecimal.valueOf(pricing.perGbMonth()).toPlainString() + "/GB");
        addCost(text, table, "lake now", table.before());
        addCost(text, table, "lake tuned", table.after());
        if (!table.codecs().isEmpty()) {
            addCost(
                    text,
                    table,
                    "ClickHouse now",
                    table.codecs().stream()
                            .mapToDouble(TunedTable.Codecs::before)
                            .sum());
            addCost(
                    text,
                    table,
                    "ClickHouse tuned",
                    table.codecs().stream()
                            .mapToDouble(TunedTable.Codecs::after)
                            .sum());
        }
        print(text);
    }

    private void addCost(TextTable text, TunedTable table, String what, double size) {
        text.add(List.of(
                what,
                size(size),
                Text.bytes(Math.round(size * tuning.pricedRows(table))),
                String.format(Locale.ROOT, "%,.2f", tuning.monthlyCost(table, size))));
    }

    private void print(TextTable text) {
        if (text.size() == 0) return;
        text.print(out);
        out.println();
    }

    private static String read(@Nullable Double share, double tableBytes) {
        return share == null ? "" : Text.bytes(Math.round(share * tableBytes)) + " (" + percent(share) + ")";
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    private static String size(double bytesPerRow) {
        return String.format(Locale.ROOT, "%.2f", bytesPerRow);
    }

    /// Rounded up, so that it stays a bound.
    private static String digits(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(2, RoundingMode.UP))
                .stripTrailingZeros()
                .toPlainString();
    }
}
