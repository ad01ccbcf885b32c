package dev.wayload.internal.step;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.RowProblems;
import dev.wayload.internal.key.KeyIndex;
import dev.wayload.internal.key.KeyRun;
import dev.wayload.internal.recipe.Roles;
import dev.wayload.internal.recipe.RowKey;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.store.Destination;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.zone.ZoneTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// One table's steps, checked and ready to run on any thread.
public final class TableSteps {
    private final TableSchema working;
    private final List<String> labels;
    private final StageChain chain;
    private final List<Numbering> numberings;
    private final @Nullable Keying keying;
    private final int[] storedColumns;

    /// What rejects rows after all steps.
    private final List<Function<Batch, RowProblems>> checks = new ArrayList<>();

    /// @throws RecipeException if DuckDB refuses an expression
    public TableSteps(
            TableRecipe table,
            Map<String, LookupTable> lookups,
            Map<String, ZoneTable> zones,
            SqlEngine engine,
            MemoryPlan memory) {
        working = table.working();
        storedColumns = working.indexesOf(table.schema().names());
        StageBuilder built = new StageBuilder(table, lookups, zones, engine, memory);
        labels = built.stages.stream().map(Stage::label).toList();
        chain = new StageChain(built.stages, engine);
        numberings = built.numberings;
        RowKey key = table.key();
        keying = key == null ? null : new Keying(table, key, built.stages, engine);
        Roles.Position position = table.roles().position();
        if (position != null) checks.add(new Positions(working, position)::offTheEarth);
        table.computed()
                .forEach((name, sql) ->
                        Formula.check(sql, table.schema().fields(), StageBuilder.CONDITION, 0, engine.session()));
    }

    /// What to call each step, in the order of [Rows#seen].
    public List<String> labels() {
        return labels;
    }

    /// What the steps hold for the whole run.
    public long retainedBytes() {
        return numberings.stream().mapToLong(Numbering::retainedBytes).sum();
    }

    /// Whether rows may be lost after they were decoded.
    public boolean hasStages() {
        return !labels.isEmpty() || !checks.isEmpty() || keying != null;
    }

    /// Takes up the target's numbers, and rejects after all steps the rows with a value that it cannot store. Call it
    /// before the first rows come.
    public void fit(Destination target) throws IOException {
        for (Numbering numbering : numberings) numbering.continueIn(target);
        target.limits(working.name()).forEach((name, range) -> {
            int column = working.indexOf(name);
            checks.add(batch -> outside(range, batch, column));
        });
    }

    /// Spares the steps of a keyed table the rows that it would not take. Call it before the first rows come.
    public void dropWhatIsIn(KeyIndex index) {
        requireNonNull(keying).dropWhatIsIn(index);
    }

    private RowProblems outside(Destination.Range range, Batch batch, int index) {
        RowProblems problems = new RowProblems();
        Column column = batch.column(index);
        if (column.cells().isWithin(range.min(), range.max())) return problems;
        TableSchema.Field field = working.fields().get(index);
        for (int row = 0; row < batch.rows(); row++) {
            if (column.isNull(row) || (column.value(row) >= range.min() && column.value(row) <= range.max())) continue;
            problems.add(
                    row,
                    "Cannot store '" + column.text(field.type(), row) + "' in " + field.name()
                            + ": it is out of range for " + range.holder() + ".");
        }
        return problems;
    }

    /// Takes decoded rows through all steps.
    public Rows apply(Batch decoded, InputMemory.Turn turn) throws IOException {
        Rows rows = new Rows(decoded, labels.size());
        if (keying != null && decoded.rows() > 0) keying.apply(rows, chain, turn);
        else chain.apply(rows, turn, rows.seen());
        for (Function<Batch, RowProblems> check : checks)
            if (rows.batch().rows() > 0) rows.reject(check.apply(rows.batch()));
        return rows;
    }

    /// The entries of rows that have been through all steps; null if there are none, or the table has no key.
    public @Nullable KeyRun claims(Batch batch) {
        return keying == null || batch.rows() == 0 ? null : keying.claims(batch);
    }

    /// Of rows that have been through all steps, the columns that are stored.
    public Batch stored(Batch batch) {
        return batch.rows() == 0 ? batch : batch.project(storedColumns);
    }
}
