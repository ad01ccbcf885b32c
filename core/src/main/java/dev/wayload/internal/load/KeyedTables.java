package dev.wayload.internal.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.Counts;
import dev.wayload.internal.key.Displaced;
import dev.wayload.internal.key.KeptIndex;
import dev.wayload.internal.key.KeyIndex;
import dev.wayload.internal.key.RowKeys;
import dev.wayload.internal.key.Settlement;
import dev.wayload.internal.ledger.Ledger;
import dev.wayload.internal.ledger.Recognizer.Verdict;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.store.Destination;
import dev.wayload.internal.store.Store;
import dev.wayload.internal.work.MemoryPlan;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// A run's tables that have a key. It settles each input's rows against all before, so inputs are read one by one.
final class KeyedTables implements Closeable {
    private final Plan plan;
    private final MemoryPlan memory;
    private final Store store;
    private final Destination target;
    private final boolean reload;

    /// By the place of their table in the recipe.
    private final Map<Integer, KeyIndex> indexes = new TreeMap<>();

    /// Those of the inputs that wait for the next commit.
    private final Map<Integer, List<Settlement>> settlements = new HashMap<>();

    private final List<Closeable> open = new ArrayList<>();

    KeyedTables(Plan plan, Store store, Destination target, MemoryPlan memory, boolean reload) {
        this.plan = plan;
        this.memory = memory;
        this.store = store;
        this.target = target;
        this.reload = reload;
    }

    boolean isEmpty() {
        return indexes.isEmpty();
    }

    /// Finds out which keys the target has.
    void open() throws IOException {
        Set<Integer> inputs = new HashSet<>();
        for (Ledger.Entry entry : target.ledger().entries()) if (!entry.outdated()) inputs.add(entry.id());
        for (int place = 0; place < plan.recipe().tables().size(); place++) {
            TableRecipe table = plan.recipe().tables().get(place);
            if (table.key() == null) continue;
            KeyIndex index = takeKept(table, inputs);
            if (index == null) index = KeyIndex.scan(table, inputs, store, target.scratch(), memory.claimBytes());
            indexes.put(place, index);
            if (!reload) plan.steps().get(place).dropWhatIsIn(index);
        }
    }

    private @Nullable KeyIndex takeKept(TableRecipe table, Set<Integer> inputs) throws IOException {
        Path folder = target.keyFolder(table.name());
        return folder == null ? null : new KeptIndex(folder).take(state(table), inputs, target.scratch());
    }

    /// Any command that changes a table's keys, on whichever machine, changes its inputs or their counts.
    private UUID state(TableRecipe table) throws IOException {
        Map<Integer, String> stamps = target.inputStamps(table.name());
        StringBuilder state =
                new StringBuilder(table.key() + " " + RowKeys.columns(table).fields());
        for (Ledger.Entry entry : target.ledger().entries()) state.append(entry).append(stamps.get(entry.id()));
        return UUID.nameUUIDFromBytes(state.toString().getBytes(UTF_8));
    }

    /// Leaves an input only its winning rows, and mends its counts, which the verdict shares.
    void settle(DecodedInput input, Verdict verdict) throws IOException {
        for (Map.Entry<Integer, KeyIndex> keyed : indexes.entrySet()) {
            KeyIndex index = keyed.getValue();
            for (Ledger.Change change : verdict.changes())
                if (change instanceof Ledger.Removed removed) index.forget(removed.inputId());
            if (verdict.inputId() == 0) continue;
            int place = keyed.getKey();
            TableRecipe table = plan.recipe().tables().get(place);
            Settlement settlement =
                    Settlement.of(table, input.claims(place), verdict.inputId(), reload, index, target.scratch());
            settlements.computeIfAbsent(place, _ -> new ArrayList<>()).add(settlement);
            open.add(settlement);
            input.keepOnly(place, settlement::winners);
            input.counts.merge(table.name(), Counts.becomingDuplicates(settlement.duplicates()), Counts::plus);
        }
    }

    /// Readies the indexes for the next input, which can be done while the last is being staged.
    void tidy() throws IOException {
        for (KeyIndex index : indexes.values()) index.tidy();
    }

    /// Adds to a bundle the rows that its inputs replace. The result frees what they hold, once it is committed.
    Closeable displace(Bundle bundle) throws IOException {
        List<Closeable> held = new ArrayList<>();
        for (int place : indexes.keySet()) {
            List<Settlement> settled = settlements.remove(place);
            if (settled == null) continue;
            Displaced displaced = new Displaced(plan.recipe().tables().get(place), settled, target.scratch());
            if (!displaced.rowsByInput().isEmpty()) bundle.changes.add(new Ledger.Superseded(displaced));
            open.add(displaced);
            held.add(displaced);
            held.addAll(settled);
        }
        return () -> {
            for (Closeable each : held) each.close();
            open.removeAll(new HashSet<>(held));
        };
    }

    /// Keeps the indexes for the next run. All that they hold must be committed.
    void keep() throws IOException {
        if (target.ledger().entries().stream().anyMatch(Ledger.Entry::outdated)) return;
        for (Map.Entry<Integer, KeyIndex> keyed : indexes.entrySet()) {
            TableRecipe table = plan.recipe().tables().get(keyed.getKey());
            Path folder = target.keyFolder(table.name());
            if (folder != null) new KeptIndex(folder).keep(keyed.getValue(), state(table));
        }
    }

    @Override
    public void close() throws IOException {
        for (Closeable each : open) each.close();
        for (KeyIndex index : indexes.values()) index.close();
    }
}
