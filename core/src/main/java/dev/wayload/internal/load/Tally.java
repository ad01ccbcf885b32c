package dev.wayload.internal.load;

import dev.wayload.Counts;
import dev.wayload.InputReport;
import dev.wayload.LoadListener;
import dev.wayload.LoadSummary;
import dev.wayload.Progress;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.input.UnmatchedFiles;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.TableRecipe;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Keeps a run's figures, tells the listener, and writes the summary.
final class Tally {
    private static final long PROGRESS_NANOS = 100_000_000;

    final UnmatchedFiles unmatched = new UnmatchedFiles();

    private final LoadListener listener;

    private final long startNanos = System.nanoTime();
    private final List<InputReport> reports = new ArrayList<>();
    private final Map<String, Counts> tables = new LinkedHashMap<>();
    private final Map<String, Set<String>> unnamedFields = new LinkedHashMap<>();
    private @Nullable RunContext run;
    private long totalBytes;
    private int totalInputs;
    private long lastProgressNanos = startNanos;

    Tally(Recipe recipe, LoadListener listener) {
        this.listener = listener;

        for (TableRecipe table : recipe.tables()) tables.put(table.name(), Counts.ZERO);
    }

    /// Sets what is left to read.
    void expect(Collection<Input> inputs, RunContext context) {
        run = context;
        totalInputs = reports.size() + inputs.size();
        for (Input input : inputs) totalBytes += input.bytes();
    }

    void note(DecodedInput input, boolean loads) {
        unmatched.addAll(input.unmatched);
        if (loads)
            input.unnamedFields.forEach((table, fields) -> DecodedInput.addUnnamed(unnamedFields, table, fields));
    }

    void report(InputReport report) {
        reports.add(report);
        report.counts().forEach((table, counts) -> tables.merge(table, counts, Counts::plus));
        listener.inputDone(report);
    }

    void tick() {
        long now = System.nanoTime();
        if (run == null || now - lastProgressNanos < PROGRESS_NANOS) return;
        lastProgressNanos = now;
        long bytes = Math.min(totalBytes, run.bytesRead.sum());
        listener.progress(new Progress(
                bytes, totalBytes, run.records.sum(), reports.size(), totalInputs, Duration.ofNanos(now - startNanos)));
    }

    LoadSummary summary() {
        Map<String, List<String>> fields = new LinkedHashMap<>();
        unnamedFields.forEach((table, names) -> fields.put(table, List.copyOf(names)));
        reports.sort(Comparator.comparing(InputReport::input));
        return new LoadSummary(
                reports,
                tables,
                fields,
                unmatched.count(),
                unmatched.examples(),
                totalBytes,
                Duration.ofNanos(System.nanoTime() - startNanos));
    }
}
