package dev.wayload.internal.load;

import dev.wayload.Load;
import dev.wayload.LoadListener;
import dev.wayload.internal.work.MemoryPlan;

/// How a run is to go about its work; see [Load].

public record RunOptions(
        MemoryPlan memory,
        int threads,
        boolean reload,
        Load.Doubt doubt,
        double maxRejectedPercent,
        LoadListener listener) {}
