package dev.wayload.internal.load;

import dev.wayload.LoadSummary;
import dev.wayload.UsageException;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.input.InputFinder;
import dev.wayload.internal.input.MemberRouter;
import dev.wayload.internal.lake.LakeStore;
import dev.wayload.internal.ledger.Ledger;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.step.TableSteps;
import dev.wayload.internal.store.Destination;
import dev.wayload.internal.store.RunOptions;
import dev.wayload.internal.store.Store;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/// One `run`, from its arguments to its summary.
public final class Run {
    private final Recipe recipe;
    private final RunOptions options;

    public Run(Recipe recipe, RunOptions options) {
        this.recipe = recipe;
        this.options = options;
    }

    public LoadSummary execute(List<String> arguments, Store store) throws IOException {
        long startNanos = System.nanoTime();
        try (SqlEngine engine = new SqlEngine()) {
            Plan plan = Plan.of(recipe, engine, options.memory());
            Tally tally = new Tally(plan, options.listener(), startNanos);
            Path lake = store instanceof LakeStore(Path folder) ? folder : null;
            InputFinder.Found found = InputFinder.find(arguments, new MemberRouter(recipe), lake);
            List<Input> inputs = tally.take(lake == null ? found : new OwnOutput(lake, recipe).leaveOut(found));
            if (!inputs.isEmpty()) load(plan, inputs, store, tally);
            return tally.summary();
        }
    }

    private void load(Plan plan, List<Input> inputs, Store store, Tally tally) throws IOException {
        long largest = inputs.stream().mapToLong(Input::bytes).max().orElseThrow();
        MemoryPlan memory = options.memory().forInputs(inputs.size(), largest);
        // The workers close first: none may still be at work when the keys go, or what is not committed.
        try (Destination target = store.open(plan.recipe(), options);
                KeyedTables keyed = new KeyedTables(plan, store, target, memory, options.reload());
                Workers workers = new Workers(options.threads())) {
            refuseMixedMeanings(target, inputs);
            target.prepare();
            for (TableSteps steps : plan.steps()) steps.fit(target);
            new Coordinator(new RunContext(plan, memory, workers, target.scratch()), options, target, keyed, tally)
                    .load(inputs);
            target.finish();
            tally.compareWith(target.history());
        }
    }

    /// After a change of recipe that alters what values mean, every input loaded before must be redone or unloaded.
    private void refuseMixedMeanings(Destination target, List<Input> inputs) {
        if (target.conflict() == null) return;
        String change =
                "The recipe " + recipe.name() + " no longer fits the rows in the target: " + target.conflict() + ". ";
        if (!options.reload())
            throw new UsageException(change + "Add --reload to load the inputs again, or use another target.");
        Set<Integer> named = new HashSet<>();
        for (Input input : inputs) {
            Ledger.Sighting sighting = target.ledger().sightingAt(input.location());
            if (sighting != null && !sighting.superseded()) named.add(sighting.inputId());
        }
        List<Ledger.Entry> left = target.ledger().entries().stream()
                .filter(entry -> entry.outdated() && !named.contains(entry.id()))
                .toList();
        if (left.isEmpty()) return;
        for (Ledger.Entry entry : left) {
            if (!entry.fingerprint().equals(Ledger.Entry.RETIRED)) continue;
            throw new UsageException(change + "An earlier delivery of " + entry.name()
                    + " has been overwritten, and cannot be read again. Use another target, or first unload that path,"
                    + " which loses the keys that only its earlier deliveries had.");
        }
        throw new UsageException(change
                + "With --reload, name every input where it was last seen; first unload any that has moved or is gone. Not named: "
                + left.getFirst().name() + (left.size() > 1 ? " and " + (left.size() - 1) + " more." : "."));
    }
}
