package dev.wayload.internal.step;

import static java.util.Objects.requireNonNull;

import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.ColumnType.Kind;
import dev.wayload.internal.batch.RowHashes;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.recipe.ColumnRecipe;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.zone.ZoneTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// Checks a table's steps, and makes a stage of each.
final class StageBuilder {
    static final ColumnRecipe CONDITION = ColumnRecipe.plain("the filter", ColumnType.of(Kind.BOOL));

    final List<Stage> stages = new ArrayList<>();
    final List<Numbering> numberings = new ArrayList<>();

    private final TableSchema working;
    private final SqlEngine engine;
    private final Set<String> registered = new HashSet<>();

    /// How many working columns the rows have so far.
    private int width;

    /// @throws RecipeException if DuckDB refuses an expression
    StageBuilder(
            TableRecipe table,
            Map<String, LookupTable> lookups,
            Map<String, ZoneTable> zones,
            SqlEngine engine,
            MemoryPlan memory) {
        this.engine = engine;
        working = table.working();
        width = table.columns().size();
        for (Step step : table.steps()) {
            switch (step) {
                case Step.Derive derive -> add(derive);
                case Step.Filter filter -> add("filter " + filter.expression(), filter.expression(), CONDITION, -1);
                case Step.Distinct distinct -> add(distinct);
                case Step.Lookup lookup ->
                    add(lookup, requireNonNull(lookups.get(lookup.lookup().name())));
                case Step.Zone zone -> add(zone, requireNonNull(zones.get(zone.name())));
                case Step.Blank blank -> add(blank);
                case Step.Period period -> add(period);
                case Step.S2 s2 -> add(s2);
                case Step.Register register -> add(register, memory);
            }
        }
    }

    private void add(Step.Derive step) {
        String name = step.column().name();
        if (registered.contains(name)) {
            throw step.expression()
                    .error("Changing " + name + " after register would part the numbers from their values."
                            + " Change the value before that step, or derive a new column.");
        }
        add("derive " + name, step.expression(), step.column(), working.indexOf(name));
    }

    private void add(String label, Step.Expression expression, ColumnRecipe column, int place) {
        Formula formula =
                Formula.check(expression, working.fields().subList(0, width), column, place, engine.session());
        int[] writes = formula.isFilter() ? new int[0] : new int[] {place};
        add(new Stage(label, () -> formula.usedColumns(engine.session()), writes, new Stage.InSql(formula)));
    }

    private void add(Step.Distinct step) {
        int[] columns = working.indexesOf(step.columns());
        List<ColumnType> types = Arrays.stream(columns).mapToObj(working::type).toList();
        add("distinct", step.columns(), List.of(), (rows, turn) -> {
            RowHashes hashes = RowHashes.of(rows.batch(), columns, types);
            SeenRows seen = turn.seenBy(step);
            boolean[] first = new boolean[rows.batch().rows()];
            for (int row = 0; row < first.length; row++) first[row] = seen.add(hashes.high()[row], hashes.low()[row]);
            rows.dropDuplicates(row -> first[row]);
        });
    }

    private void add(Step.Lookup step, LookupTable table) {
        int[] on = working.indexesOf(step.keys());
        int[] taken = table.schema().indexesOf(step.taken().values());
        add("lookup", step.keys(), step.taken().keySet(), (rows, _) -> table.addTo(rows, on, taken));
    }

    private void add(Step.Zone step, ZoneTable zones) {
        Zoning zoning = new Zoning(step, zones, working);
        List<String> columns =
                step.properties().stream().map(each -> each.column().name()).toList();
        add("zone", List.of(step.position().lon(), step.position().lat()), columns, (rows, _) -> zoning.apply(rows));
    }

    private void add(Step.Blank step) {
        Set<String> columns = step.values().keySet();
        add("blank", columns, columns, (rows, _) -> Blanking.apply(step, working, rows));
    }

    private void add(Step.Period step) {
        int time = working.indexOf(step.time());
        add("derive", List.of(step.time()), List.of(step.column()), (rows, _) -> {
            Batch batch = rows.batch();
            rows.add(Periods.of(step, batch.column(time), working.type(time), batch.rows()));
        });
    }

    private void add(Step.S2 step) {
        Positions positions = new Positions(working, step.position());
        List<String> reads = List.of(step.position().lon(), step.position().lat());
        add("s2", reads, List.of(step.column()), (rows, _) -> rows.add(positions.cells(rows.batch(), step.level())));
    }

    private void add(Step.Register step, MemoryPlan memory) {
        Numbering numbering = new Numbering(step, working.indexOf(step.source()), memory.lookupBytes());
        numberings.add(numbering);
        registered.addAll(List.of(step.column(), step.source()));
        add("register", List.of(step.source()), List.of(step.column()), numbering::apply);
    }

    private void add(String kind, Collection<String> reads, Collection<String> writes, Stage.InJava work) {
        String label = (kind + " " + String.join(", ", writes)).strip();
        add(new Stage(label, () -> working.indexesOf(reads), working.indexesOf(writes), work));
    }

    private void add(Stage stage) {
        stages.add(stage);
        for (int column : stage.writes()) width = Math.max(width, column + 1);
    }
}
