package dev.wayload.internal.load;

import dev.wayload.Counts;
import dev.wayload.internal.batch.TableSchema;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.input.InputFinder;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.step.Rows;
import dev.wayload.internal.store.Delivery;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/// Takes inputs through reading, steps and sorting as a run would, but without a target, and only so many of them.
public final class DryRun {
    /// The top of an input can differ from the rest, as night does from day, so only a very long one is cut short.
    private static final int LONGEST_INPUT_FACTOR = 4;

    private final Recipe recipe;
    private final MemoryPlan memory;
    private final Workers workers;
    private final Path scratch;
    private final Map<String, String> failures = new TreeMap<>();
    private final Set<Object> fingerprints = new HashSet<>();

    /// The stored bytes that the rows so far came from.
    private long coveredBytes;

    private long records;

    public interface Tables {
        /// Receives one table's part of one commit, with the input column.
        void write(TableSchema table, Delivery.Rows rows) throws IOException;
    }

    /// What was read.
    ///
    /// @param share of the inputs' bytes that the rows came from
    /// @param failures by input
    public record Outcome(double share, Map<String, String> failures) {}

    public DryRun(Recipe recipe, MemoryPlan memory, Workers workers, Path scratch) {
        this.recipe = recipe;
        this.memory = memory;
        this.workers = workers;
        this.scratch = scratch;
    }

    /// Reads inputs from all over the list, until it has about `wantedRecords`. They are read whole unless one alone
    /// has far more, since rows compress the better the more of their neighbours are there.
    public Outcome read(List<String> arguments, long wantedRecords, Tables tables) throws IOException {
        try (SqlEngine engine = new SqlEngine()) {
            RunContext run = new RunContext(Plan.of(recipe, engine, memory), memory, workers, scratch);
            InputFinder.Found found = InputFinder.find(arguments, run.router, scratch);
            failures.putAll(found.unreadable());
            double allBytes = found.inputs().stream().mapToLong(Input::bytes).sum();
            long passedBytes = 0;
            int inputId = 0;
            Bundle bundle = new Bundle(recipe);
            for (Input input : found.inputs()) {
                passedBytes += input.bytes();
                if (records > wantedRecords * (passedBytes / allBytes)) continue;
                try (DecodedInput decoded = decode(run, input, LONGEST_INPUT_FACTOR * wantedRecords)) {
                    records += Counts.sum(decoded.counts.values()).read();
                    if (!wouldLoad(decoded)) continue;
                    boolean small = Bundle.isSmall(decoded, memory);
                    if (small) bundle.addSmall(decoded, ++inputId);
                    else bundle.addLarge(decoded, ++inputId);
                    if (small && bundle.bytes() < memory.bundleBytes()) continue;
                    stage(bundle, tables);
                    bundle = new Bundle(recipe);
                }
            }
            stage(bundle, tables);
            return new Outcome(coveredBytes / allBytes, failures);
        }
    }

    private DecodedInput decode(RunContext run, Input input, long wantedRecords) throws IOException {
        long bytesBefore = run.bytesRead.sum();

        DecodedInput top = new InputLoader(run, input).loadTop(wantedRecords);
        long bytes = run.bytesRead.sum() - bytesBefore;
        boolean cut = top.contents == null && top.damage == null;
        if (cut && bytes > 0 && bytes < input.bytes()) {
            coveredBytes += bytes;
            return top;
        }
        coveredBytes += input.bytes();
        if (!cut) return top;
        // Parquet, ORC and backups do not tell how far they have been read.
        top.close();
        return new InputLoader(run, input).load();
    }

    private boolean wouldLoad(DecodedInput decoded) {
        Counts all = Counts.sum(decoded.counts.values());
        if (decoded.damage == null && all.rejected() <= all.read() / 2)
            return decoded.contents == null || fingerprints.add(decoded.contents.fingerprint());
        failures.put(
                decoded.input.location(),
                decoded.damage != null
                        ? decoded.damage
                        : "Most of its records are rejected. The first: " + decoded.firstReject);
        return false;
    }

    private void stage(Bundle bundle, Tables tables) throws IOException {
        Delivery uncommitted = new Delivery() {
            @Override
            public void write(TableSchema table, Rows rows, Workers unused) throws IOException {
                tables.write(table, rows);
            }

            @Override
            public Receipt commit(Workers unused) {
                return Receipt.PLAIN;
            }
        };
        bundle.stage(uncommitted, Integer.MAX_VALUE, workers);
    }
}
