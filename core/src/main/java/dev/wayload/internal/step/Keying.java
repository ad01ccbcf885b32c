package dev.wayload.internal.step;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.format.RowProblems;
import dev.wayload.internal.key.Claims;
import dev.wayload.internal.key.Digests;
import dev.wayload.internal.key.KeyBlock;
import dev.wayload.internal.key.KeyIndex;
import dev.wayload.internal.key.KeyRun;
import dev.wayload.internal.key.RowKeys;
import dev.wayload.internal.recipe.RowKey;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.SqlEngine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What a key adds to a table's steps: before them it drops the rows that the target has, and after them it makes the
/// entries of the others.
final class Keying {
    private final TableRecipe table;
    private final RowKeys keys;
    private final int[] keyColumns;

    /// The columns of the key that no step changes.
    private final BitSet keyAsRead = new BitSet();

    /// The stages that the key or the version depends on.
    private final BitSet feeding = new BitSet();

    /// Runs only those. The few rows that stay then go through all stages.
    private final StageChain trial;

    private @Nullable KeyIndex known;

    Keying(TableRecipe table, RowKey key, List<Stage> stages, SqlEngine engine) {
        this.table = table;
        keys = new RowKeys(table, table.working());
        keyColumns = table.working().indexesOf(key.columns());
        BitSet needed = new BitSet();
        Arrays.stream(keyColumns).forEach(needed::set);
        keyAsRead.or(needed);
        for (Stage stage : stages) Arrays.stream(stage.writes()).forEach(keyAsRead::clear);
        needed.set(table.working().indexOf(key.version()));
        List<Stage> few = new ArrayList<>(stages);
        for (int index = stages.size() - 1; index >= 0; index--) {
            Stage stage = stages.get(index);
            feeding.set(index, Arrays.stream(stage.writes()).anyMatch(needed::get));
            if (feeding.get(index)) Arrays.stream(stage.reads().get()).forEach(needed::set);
            else few.set(index, stage.skipped());
        }
        trial = new StageChain(few, engine);
    }

    void dropWhatIsIn(KeyIndex index) {
        known = index;
    }

    /// Takes rows through `steps`, but for those that the target has.
    void apply(Rows rows, StageChain steps, InputMemory.Turn turn) throws IOException {
        long[] digests = Digests.of(rows.batch(), table.columns(), keyAsRead);
        long[] tried = new long[rows.seen().length];
        if (known != null && !known.isEmpty()) {
            boolean[] isKnown = findKnown(known, rows.batch(), digests, turn, tried);
            rows.dropDuplicates(row -> !isKnown[row]);
        }
        steps.apply(rows, turn, rows.seen());
        feeding.stream().forEach(stage -> rows.seen()[stage] = Math.max(rows.seen()[stage], tried[stage]));
        complete(rows, digests);
    }

    /// A row for which this goes wrong is left for the steps to reject.
    private boolean[] findKnown(KeyIndex index, Batch decoded, long[] digests, InputMemory.Turn turn, long[] seen)
            throws IOException {
        boolean[] isKnown = new boolean[decoded.rows()];
        Rows rows = new Rows(decoded, seen.length);
        trial.apply(rows, turn, seen);
        complete(rows, digests);
        if (rows.batch().rows() == 0) return isKnown;
        KeyBlock wanted = keys.of(rows.batch());
        KeyBlock held = index.find(wanted);
        for (int row = 0; row < wanted.size(); row++) isKnown[rows.origin(row)] = !KeyIndex.takes(wanted, held, row);
        return isKnown;
    }

    /// Adds the digests, and rejects the rows that lack a key.
    private void complete(Rows rows, long[] digests) {
        Batch batch = rows.batch();
        if (batch.rows() == 0) return;
        long[] values = new long[batch.rows()];
        for (int row = 0; row < values.length; row++) values[row] = digests[rows.origin(row)];
        rows.add(Column.of(values));
        RowProblems problems = new RowProblems();
        for (int index : keyColumns) {
            Column column = batch.column(index);
            for (int row = 0; column.hasNulls() && row < batch.rows(); row++) {
                if (column.isNull(row))
                    problems.add(row, "It has no " + table.working().names().get(index) + ", which its key needs.");
            }
        }
        rows.reject(problems);
    }

    KeyRun claims(Batch batch) {
        return Claims.of(keys.of(batch));
    }
}
