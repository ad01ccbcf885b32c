package dev.wayload;

import dev.wayload.internal.load.Previewer;
import dev.wayload.internal.load.Run;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.RecipeParser;
import dev.wayload.internal.store.RunOptions;
import dev.wayload.internal.work.Failures;
import dev.wayload.internal.work.MemoryPlan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// A run, described step by step. It loads what is new or changed, so running it again resumes it.
public final class Load {
    /// What to do with a delivery that may or may not take the place of an earlier one.
    public enum Doubt {
        /// Fail that input, and say why.
        STOP,
        /// Load it and remove the earlier one.
        REPLACE,
        /// Load it and keep the earlier one.
        APPEND
    }

    private static final int MAX_PREVIEW_ROWS = 100_000;

    private final String recipe;
    private final List<String> inputs = new ArrayList<>();
    private final Map<String, String> settings = new LinkedHashMap<>();
    private String target = "";
    private long memoryBytes = MemoryPlan.DEFAULT_BYTES;
    private int threads = Runtime.getRuntime().availableProcessors();
    private boolean reload;
    private boolean adopt;
    private Doubt doubt = Doubt.STOP;
    private double maxRejectedPercent = 50;
    private LoadListener listener = new LoadListener() {};

    Load(String recipe) {
        this.recipe = recipe;
    }

    /// Adds files, folders or globs.
    public Load from(String... paths) {
        inputs.addAll(List.of(paths));
        return this;
    }

    /// The lake's folder, which is created if need be.
    public Load to(String folderOrAddress) {
        target = folderOrAddress;
        return this;
    }

    /// Gives one of the recipe's `settings` a value. The target remembers it for later runs.
    public Load set(String setting, String value) {
        settings.put(setting, value);
        return this;
    }

    /// The memory that a process which does nothing else should need; 1,280 MiB unless set. Less is used where the
    /// heap is smaller.
    public Load memory(long bytes) {
        MemoryPlan.requireEnough(bytes);
        memoryBytes = bytes;
        return this;
    }

    /// One for each core unless set.
    public Load threads(int count) {
        if (count < 1 || count > 1024) throw new UsageException("A run has from 1 to 1024 threads.");
        threads = count;
        return this;
    }

    /// Whether to load the inputs again even if the target has them, as a changed recipe may call for.
    public Load reload(boolean again) {
        reload = again;
        return this;
    }

    public Load inDoubt(Doubt choice) {
        doubt = choice;
        return this;
    }

    /// Whether rows that a ClickHouse table already has in an input's partitions count as that input's, which is then
    /// recorded and not loaded.
    public Load adopt(boolean existingRows) {
        adopt = existingRows;
        return this;
    }

    /// An input with a greater share of rejects fails; 50 unless set.
    public Load maxRejected(double percent) {
        if (!(percent >= 0 && percent <= 100))
            throw new UsageException("The share of rejects is a percentage from 0 to 100.");
        maxRejectedPercent = percent;
        return this;
    }

    public Load listener(LoadListener follower) {
        listener = follower;
        return this;
    }

    /// Loads the inputs. One that fails is reported in the summary and does not stop the others. Interrupting the
    /// thread ends the run with what it has committed.
    ///
    /// @throws UsageException if the recipe, an input's name or the target will not do
    /// @throws WayloadException if the target fails or the run is interrupted
    public LoadSummary run() {
        if (inputs.isEmpty() || target.isEmpty())
            throw new UsageException("A run needs at least one input and a target.");
        RecipeParser parser = Wayload.parseRecipe(recipe);
        RunOptions options = new RunOptions(
                MemoryPlan.of(memoryBytes, threads), threads, reload, doubt, adopt, maxRejectedPercent, listener);
        return new Target(target).using("write to", store -> {
            Recipe resolved = parser.resolve(store.rememberedSettings(parser.name()), settings);
            return new Run(resolved, options).execute(List.copyOf(inputs), store);
        });
    }

    /// What a run would create on a server, in the server's own language. The server is not asked.
    public List<String> definitions() {
        Recipe resolved = Wayload.parseRecipe(recipe).resolve(Map.of(), settings);
        return new Target(target).using("read", store -> store.definitions(resolved));
    }

    /// Starts to describe a search for the layout that stores these inputs best. It needs no target.
    public Tune tune() {
        if (inputs.isEmpty()) throw new UsageException("Tuning needs at least one input.");
        return new Tune(
                Wayload.parseRecipe(recipe), List.copyOf(inputs), new LinkedHashMap<>(settings), memoryBytes, threads);
    }

    /// Reads the first records of the inputs as [#run] would, and writes nothing. It needs no target.
    ///
    /// @param rows the most to return for each table
    /// @throws UsageException if the recipe or an input's name will not do
    public Preview preview(int rows) {
        if (inputs.isEmpty()) throw new UsageException("A preview needs at least one input.");
        if (rows < 0 || rows > MAX_PREVIEW_ROWS) throw new UsageException("A preview has from 0 to 100,000 rows.");
        Recipe resolved = Wayload.parseRecipe(recipe).resolve(Map.of(), settings);
        return Failures.explained(
                "write to",
                Path.of(System.getProperty("java.io.tmpdir")),
                () -> Previewer.preview(resolved, List.copyOf(inputs), rows, MemoryPlan.of(memoryBytes, 1)));
    }
}
