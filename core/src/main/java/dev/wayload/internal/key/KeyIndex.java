package dev.wayload.internal.key;

import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.store.Store;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/// The winning row of every key that a table has. Each input adds a run, which overrides the earlier ones, and runs of
/// like size are merged. Any threads may search it while none changes it.
public final class KeyIndex implements Closeable {
    /// A run stays apart while it has this many times the entries of all later ones.
    private static final int SIZE_RATIO = 2;

    /// Oldest first.
    private final List<KeyRun> runs;

    /// The inputs whose rows the table has. Any other's entries count as absent.
    private final BitSet inputs = new BitSet();

    private final Path scratch;

    KeyIndex(List<KeyRun> runs, Set<Integer> inputs, Path scratch) {
        this.runs = new ArrayList<>(runs);
        this.scratch = scratch;
        inputs.forEach(this.inputs::set);
    }

    /// Reads the keys of these inputs' rows from the table itself.
    public static KeyIndex scan(TableRecipe table, Set<Integer> inputs, Store store, Path scratch, long budgetBytes)
            throws IOException {
        if (inputs.isEmpty()) return new KeyIndex(List.of(), inputs, scratch);
        TableSchema columns = RowKeys.columns(table).withInputColumn();
        RowKeys keys = new RowKeys(table, columns);
        try (Claims all = new Claims(scratch, budgetBytes)) {
            store.scan(columns, inputs, batch -> all.add(Claims.of(keys.of(batch)), batch.rows()));
            KeyRun winners = KeyMerge.join(
                    all.runs(), scratch, (entries, from, to, kept) -> kept.add(entries, entries.best(from, to)));
            return new KeyIndex(List.of(winners), inputs, scratch);
        }
    }

    public boolean isEmpty() {
        return runs.isEmpty();
    }

    List<KeyRun> runs() {
        return runs;
    }

    /// For each wanted entry the table's own of that key, or else one without an input.
    public KeyBlock find(KeyBlock wanted) {
        KeyBlock held = new KeyBlock(wanted.size());
        held.extend(wanted.size());
        for (KeyRun run : runs) {
            long[] places = run.find(wanted);
            for (int entry = 0; entry < places.length; entry++)
                if (places[entry] >= 0) run.copy(places[entry], held, entry);
        }
        for (int entry = 0; entry < held.size(); entry++)
            if (!inputs.get(held.input(entry))) held.setInput(entry, KeyBlock.NO_INPUT);
        return held;
    }

    /// Whether the table has a row of the key.
    ///
    /// @param held what [#find] has returned
    public static boolean has(KeyBlock held, int entry) {
        return held.input(entry) != KeyBlock.NO_INPUT;
    }

    /// Whether the table would take a wanted entry's row.
    public static boolean takes(KeyBlock wanted, KeyBlock held, int entry) {
        return !has(held, entry) || wanted.compareRank(entry, held, entry) > 0;
    }

    /// Told when an input's rows are removed.
    public void forget(int input) {
        inputs.clear(input);
    }

    void add(int input, KeyRun winners) {
        inputs.set(input);
        if (winners.size() > 0) runs.add(winners);
    }

    /// Lets go of the pages that have been searched, and merges the newest runs if they have grown to the size of those
    /// before.
    public void tidy() throws IOException {
        runs.forEach(KeyRun::release);
        if (runs.isEmpty()) return;
        int first = runs.size() - 1;
        for (long later = runs.getLast().size();
                first > 0 && runs.get(first - 1).size() < SIZE_RATIO * later; )
            later += runs.get(--first).size();
        if (first == runs.size() - 1) return;
        // An absent entry must go on hiding what older runs have for its key.
        boolean hides = first > 0;
        runs.add(KeyMerge.join(runs.subList(first, runs.size()), scratch, (entries, _, to, kept) -> {
            if (hides || inputs.get(entries.input(to - 1))) kept.add(entries, to - 1);
        }));
    }

    @Override
    public void close() throws IOException {
        KeyMerge.close(runs);
    }
}
