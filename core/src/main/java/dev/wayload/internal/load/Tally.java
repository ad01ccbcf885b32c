package dev.wayload.internal.load;

import dev.wayload.Adjustment;
import dev.wayload.Counts;
import dev.wayload.InputReport;
import dev.wayload.LoadListener;
import dev.wayload.LoadSummary;
import dev.wayload.Progress;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.input.InputFinder;
import dev.wayload.internal.input.UnmatchedFiles;
import dev.wayload.internal.key.Displaced;
import dev.wayload.internal.ledger.Ledger;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.store.Delivery;
import dev.wayload.internal.store.RecipeHistory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Keeps a run's figures, tells the listener, and writes the summary.
final class Tally {
    private static final long PROGRESS_NANOS = 100_000_000;

    private final UnmatchedFiles unmatched = new UnmatchedFiles();

    private final Plan plan;
    private final LoadListener listener;

    private final long startNanos;
    private final Map<String, Long> misses = new HashMap<>();
    private final List<InputReport> reports = new ArrayList<>();
    private final Map<String, Counts> tables = new LinkedHashMap<>();
    private final Map<String, Set<String>> unnamedFields = new LinkedHashMap<>();
    private final Map<String, Long> replaced = new LinkedHashMap<>();
    private final Map<String, long[]> seen = new HashMap<>();
    private final Map<Adjustment, Long> adjustments = new LinkedHashMap<>();
    private List<String> changedSinceLoad = List.of();
    private @Nullable RunContext run;
    private long totalBytes;
    private int totalInputs;
    private long lastProgressNanos;

    Tally(Plan plan, LoadListener listener, long startNanos) {
        this.plan = plan;
        this.listener = listener;
        this.startNanos = startNanos;
        lastProgressNanos = startNanos;
        for (TableRecipe table : plan.recipe().tables()) {
            tables.put(table.name(), Counts.ZERO);
            if (table.key() != null) replaced.put(table.name(), 0L);
        }
    }

    /// Notes what the arguments name beside inputs, and returns those.
    List<Input> take(InputFinder.Found found) {
        unmatched.addAll(found.unmatched());
        found.unreadable()
                .forEach((path, why) -> report(new InputReport(path, InputReport.Outcome.FAILED, Map.of(), why)));
        return found.inputs();
    }

    /// Sets what is left to read.
    void expect(Collection<Input> inputs, RunContext context) {
        run = context;
        totalInputs = reports.size() + inputs.size();
        for (Input input : inputs) totalBytes += input.bytes();
    }

    void note(DecodedInput input, boolean loads) {
        unmatched.addAll(input.unmatched);
        if (!loads) return;
        input.unnamedFields.forEach((table, fields) -> DecodedInput.addUnnamed(unnamedFields, table, fields));
        input.seen.forEach((table, rows) -> DecodedInput.addSeen(seen, table, rows));
        input.misses.forEach((name, rows) -> misses.merge(name, rows, Long::sum));
    }

    /// A run that loads nothing may have been meant to apply another file or setting.
    void compareWith(RecipeHistory loaded) {
        if (reports.stream().allMatch(report -> report.counts().isEmpty()))
            changedSinceLoad = loaded.changesIn(plan.recipe());
    }

    void report(InputReport report) {
        reports.add(report);
        report.counts().forEach((table, counts) -> tables.merge(table, counts, Counts::plus));
        listener.inputDone(report);
    }

    void report(Bundle committed, Delivery.Receipt receipt) {
        for (Ledger.Change change : committed.changes) {
            if (change instanceof Ledger.Superseded(Displaced rows))
                rows.rowsByInput()
                        .values()
                        .forEach(count -> replaced.merge(rows.table().name(), count, Long::sum));
        }
        receipt.adjustments().forEach((adjustment, values) -> adjustments.merge(adjustment, values, Long::sum));
        for (InputReport report : committed.reports) {
            String note = report.counts().isEmpty() ? report.note() : (report.note() + " " + receipt.note()).strip();
            report(new InputReport(
                    report.input(),
                    report.outcome(),
                    receipt.counts().getOrDefault(report.input(), report.counts()),
                    note));
        }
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
        Map<String, LoadSummary.Lookup> lookups = new LinkedHashMap<>();
        plan.lookups()
                .forEach((name, table) -> lookups.put(
                        name,
                        new LoadSummary.Lookup(
                                table.rows().rows(), table.repeatedKeys(), misses.getOrDefault(name, 0L))));
        Map<String, LoadSummary.Zones> zones = new LinkedHashMap<>();
        plan.zones().forEach((name, table) -> zones.put(name, table.summary(misses.getOrDefault(name, 0L))));
        reports.sort(Comparator.comparing(InputReport::input));
        return new LoadSummary(
                reports,
                tables,
                steps(),
                replaced,
                lookups,
                zones,
                changedSinceLoad,
                adjustments,
                fields,
                unmatched.count(),
                unmatched.examples(),
                totalBytes,
                Duration.ofNanos(System.nanoTime() - startNanos));
    }

    private List<LoadSummary.StepRows> steps() {
        List<LoadSummary.StepRows> steps = new ArrayList<>();
        for (int place = 0; place < plan.steps().size(); place++) {
            String table = plan.recipe().tables().get(place).name();
            List<String> labels = plan.steps().get(place).labels();
            long[] rows = seen.getOrDefault(table, new long[labels.size()]);
            for (int step = 0; step < rows.length; step++)
                steps.add(new LoadSummary.StepRows(table, labels.get(step), rows[step]));
        }
        return steps;
    }
}
