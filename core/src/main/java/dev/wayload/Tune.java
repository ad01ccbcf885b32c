package dev.wayload;

import dev.wayload.internal.batch.PageStyle;
import dev.wayload.internal.recipe.RecipeParser;
import dev.wayload.internal.tune.CodecServer;
import dev.wayload.internal.tune.TuneOptions;
import dev.wayload.internal.tune.Tuner;
import dev.wayload.internal.work.Failures;
import dev.wayload.internal.work.MemoryPlan;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// A search for the layout that stores a load's rows best. It changes no target, and no value of the inputs.
///
/// ```java
/// Tuning tuning = Wayload.load("gps-pings").from("pings").tune().run();
/// Files.writeString(Path.of("tuned.yaml"), tuning.recipe());
/// ```
public final class Tune {
    /// Which sort orders may win. The smallest of them does.
    public enum Goal {
        /// Those under which no query reads much more than it does now.
        KEEP,
        /// All.
        SIZE,
        /// Those under which a query by area reads nearly the least.
        AREA,
        /// Those under which a query by key reads nearly the least.
        KEY
    }

    private final RecipeParser recipe;
    private final List<String> inputs;
    private final Map<String, String> settings;
    private final long memoryBytes;
    private final int threads;
    private int sampleRows = 1_000_000;
    private Goal goal = Goal.KEEP;
    private @Nullable String key;
    private double areaKm = 10;
    private int maxLevel = 11;
    private @Nullable String clickHouse;
    private Tuning.Pricing pricing = new Tuning.Pricing(0, Tuning.Pricing.S3_STANDARD, 1);
    private Consumer<String> progress = _ -> {};

    Tune(RecipeParser recipe, List<String> inputs, Map<String, String> settings, long memoryBytes, int threads) {
        this.recipe = recipe;
        this.inputs = inputs;
        this.settings = settings;
        this.memoryBytes = memoryBytes;
        this.threads = threads;
    }

    /// The most rows of a table that candidates are tried on; a million unless set. Sizes are predicted from about 16
    /// times as many.
    public Tune sample(int rows) {
        if (rows < 1000 || rows > 50_000_000) throw new UsageException("A sample has from 1,000 to 50,000,000 rows.");
        sampleRows = rows;
        return this;
    }

    public Tune goal(Goal choice) {
        goal = choice;
        return this;
    }

    /// The column that a query by key asks for one value of. Unless set, a table's role `id`, or else its first sort
    /// column.
    public Tune key(String column) {
        key = column;
        return this;
    }

    /// The side of the square that a query by area asks for; 10 km unless set.
    public Tune area(double kilometres) {
        if (!(kilometres > 0 && kilometres <= 20_000))
            throw new UsageException("An area's side is more than 0 and at most 20,000 km.");
        areaKm = kilometres;
        return this;
    }

    /// The highest zstd level to try; 11 unless set.
    public Tune maxLevel(int level) {
        if (level < 1 || level > PageStyle.Codec.ZSTD.maxLevel)
            throw new UsageException("zstd has levels from 1 to 22.");
        maxLevel = level;
        return this;
    }

    /// Also tries ClickHouse's codecs, in a scratch table of the database at this address, as [Load#to] takes it.
    public Tune clickHouse(String address) {
        clickHouse = address;
        return this;
    }

    public Tune pricing(Tuning.Pricing prices) {
        pricing = prices;
        return this;
    }

    /// Is told in a few words what the search turns to next.
    public Tune progress(Consumer<String> follower) {
        progress = follower;
        return this;
    }

    /// Measures the candidates, and returns the improved recipe with its figures.
    ///
    /// @throws UsageException if the recipe, an option or the inputs will not do
    /// @throws WayloadException if the server fails or the search is interrupted
    public Tuning run() {
        TuneOptions options = new TuneOptions(
                sampleRows, goal, key, areaKm, maxLevel, pricing, MemoryPlan.of(memoryBytes, 1), threads, progress);
        try (CodecServer server = clickHouse == null ? null : CodecServer.at(clickHouse)) {
            return Tuner.tune(recipe, settings, inputs, options, server);
        } catch (IOException | UncheckedIOException e) {
            throw new WayloadException(
                    Thread.currentThread().isInterrupted()
                            ? "Interrupted."
                            : "Cannot write trial files to " + System.getProperty("java.io.tmpdir") + ": "
                                    + Failures.reason(e) + ". Make room there, or use a smaller sample.",
                    e);
        }
    }
}
