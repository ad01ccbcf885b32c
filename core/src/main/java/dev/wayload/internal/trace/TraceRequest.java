package dev.wayload.internal.trace;

import dev.wayload.Traces;
import dev.wayload.internal.geo.Region;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/// Which traces are wanted, as the user put it. [dev.wayload.Traces] explains each part.
public record TraceRequest(
        @Nullable String table,
        @Nullable Vehicle vehicle,
        @Nullable String from,
        @Nullable String until,
        @Nullable Region region,
        Duration minDuration,
        long minPings) {
    public record Vehicle(String id, Traces.IdKind kind) {}

    boolean hasLeastSize() {
        return minDuration.isPositive() || minPings > 1;
    }

    /// The SQL that holds for a trace that lasts long enough.
    String lasts(String firstAt, String lastAt) {
        if (minDuration.isZero()) return "true";
        return "epoch_us(" + lastAt + ") - epoch_us(" + firstAt + ") >= " + TimeUnit.MICROSECONDS.convert(minDuration);
    }
}
