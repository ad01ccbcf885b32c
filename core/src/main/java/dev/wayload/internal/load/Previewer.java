package dev.wayload.internal.load;

import dev.wayload.InputReport;
import dev.wayload.LoadListener;
import dev.wayload.Preview;
import dev.wayload.internal.batch.Batch;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.input.InputFinder;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.store.RecipeHistory;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.work.TemporaryFolder;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Reads the top of some inputs as a run would, and writes nothing.
public final class Previewer {
    /// Enough to meet the rejects that a mistake in the recipe causes.
    private static final int MIN_RECORDS = 10_000;

    private final int maxRows;
    private final List<TableSchema> schemas;
    private final List<List<List<@Nullable String>>> shown = new ArrayList<>();

    private Previewer(Recipe recipe, int maxRows) {
        this.maxRows = maxRows;
        schemas = RecipeHistory.schemas(recipe);
        for (int table = 0; table < schemas.size(); table++) shown.add(new ArrayList<>());
    }

    public static Preview preview(Recipe recipe, List<String> arguments, int maxRows, MemoryPlan memory)
            throws IOException {
        Previewer previewer = new Previewer(recipe, maxRows);
        try (TemporaryFolder scratch = new TemporaryFolder();
                SqlEngine engine = new SqlEngine();
                Workers none = new Workers(0)) {
            Plan plan = Plan.of(recipe, engine, memory);
            RunContext run = new RunContext(plan, memory, none, scratch.path());
            Tally tally = new Tally(plan, new LoadListener() {}, System.nanoTime());
            for (Input input : tally.take(InputFinder.find(arguments, run.router, scratch.path()))) {
                try (DecodedInput decoded = new InputLoader(run, input).loadTop(Math.max(MIN_RECORDS, maxRows))) {
                    tally.note(decoded, true);
                    tally.report(
                            decoded.damage != null
                                    ? new InputReport(
                                            input.location(), InputReport.Outcome.FAILED, Map.of(), decoded.damage)
                                    : new InputReport(
                                            input.location(),
                                            decoded.matchedNothing()
                                                    ? InputReport.Outcome.NO_MATCH
                                                    : InputReport.Outcome.LOADED,
                                            decoded.counts,
                                            ""));
                    previewer.take(decoded);
                }
                if (run.records.sum() >= Math.max(MIN_RECORDS, maxRows)) break;
            }
            return new Preview(previewer.tables(), tally.summary());
        }
    }

    private void take(DecodedInput decoded) {
        for (int table = 0; table < schemas.size(); table++) {
            TableSchema schema = schemas.get(table);
            for (Batch batch : decoded.sorters.get(table).takeHeld()) {
                for (int row = 0; row < batch.rows() && shown.get(table).size() < maxRows; row++) {
                    List<@Nullable String> values = new ArrayList<>();
                    for (int column = 0; column < batch.columns().size(); column++)
                        values.add(batch.column(column).text(schema.type(column), row));
                    shown.get(table).add(values);
                }
            }
        }
    }

    private List<Preview.Table> tables() {
        List<Preview.Table> tables = new ArrayList<>();
        for (int table = 0; table < schemas.size(); table++) {
            TableSchema schema = schemas.get(table);
            if (Summary.isShares(schema.name())) continue;
            List<String> types = schema.fields().stream()
                    .map(field -> field.type().toString())
                    .toList();
            tables.add(new Preview.Table(schema.name(), schema.names(), types, shown.get(table)));
        }
        return tables;
    }
}
