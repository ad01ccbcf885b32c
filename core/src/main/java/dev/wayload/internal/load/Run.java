package dev.wayload.internal.load;

import dev.wayload.InputReport;
import dev.wayload.LoadSummary;
import dev.wayload.UsageException;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.input.InputFinder;
import dev.wayload.internal.input.MemberRouter;
import dev.wayload.internal.lake.LakeWriter;
import dev.wayload.internal.lake.RecipeWriter;
import dev.wayload.internal.ledger.Ledger;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// One `run`, from its arguments to its summary.
public final class Run {
    private final Recipe recipe;
    private final RunOptions options;

    public Run(Recipe recipe, RunOptions options) {
        this.recipe = recipe;
        this.options = options;
    }

    public LoadSummary execute(List<String> arguments, Path lake) throws IOException {
        MemberRouter router = new MemberRouter(recipe);
        Tally tally = new Tally(recipe, options.listener());
        InputFinder.Found found = InputFinder.find(arguments, router, lake);
        tally.unmatched.addAll(found.unmatched());
        found.unreadable()
                .forEach((path, why) -> tally.report(new InputReport(path, InputReport.Outcome.FAILED, Map.of(), why)));
        if (found.inputs().isEmpty()) return tally.summary();
        // The workers close first: none may still be writing when the lake clears its staging folder.
        try (LakeWriter writer = LakeWriter.open(lake, options.listener()::waiting);
                Workers workers = new Workers(options.threads())) {
            RecipeWriter target = new RecipeWriter(writer, recipe);
            refuseMixedMeanings(target, found.inputs());
            RunContext context = new RunContext(recipe, router, options.memory(), workers, writer.staging());
            new Coordinator(context, options, target, tally).load(found.inputs());
        }
        return tally.summary();
    }

    /// After a change of recipe that alters what values mean, every input loaded before must be redone or unloaded.
    private void refuseMixedMeanings(RecipeWriter target, List<Input> inputs) {
        if (target.conflict() == null) return;
        String change =
                "The recipe " + recipe.name() + " no longer fits the rows in the lake: " + target.conflict() + ". ";
        if (!options.reload())
            throw new UsageException(change + "Add --reload to load the inputs again, or use another lake.");
        Set<Integer> named = new HashSet<>();
        for (Input input : inputs) {
            Ledger.Sighting sighting = target.ledger().sightingAt(input.location());
            if (sighting != null && !sighting.superseded()) named.add(sighting.inputId());
        }
        List<Ledger.Entry> left = target.ledger().entries().stream()
                .filter(entry -> entry.outdated() && !named.contains(entry.id()))
                .toList();
        if (left.isEmpty()) return;
        throw new UsageException(change
                + "With --reload, name every input where it was last seen; first unload any that has moved or is gone. Not named: "
                + left.getFirst().name() + (left.size() > 1 ? " and " + (left.size() - 1) + " more." : "."));
    }
}
