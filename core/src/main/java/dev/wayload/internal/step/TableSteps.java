package dev.wayload.internal.step;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.CellGrid;
import dev.wayload.internal.batch.Column;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.format.RowProblems;
import dev.wayload.internal.recipe.ColumnRecipe;
import dev.wayload.internal.recipe.Roles;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.store.Destination;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.zone.ZoneTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;

/// One table's steps, checked and ready to run on any thread.
public final class TableSteps {
    private static final ColumnRecipe CONDITION = ColumnRecipe.plain("the filter", ColumnType.of(Kind.BOOL));

    private final TableSchema working;
    private final SqlEngine engine;
    private final List<Stage> stages = new ArrayList<>();
    private final List<Formula> fused = new ArrayList<>();
    private final List<Numbering> numberings = new ArrayList<>();
    private final int[] storedColumns;
    private final Deque<CellGrid> grids = new ConcurrentLinkedDeque<>();
    private int mostFormulas;

    private interface Stage {
        void apply(Rows rows, InputMemory.Turn turn, CellGrid scratch) throws IOException;
    }

    /// @throws RecipeException if DuckDB refuses an expression
    public TableSteps(
            TableRecipe table,
            Map<String, LookupTable> lookups,
            Map<String, ZoneTable> zones,
            SqlEngine engine,
            MemoryPlan memory) {
        this.engine = engine;
        working = table.working();
        storedColumns = indexes(working, table.schema().names());
        int width = table.columns().size();
        Set<String> registered = new HashSet<>();
        for (Step step : table.steps()) {
            List<TableSchema.Field> visible = working.fields().subList(0, width);
            switch (step) {
                case Step.Derive derive -> {
                    if (registered.contains(derive.column().name())) {
                        throw derive.expression()
                                .error(
                                        "Changing " + derive.column().name()
                                                + " after register would part the numbers from their values. Change the value before that step, or derive a new column.");
                    }
                    add(
                            derive.expression(),
                            visible,
                            derive.column(),
                            working.indexOf(derive.column().name()));
                    if (derive.onlyAdds()) width++;
                }
                case Step.Filter filter -> add(filter.expression(), visible, CONDITION, -1);
                case Step.Distinct distinct -> add(distinct);
                case Step.Lookup lookup -> {
                    add(lookup, requireNonNull(lookups.get(lookup.lookup().name())));
                    width += lookup.taken().size();
                }
                case Step.Zone zone -> {
                    Zoning zoning = new Zoning(zone, requireNonNull(zones.get(zone.name())), working);
                    add((rows, _, _) -> zoning.apply(rows));
                    width += zone.addedColumns();
                }
                case Step.Blank blank -> add((rows, _, _) -> Blanking.apply(blank, working, rows));
                case Step.Period period -> {
                    add(period);
                    width++;
                }
                case Step.S2 s2 -> {
                    Positions positions = new Positions(working, s2.position());
                    add((rows, _, _) -> rows.add(positions.cells(rows.batch(), s2.level())));
                    width++;
                }
                case Step.Register register -> {
                    Numbering numbering =
                            new Numbering(register, working.indexOf(register.source()), memory.lookupBytes());
                    numberings.add(numbering);
                    registered.addAll(List.of(register.column(), register.source()));
                    add((rows, turn, _) -> numbering.apply(rows, turn));
                    width++;
                }
            }
        }
        endProjection();
        Roles.Position position = table.roles().position();
        if (position != null) {
            Positions positions = new Positions(working, position);
            add((rows, _, _) -> rows.reject(positions.offTheEarth(rows.batch())));
        }
        table.computed()
                .forEach((name, sql) -> Formula.check(sql, table.schema().fields(), CONDITION, 0, engine.session()));
    }

    private void add(Stage stage) {
        endProjection();
        stages.add(stage);
    }

    private void add(Step.Period step) {
        int time = working.indexOf(step.time());
        add((rows, _, _) -> rows.add(Periods.of(
                step,
                rows.batch().column(time),
                working.type(time),
                rows.batch().rows())));
    }

    private static int[] indexes(TableSchema schema, Collection<String> names) {
        return names.stream().mapToInt(schema::indexOf).toArray();
    }

    private void add(Step.Expression expression, List<TableSchema.Field> visible, ColumnRecipe column, int place) {
        fused.add(Formula.check(expression, visible, column, place, engine.session()));
        if (!fused.getLast().castsFaithfully()) endProjection();
    }

    private void endProjection() {
        if (fused.isEmpty()) return;
        Projection projection = new Projection(List.copyOf(fused));
        stages.add((rows, _, scratch) -> projection.apply(rows, engine.session(), scratch));
        mostFormulas = Math.max(mostFormulas, fused.size());
        fused.clear();
    }

    private void add(Step.Distinct step) {
        int[] columns = indexes(working, step.columns());
        List<ColumnType> types = Arrays.stream(columns).mapToObj(working::type).toList();
        add((rows, turn, _) -> {
            RowHashes hashes = RowHashes.of(rows.batch(), columns, types);
            SeenRows seen = turn.seenBy(step);
            boolean[] first = new boolean[rows.batch().rows()];
            for (int row = 0; row < first.length; row++) first[row] = seen.add(hashes.high()[row], hashes.low()[row]);
            rows.dropDuplicates(row -> first[row]);
        });
    }

    private void add(Step.Lookup step, LookupTable table) {
        int[] on = indexes(working, step.keys());
        int[] taken = indexes(table.schema(), step.taken().values());
        add((rows, _, _) -> table.addTo(rows, on, taken));
    }

    /// What the steps hold for the whole run.
    public long retainedBytes() {
        return numberings.stream().mapToLong(Numbering::retainedBytes).sum();
    }

    /// Whether rows may be lost after they were decoded.
    public boolean hasStages() {
        return !stages.isEmpty();
    }

    /// Takes up the target's numbers, and rejects after all steps the rows with a value that it cannot store. Call it
    /// before the first rows come.
    public void fit(Destination target) throws IOException {
        for (Numbering numbering : numberings) numbering.continueIn(target);
        target.limits(working.name()).forEach((name, range) -> {
            int column = working.indexOf(name);
            stages.add((rows, _, _) -> rows.reject(outside(range, rows.batch(), column)));
        });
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
        Rows rows = new Rows(decoded);
        CellGrid scratch = Objects.requireNonNullElseGet(grids.poll(), () -> new CellGrid(mostFormulas));
        for (Stage stage : stages) if (rows.batch().rows() > 0) stage.apply(rows, turn, scratch);
        grids.push(scratch);
        return rows;
    }

    /// Of rows that have been through all steps, the columns that are stored.
    public Batch stored(Batch batch) {
        return batch.rows() == 0 ? batch : batch.project(storedColumns);
    }
}
