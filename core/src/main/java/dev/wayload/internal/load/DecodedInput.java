package dev.wayload.internal.load;

import dev.wayload.Counts;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.TableBuilder;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.input.UnmatchedFiles;
import dev.wayload.internal.key.Claims;
import dev.wayload.internal.layout.TableSorter;
import dev.wayload.internal.ledger.Contents;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.store.Delivery;
import dev.wayload.internal.store.RecipeHistory;
import dev.wayload.internal.summary.ShareBuilder;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/// An input's rows, rejects and counts, held or spilled until the run decides about them.
final class DecodedInput implements Closeable {
    final Input input;
    final UnmatchedFiles unmatched = new UnmatchedFiles();
    /// One for each of [RecipeHistory#schemas].
    final List<TableSorter> sorters = new ArrayList<>();

    final Map<String, Counts> counts = new LinkedHashMap<>();
    final Map<String, Set<String>> unnamedFields = new LinkedHashMap<>();

    /// By lookup.
    final Map<String, Long> misses = new HashMap<>();

    /// By table, how many rows each step was given.
    final Map<String, long[]> seen = new HashMap<>();

    /// Set once the input has been read to its end; otherwise `damage` is.
    @Nullable
    Contents contents;

    @Nullable
    String damage;

    @Nullable
    String firstReject;

    private final RunContext run;
    /// By the place of their summary in the recipe; absent while they have no rows.
    private final Map<Integer, ShareBuilder> shares = new TreeMap<>();

    /// Both by the place of their table, which has a key.
    private final Map<Integer, Claims> claims = new HashMap<>();

    private final Map<Integer, UnaryOperator<Batch>> winners = new HashMap<>();

    DecodedInput(RunContext run, Input input) {
        this.run = run;
        this.input = input;
        for (TableSchema schema : RecipeHistory.schemas(run.recipe)) {
            sorters.add(new TableSorter(schema, run.workers, run.spillFolder, run.memory.sortBytes()));
        }
        for (TableRecipe table : run.recipe.tables()) counts.put(table.name(), Counts.ZERO);
    }

    /// @param otherBytes what else the input holds in memory
    void add(ChunkDecoder.Decoded decoded, long otherBytes) throws IOException {
        for (int table = 0; table < decoded.tables().size(); table++) {
            TableDecoder.Decoded part = decoded.tables().get(table);
            String name = run.recipe.tables().get(table).name();
            sorters.get(table).add(run.plan.steps().get(table).stored(part.batch()));
            sumUp(run.recipe.tables().get(table), part.batch());
            otherBytes += run.plan.steps().get(table).retainedBytes();
            if (part.claims() != null)
                claims(table).add(part.claims(), part.batch().rows());
            addSeen(seen, name, part.seen());
            counts.merge(name, part.counts(), Counts::plus);
            addUnnamed(unnamedFields, name, part.unnamedFields());
            part.misses().forEach((lookup, rows) -> misses.merge(lookup, rows, Long::sum));
        }
        sorters.getLast().add(decoded.rejects());
        if (firstReject == null) firstReject = decoded.firstReject();
        if (shareBytes() > run.memory.sortBytes() / 4) finishShares();
        for (Claims held : claims.values()) otherBytes += held.heldBytes();
        // Spilling ever fewer rows would gain nothing.
        long room = Math.max(run.memory.sortBytes() / 8, run.memory.sortBytes() - otherBytes - shareBytes());
        while (heldBytes() > room) {
            Collections.max(sorters, Comparator.comparingLong(TableSorter::heldBytes))
                    .spill();
        }
    }

    private void sumUp(TableRecipe table, Batch batch) {
        for (int place = 0; place < run.recipe.summaries().size(); place++) {
            Summary summary = run.recipe.summaries().get(place);
            if (summary.source().equals(table.name()))
                shares.computeIfAbsent(place, _ -> new ShareBuilder(summary, table.working()))
                        .add(batch);
        }
    }

    private long shareBytes() {
        return shares.values().stream().mapToLong(ShareBuilder::retainedBytes).sum();
    }

    /// Turns what has been summed up so far into rows.
    void finishShares() {
        shares.forEach(
                (place, share) -> share.finish(sorters.get(run.recipe.tables().size() + place)::add));
        shares.clear();
    }

    static void addUnnamed(Map<String, Set<String>> byTable, String table, Set<String> fields) {
        for (String field : fields) {
            Set<String> known = byTable.computeIfAbsent(table, _ -> new TreeSet<>());
            if (known.size() < TableBuilder.MAX_UNNAMED_FIELDS) known.add(field);
        }
    }

    static void addSeen(Map<String, long[]> byTable, String table, long[] rows) {
        long[] sums = byTable.computeIfAbsent(table, _ -> new long[rows.length]);
        Arrays.setAll(sums, step -> sums[step] + rows[step]);
    }

    Claims claims(int table) {
        return claims.computeIfAbsent(table, _ -> new Claims(run.spillFolder, run.memory.claimBytes()));
    }

    /// Has a table's rows pass through `choice` when they are handed over.
    void keepOnly(int table, UnaryOperator<Batch> choice) {
        winners.put(table, choice);
    }

    private Batch stored(int table, Batch rows, int inputId) {
        return winners.getOrDefault(table, all -> all).apply(rows).withConstant(inputId);
    }

    /// One table's rows with the input column, unsorted. None may have spilled.
    List<Batch> takeRows(int table, int inputId) {
        return sorters.get(table).takeHeld().stream()
                .map(rows -> stored(table, rows, inputId))
                .toList();
    }

    boolean matchedNothing() {
        return contents != null && contents.members() == 0;
    }

    long heldBytes() {
        long bytes = 0;
        for (TableSorter sorter : sorters) bytes += sorter.heldBytes();
        return bytes;
    }

    boolean hasSpilled() {
        for (TableSorter sorter : sorters) if (sorter.hasSpilled()) return true;
        return false;
    }

    /// One table's rows, which can be handed over once.
    Delivery.Rows rows(int table, int inputId, int runRows) throws IOException {
        // A merge takes all the input's memory, so no other table may still hold rows then.
        if (hasSpilled()) for (TableSorter sorter : sorters) sorter.spill();
        return sink -> sorters.get(table).drain(rows -> stored(table, rows, inputId), runRows, sink);
    }

    @Override
    public void close() throws IOException {
        for (Claims held : claims.values()) held.close();
        for (TableSorter sorter : sorters) {
            sorter.takeHeld();
            sorter.close();
        }
    }
}
