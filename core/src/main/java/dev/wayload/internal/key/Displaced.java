package dev.wayload.internal.key;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.LongDictionary;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.TableRecipe;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/// The rows of a keyed table that one commit replaces, each known by its key and its input. Some may be of that very
/// commit's inputs; those never reach the target.
public final class Displaced implements Closeable {
    private final TableRecipe table;
    private final KeyRun entries;
    private final Map<Integer, Long> rowsByInput = new TreeMap<>();

    /// Each is an input above the hash of a partition.
    private final LongDictionary places = new LongDictionary();

    /// Takes over what these inputs displace. Each has a higher number than all before it, so the entries of one key
    /// come to lie in order of their inputs.
    public Displaced(TableRecipe table, List<Settlement> settlements, Path scratch) throws IOException {
        this.table = table;
        List<KeyRun> runs = new ArrayList<>();
        for (Settlement settlement : settlements) runs.add(settlement.displaced());
        entries = KeyMerge.join(runs, scratch, (block, from, to, kept) -> {
            for (int entry = from; entry < to; entry++) {
                kept.add(block, entry);
                rowsByInput.merge(block.input(entry), 1L, Long::sum);
                places.intern(place(block.input(entry), block.partition(entry)));
            }
        });
    }

    private static long place(int input, int partition) {
        return (long) input << KeyBlock.PARTITION_BITS | partition;
    }

    public TableRecipe table() {
        return table;
    }

    public Map<Integer, Long> rowsByInput() {
        return rowsByInput;
    }

    /// Whether some may be among an input's rows in a partition.
    ///
    /// @param values one row, with the columns of `partition`
    public boolean mayBeIn(Set<Integer> inputs, Batch values, TableSchema partition) {
        int hash = RowKeys.partition(values, partition);
        return inputs.stream().anyMatch(input -> places.contains(place(input, hash)));
    }

    /// Hands over their entries, in order of their keys.
    public void forEachBlock(KeyMerge.Sink sink) throws IOException {
        KeyMerge.forEachBlock(List.of(entries), sink);
    }

    /// The rows that stay.
    ///
    /// @param schema that of `rows`, with the input column
    public Batch others(Batch rows, TableSchema schema) {
        KeyBlock wanted = new RowKeys(table, schema).of(rows);
        long[] found = entries.find(wanted);
        return rows.where(row -> !entries.hasOfInput(found[row], wanted, row));
    }

    @Override
    public void close() throws IOException {
        entries.close();
    }
}
