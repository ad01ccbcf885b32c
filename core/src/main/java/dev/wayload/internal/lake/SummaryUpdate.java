package dev.wayload.internal.lake;

import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.store.RecipeHistory;
import dev.wayload.internal.summary.MergedShares;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/// Works out what one commit changes in one summary: the partitions in which it adds or removes a share.
///
/// A partition with many shares also keeps their total, so that adding one more does not read them all again.
final class SummaryUpdate {
    private static final int MAX_SHARES_WITHOUT_TOTAL = 8;

    private final LakeWriter lake;
    private final Restager restager;
    private final RecipeHistory recipes;
    private final FileChanges changes;
    private final Summary summary;
    private final int recipeVersion;
    private final TableSchema shares;

    SummaryUpdate(
            LakeWriter lake,
            Restager restager,
            RecipeHistory recipes,
            FileChanges changes,
            Summary summary,
            int recipeVersion) {
        this.lake = lake;
        this.restager = restager;
        this.recipes = recipes;
        this.changes = changes;
        this.summary = summary;
        this.recipeVersion = recipeVersion;
        shares = summary.shares();
    }

    /// The new shares must be readable in their places.
    void run() throws IOException {
        Map<String, List<DataFile>> added = byPartition(changes.added(shares.name()));
        Map<String, List<DataFile>> removed = byPartition(changes.removed(shares.name()));
        Set<String> touched = new TreeSet<>(added.keySet());
        touched.addAll(removed.keySet());
        Map<String, List<DataFile>> stored = byPartition(lake.catalog().filesIn(shares.name()));
        List<DataFile> shown = lake.catalog().filesIn(summary.name());
        // A change of the recipe empties the summary. If it is taken back, the earlier shares count again.
        Set<String> filled = byPartition(shown).keySet();
        for (String partition : stored.keySet()) if (!filled.contains(partition)) touched.add(partition);
        List<DataFile> few = new ArrayList<>();
        List<DataFile> many = new ArrayList<>();
        for (String partition : touched) {
            List<DataFile> totals = new ArrayList<>();
            List<DataFile> staying = new ArrayList<>();
            for (DataFile file : stored.getOrDefault(partition, List.of())) {
                if (file.isComputed()) totals.add(file);
                else if (!changes.removes(file)) staying.add(file);
            }
            totals.forEach(changes::remove);
            List<DataFile> fresh = added.getOrDefault(partition, List.of());
            List<DataFile> merging = staying.size() + fresh.size() > MAX_SHARES_WITHOUT_TOTAL ? many : few;
            merging.addAll(removed.containsKey(partition) || !canStandIn(totals) ? staying : totals);
            merging.addAll(fresh);
        }
        for (DataFile file : shown) if (touched.contains(file.partition())) changes.remove(file);
        merge(few, false);
        merge(many, true);
    }

    /// While a changed recipe is reloaded, the shares of its earlier versions do not count.
    private Map<String, List<DataFile>> byPartition(List<DataFile> files) {
        return files.stream()
                .filter(file ->
                        summary.equals(recipes.recipe(file.recipeVersion()).summary(summary.name())))
                .collect(Collectors.groupingBy(DataFile::partition));
    }

    /// A total only saves work, so a damaged one is no reason to stop.
    private boolean canStandIn(List<DataFile> totals) throws IOException {
        for (DataFile total : totals) if (LakeVerifier.damage(total, lake.storage()) != null) return false;
        return !totals.isEmpty();
    }

    private void merge(List<DataFile> files, boolean keepsTotal) throws IOException {
        if (files.isEmpty()) return;
        for (DataFile file : files) restager.requireIntact(file);
        MergedShares merged = new MergedShares(summary, TableScan.of(shares, files, lake.storage()), restager.reader);
        List<byte[]> registered =
                summary.register() ? lake.registers().of(summary.name()).after(0) : List.of();
        stage(summary.schema(), sink -> merged.readRows(registered, sink));
        if (keepsTotal) stage(shares, merged::readShares);
    }

    private void stage(TableSchema table, Restager.Rows rows) throws IOException {
        changes.add(restager.stage(
                table.withInputColumn(),
                recipeVersion,
                sink -> rows.into(batch -> sink.accept(batch.withConstant(Summary.NO_INPUT)))));
    }
}
