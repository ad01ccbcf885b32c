package dev.wayload.internal.tune;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.PageStyle;
import dev.wayload.internal.batch.PageStyle.Encoding;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.parquet.ColumnEncoder;
import dev.wayload.internal.recipe.RecipeEditor;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/// Measures zstd levels, then each column's encodings at the best level, for rows whose order is settled.
final class PageSearch {
    private static final List<Integer> LEVELS = List.of(3, 7, 11, 15, 19);

    record LevelTrial(int level, double size, Duration time) {}

    /// First the recipe's own codec and level, as level 0.
    final List<LevelTrial> levels = new ArrayList<>();

    /// By column, in bytes a row.
    final Map<String, Map<Encoding, Double>> encodings = new ConcurrentSkipListMap<>();

    private final Map<String, Encoding> better = new ConcurrentSkipListMap<>();
    private final boolean complete;
    private LevelTrial bestLevel;

    /// @param complete whether the sample has all rows
    PageSearch(Draft draft, Sample sample, boolean complete, Workshop shop) throws IOException {
        this.complete = complete;
        String name = sample.source().name();
        SortedRows sorted = sample.sorted(shop.workers());
        TableSchema best = sample.stored();
        bestLevel = tryLevel(0, best, sorted, shop);
        Set<Integer> tried = new TreeSet<>(LEVELS).headSet(shop.options().maxLevel());
        for (int level : Stream.concat(tried.stream(), Stream.of(shop.options().maxLevel()))
                .toList()) {
            TableSchema stored = draft.edit(name, editor -> writeLevel(level, editor))
                    .table(name)
                    .schema()
                    .withInputColumn();
            if (stored.equals(sample.stored())) continue;
            LevelTrial trial = tryLevel(level, stored, sorted, shop);
            if (!TuneOptions.gains(trial.size, bestLevel.size)) continue;
            bestLevel = trial;
            best = stored;
        }
        TableSchema stored = best;
        List<Integer> starts = stored.rowGroups().starts(sorted.groupBreaks());
        sorted.forEachColumn(
                (column, values) -> tryEncodings(stored, stored.fields().get(column), values, starts));
    }

    private LevelTrial tryLevel(int level, TableSchema stored, SortedRows sorted, Workshop shop) throws IOException {
        long startNanos = System.nanoTime();
        double size = shop.newSizes().add(stored, sorted).perRow();
        levels.add(new LevelTrial(level, size, Duration.ofNanos(System.nanoTime() - startNanos)));
        return levels.getLast();
    }

    private void tryEncodings(
            TableSchema stored, TableSchema.Field field, SortedRows.SortedColumn values, List<Integer> starts)
            throws IOException {
        String name = field.name();
        if (values.coded().entries() <= 1 || stored.partition().contains(name) || name.equals(TableSchema.INPUT_COLUMN))
            return;
        PageStyle style = stored.pages().of(name);
        Map<Encoding, Double> sizes = new EnumMap<>(Encoding.class);
        Encoding present = Encoding.PLAIN;
        for (Encoding encoding : Encoding.values()) {
            if (encoding != style.encoding() && (encoding == Encoding.AUTO || !encoding.fits(field.type()))) continue;
            try (ColumnEncoder encoder = new ColumnEncoder(values, starts, style.with(encoding))) {
                if (encoding == style.encoding()) present = encoder.encoding();
                if (sizes.containsKey(encoder.encoding())) continue;
                double bytes = 0;
                for (int group = 1; group < starts.size(); group++)
                    bytes += encoder.encode(starts.get(group - 1), starts.get(group))
                            .bytes();
                sizes.put(encoder.encoding(), bytes / starts.getLast());
            }
        }
        encodings.put(name, sizes);
        // The writer's own full trial sees the real row groups and dictionaries, which a part of the rows does not
        // show.
        if (!complete && style.encoding() == Encoding.AUTO && style.level() != PageStyle.QUICK) return;
        Map.Entry<Encoding, Double> smallest = smallestPortable(sizes);
        if (TuneOptions.gains(smallest.getValue(), requireNonNull(sizes.get(present))))
            better.put(name, smallest.getKey());
    }

    static Map.Entry<Encoding, Double> smallestPortable(Map<Encoding, Double> sizes) {
        return sizes.entrySet().stream()
                .filter(size -> size.getKey().isPortable())
                .min(Map.Entry.comparingByValue())
                .orElseThrow();
    }

    int bestLevel() {
        return bestLevel.level;
    }

    /// An encoding is fixed only where the writer would not find it by itself.
    void writeBest(RecipeEditor table) {
        if (bestLevel.level > 0) writeLevel(bestLevel.level, table);
        better.forEach((column, encoding) -> table.set(encoding.word(), "parquet", "columns", column, "encoding"));
    }

    private static void writeLevel(int level, RecipeEditor table) {
        if (table.has("parquet", "codec")) table.set("zstd", "parquet", "codec");
        table.set(String.valueOf(level), "parquet", "level");
    }
}
