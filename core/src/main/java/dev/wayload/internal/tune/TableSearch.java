package dev.wayload.internal.tune;

import dev.wayload.Tune;
import dev.wayload.TunedTable;
import dev.wayload.internal.batch.PageStyles;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.recipe.TableRecipe;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// The whole search for one table: first its order, then its pages.
final class TableSearch {
    final String name;
    private final Survey survey;
    private final Workshop shop;
    private final Layout given;
    private final LayoutSearch layouts;
    private final PageSearch pages;
    private final List<TunedTable.Codecs> codecs = new ArrayList<>();

    TableSearch(Draft draft, String name, Survey survey, Workshop shop) throws IOException {
        this.name = name;
        this.survey = survey;
        this.shop = shop;
        given = Layout.of(draft.table(name));
        shop.announce("Trying sort orders for " + name);
        layouts = new LayoutSearch(draft, name, survey, shop);
        Draft ordered = draft.edit(name, editor -> layouts.best().writeOver(given, editor));
        shop.announce("Trying levels and encodings for " + name);
        Sample sample = sample(ordered);
        pages = new PageSearch(ordered, sample, sample.rows() >= survey.rows(name), shop);
    }

    private Sample sample(Draft draft) {
        return survey.runs(name).as(draft.table(name));
    }

    Draft improve(Draft draft) {
        return draft.edit(name, editor -> layouts.best().writeOver(given, editor))
                .edit(name, pages::writeBest);
    }

    /// A sample can mislead. Growth is only right as the price of an order that was asked for.
    boolean hasBackfired(FileSizes after) {
        Tune.Goal goal = shop.options().goal();
        boolean asked = (goal == Tune.Goal.AREA || goal == Tune.Goal.KEY)
                && !layouts.best().equals(given);
        return !asked && after.perRow() > survey.size(name).perRow();
    }

    Draft improveCodecs(Draft draft, CodecServer server) throws IOException {
        shop.announce("Trying ClickHouse's codecs for " + name);
        SortedRows rows = sample(draft).sorted(shop.workers());
        server.measure(draft.recipe(), name, rows).forEach((column, bytes) -> {
            Map.Entry<String, Long> present = bytes.firstEntry();
            Map.Entry<String, Long> smallest = Collections.min(bytes.entrySet(), Map.Entry.comparingByValue());
            Map<String, Double> sizes = new LinkedHashMap<>();
            bytes.forEach((codec, size) -> sizes.put(codec, (double) size / rows.rows()));
            // Columns of next to no bytes would only clutter the recipe.
            boolean gains = TuneOptions.gains(smallest.getValue() + rows.rows() / 1000.0, present.getValue());
            codecs.add(new TunedTable.Codecs(column, present.getKey(), (gains ? smallest : present).getKey(), sizes));
        });
        return draft.edit(name, editor -> {
            for (TunedTable.Codecs each : codecs)
                if (!each.chosen().equals(each.given()))
                    editor.set(each.chosen(), "clickhouse", "codecs", each.column());
        });
    }

    /// @param after what `tuned` makes of the inputs
    TunedTable result(Draft tuned, FileSizes after) throws IOException {
        TableRecipe table = tuned.table(name);
        FileSizes before = survey.size(name);
        Sample sample = sample(tuned);
        int level = table.schema().pages().usual().level() == pages.bestLevel() ? pages.bestLevel() : 0;
        return new TunedTable(
                name,
                survey.rows(name),
                sample.rows(),
                before.perRow(),
                after.perRow(),
                layouts.key,
                sample.stored().fields().stream()
                        .filter(field -> !table.schema().partition().contains(field.name()))
                        .map(field -> column(field, table.schema().pages(), after))
                        .toList(),
                layouts.trials.stream()
                        .map(trial -> layout(trial, Layout.of(table)))
                        .toList(),
                pages.levels.stream()
                        .map(trial ->
                                new TunedTable.Level(trial.level(), trial.size(), trial.time(), trial.level() == level))
                        .toList(),
                List.copyOf(codecs),
                Offers.of(sample, pages, shop));
    }

    private TunedTable.Column column(TableSchema.Field field, PageStyles styles, FileSizes after) {
        Map<String, Double> tried = new LinkedHashMap<>();
        pages.encodings
                .getOrDefault(field.name(), Map.of())
                .forEach((encoding, size) -> tried.put(encoding.word(), size));
        return new TunedTable.Column(
                field.name(),
                field.type().toString(),
                survey.size(name).perRow(field.name()),
                after.perRow(field.name()),
                styles.of(field.name()).encoding().word(),
                tried);
    }

    private TunedTable.Layout layout(LayoutSearch.Trial trial, Layout chosen) {
        Layout layout = trial.layout();
        return new TunedTable.Layout(
                layout.sort(),
                layout.s2Level(),
                layout.filled(),
                trial.size(),
                trial.areaShare(),
                trial.keyShare(),
                layout.equals(given),
                layout.equals(chosen));
    }
}
