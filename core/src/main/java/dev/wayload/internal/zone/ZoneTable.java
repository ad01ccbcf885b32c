package dev.wayload.internal.zone;

import dev.wayload.LoadSummary;
import java.util.List;

/// The zones of one step.
public final class ZoneTable {
    public LoadSummary.Zones summary(long misses) {
        return new LoadSummary.Zones("", 0, List.of(), misses);
    }
}
