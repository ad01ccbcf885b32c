package dev.wayload.internal.load;

import static java.util.Objects.requireNonNull;

import dev.wayload.KeyGap;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.key.KeyBlock;
import dev.wayload.internal.key.KeyIndex;
import dev.wayload.internal.key.RowKeys;
import dev.wayload.internal.layout.SortedRows;
import dev.wayload.internal.layout.TableSorter;
import dev.wayload.internal.recipe.RowKey;
import dev.wayload.internal.recipe.TableRecipe;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Collects the rows that a keyed table would take, and names each of their keys once, in order.
final class GapFinder implements Closeable {

    private final TableRecipe table;
    private final RowKey key;
    private final KeyIndex index;
    private final TableSchema schema;
    private final int[] ofStored;
    private final RowKeys keys;
    private final TableSorter sorter;
    private long missing;
    private long outdated;

    /// The winner so far of the key at hand.
    private @Nullable Candidate best;

    private record Candidate(Batch row, KeyBlock entry) {}

    GapFinder(TableRecipe table, KeyIndex index, RunContext run) {
        this.table = table;
        this.index = index;
        key = requireNonNull(table.key());
        schema = new TableSchema(table.name(), RowKeys.columns(table).fields(), List.of(), key.columns())
                .withInputColumn();
        ofStored = table.schema().withInputColumn().indexesOf(schema.names());
        keys = new RowKeys(table, schema);
        sorter = new TableSorter(schema, run.workers, run.spillFolder, run.memory.bundleBytes());
    }

    /// @param rows with the place of their input in the input column
    void add(SortedRows rows) throws IOException {
        for (Batch batch : rows.unsorted()) sorter.addOrSpill(batch.project(ofStored));
    }

    List<String> report(List<String> inputs, Consumer<KeyGap> gaps) throws IOException {
        sorter.drain(rows -> rows.forEachRow((batch, row) -> {
            Batch one = batch.copy(new int[] {row});
            KeyBlock entry = keys.of(one);
            if (best != null && !entry.sameKey(0, best.entry, 0)) endKey(best, inputs, gaps);
            if (best == null || entry.compareRank(0, best.entry, 0) > 0) best = new Candidate(one, entry);
        }));
        if (best != null) endKey(best, inputs, gaps);
        if (missing + outdated == 0) return List.of();
        return List.of(table.name() + " lacks " + missing + " of the inputs' keys, and is outdated in " + outdated
                + ". Run those inputs; with --reload if they count as loaded.");
    }

    private void endKey(Candidate winner, List<String> inputs, Consumer<KeyGap> gaps) {
        KeyBlock held = index.find(winner.entry);
        boolean present = KeyIndex.has(held, 0);
        if (present) outdated++;
        else missing++;
        List<String> values = new ArrayList<>();
        for (int column : schema.indexesOf(key.columns()))
            values.add(requireNonNull(winner.row.column(column).text(schema.type(column), 0)));
        gaps.accept(new KeyGap(
                table.name(),
                values,
                !present,
                present ? keys.version(held, 0) : null,
                keys.version(winner.entry, 0),
                inputs.get(winner.entry.input(0))));
        best = null;
    }

    @Override
    public void close() throws IOException {
        try (index) {
            sorter.close();
        }
    }
}
