package dev.wayload.internal.load;

import dev.wayload.Counts;
import dev.wayload.KeyGap;
import dev.wayload.TargetStatus;
import dev.wayload.UsageException;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.input.InputFinder;
import dev.wayload.internal.key.KeyIndex;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.store.Store;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.work.TemporaryFolder;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/// `verify --against`: reads inputs as a run would, and lists the keys for which a run would change the target. What
/// the target has is read from its tables, and neither from its ledger nor from a kept index.
public final class KeyAudit {
    private final RunContext run;
    private final List<String> problems;
    private final Map<Integer, GapFinder> finders = new TreeMap<>();

    private KeyAudit(RunContext run, List<String> problems) {
        this.run = run;
        this.problems = problems;
    }

    /// Returns a sentence for each thing that is wrong.
    public static List<String> check(Store store, List<String> arguments, Consumer<KeyGap> gaps) throws IOException {
        List<Recipe> keyed = store.history().newest().values().stream()
                .filter(Recipe::hasKeys)
                .toList();
        if (keyed.isEmpty())
            throw new UsageException("--against compares keys, and no table of " + store.name() + " has a key.");
        List<TargetStatus.LoadedInput> loaded = store.status().inputs();
        int threads = Runtime.getRuntime().availableProcessors();
        MemoryPlan memory = MemoryPlan.of(MemoryPlan.DEFAULT_BYTES, threads);
        List<String> problems = new ArrayList<>();
        boolean matched = false;
        for (Recipe recipe : keyed) {
            Set<Integer> inputs = new HashSet<>();
            for (TargetStatus.LoadedInput input : loaded)
                if (input.recipe().equals(recipe.name()) && !input.outdated()) inputs.add(input.id());
            try (TemporaryFolder scratch = new TemporaryFolder();
                    SqlEngine engine = new SqlEngine();
                    Workers workers = new Workers(threads)) {
                RunContext run = new RunContext(Plan.of(recipe, engine, memory), memory, workers, scratch.path());
                matched |= new KeyAudit(run, problems).check(store, inputs, arguments, gaps);
            }
        }
        if (!matched) problems.add("No file among these inputs fills a table with a key.");
        return problems;
    }

    /// Tells whether any file was for this recipe.
    private boolean check(Store store, Set<Integer> loaded, List<String> arguments, Consumer<KeyGap> gaps)
            throws IOException {
        InputFinder.Found found = InputFinder.find(arguments, run.router, run.spillFolder);
        found.unreadable().forEach((path, why) -> problems.add(path + ": " + why));
        if (found.inputs().isEmpty()) return false;
        try {
            for (int place = 0; place < run.recipe.tables().size(); place++) {
                TableRecipe table = run.recipe.tables().get(place);
                if (table.key() == null) continue;
                KeyIndex index = KeyIndex.scan(table, loaded, store, run.spillFolder, run.memory.claimBytes());
                finders.put(place, new GapFinder(table, index, run));
                run.plan.steps().get(place).dropWhatIsIn(index);
            }
            boolean matched = false;
            for (int number = 0; number < found.inputs().size(); number++)
                matched |= read(found.inputs().get(number), number);
            List<String> names = found.inputs().stream().map(Input::location).toList();
            for (GapFinder finder : finders.values()) problems.addAll(finder.report(names, gaps));
            return matched;
        } finally {
            for (GapFinder finder : finders.values()) finder.close();
        }
    }

    private boolean read(Input input, int number) throws IOException {
        try (DecodedInput decoded =
                run.workers.startJob(new InputLoader(run, input)::load).await()) {
            if (decoded.damage != null) {
                problems.add(input.location() + " cannot be compared. " + decoded.damage);
                return true;
            }
            Counts all = Counts.sum(decoded.counts.values());
            if (all.rejected() > all.read() / 2)
                problems.add("Most records of " + input.location() + " cannot be compared. " + decoded.firstReject);
            for (Map.Entry<Integer, GapFinder> finder : finders.entrySet())
                decoded.rows(finder.getKey(), number, Integer.MAX_VALUE).into(finder.getValue()::add);
            return !decoded.matchedNothing();
        }
    }
}
