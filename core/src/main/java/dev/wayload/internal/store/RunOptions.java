package dev.wayload.internal.store;

import dev.wayload.Counts;
import dev.wayload.Load;
import dev.wayload.LoadListener;
import dev.wayload.internal.work.MemoryPlan;

/// How a run is to go about its work; see [Load].

public record RunOptions(
        MemoryPlan memory,
        int threads,
        boolean reload,
        Load.Doubt doubt,
        boolean adopt,
        double maxRejectedPercent,
        LoadListener listener) {
    public boolean rejectsTooMany(Counts ofInput) {
        return ofInput.rejected() * 100.0 > ofInput.read() * maxRejectedPercent;
    }
}
