package dev.wayload.internal.tune;

import dev.wayload.Tune;
import dev.wayload.Tuning;
import dev.wayload.internal.work.MemoryPlan;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// How to search; see [Tune].
///
/// @param memory all of it, in one lane
public record TuneOptions(
        int sampleRows,
        Tune.Goal goal,
        @Nullable String key,
        double areaKm,
        int maxLevel,
        Tuning.Pricing pricing,
        MemoryPlan memory,
        int threads,
        Consumer<String> progress) {
    /// Less than this is within what a sample can tell, and not worth an edit.
    private static final double MIN_GAIN = 0.02;

    static boolean gains(double size, double present) {
        return size < present * (1 - MIN_GAIN);
    }
}
