package dev.wayload;

import dev.wayload.internal.lake.LakeStore;
import dev.wayload.internal.work.Failures;
import dev.wayload.internal.work.MemoryPlan;
import java.nio.file.Path;
import java.util.List;

/// Writes a lake's files anew, with the same rows. Each partition is a commit of its own, so a call that is cut short
/// loses nothing, and the same call resumes it.
///
/// ```java
/// lake.rewrite().pack("pings");
/// ```
public final class Rewrite {
    private final LakeStore lake;
    private long memoryBytes = MemoryPlan.DEFAULT_BYTES;
    private LoadListener listener = new LoadListener() {};

    Rewrite(Path folder) {
        lake = new LakeStore(folder);
    }

    /// As [Load#memory].
    public Rewrite memory(long bytes) {
        MemoryPlan.requireEnough(bytes);
        memoryBytes = bytes;
        return this;
    }

    /// It is told if another command has to be waited for.
    public Rewrite listener(LoadListener follower) {
        listener = follower;
        return this;
    }

    /// Merges the files of each partition of each table into few sorted ones.
    public List<Compaction> compact() {
        return Failures.explained("write to", lake.name(), () -> lake.compact(memoryBytes, listener));
    }

    /// Stores a table of traces in the fewest bytes, without loss. Only Wayload can then read it.
    ///
    /// @throws UsageException if there is no such table, or it has no roles
    public List<Compaction> pack(String table) {
        return setPacked(table, true);
    }

    /// Turns a packed table into plain Parquet again.
    public List<Compaction> unpack(String table) {
        return setPacked(table, false);
    }

    private List<Compaction> setPacked(String table, boolean packed) {
        return Failures.explained("write to", lake.name(), () -> lake.setPacked(table, packed, memoryBytes, listener));
    }
}
