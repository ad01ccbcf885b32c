package dev.wayload.internal.work;

import dev.wayload.UsageException;

/// Splits a run's memory between the inputs that are open at once.
///
/// @param lanes how many inputs may be between first read and commit
/// @param laneBytes what one of them may need for holding and sorting rows before it spills
/// @param bundleBytes the same for the small inputs that wait to share files
/// @param recordBytes the largest record, or document that cannot be split, that is read
public record MemoryPlan(int lanes, long laneBytes, long bundleBytes, int recordBytes) {
    private static final long MIB = 1 << 20;

    public static final long DEFAULT_BYTES = 1280 * MIB;
    public static final long MIN_BYTES = 192 * MIB;

    /// What the JVM and the native libraries need beside the heap. The launcher sizes the heap by the same figure.
    private static final long OUTSIDE_HEAP_BYTES = 112 * MIB;

    /// More open inputs than this allows would each spill, which costs more than their parallelism gains.
    private static final long GOOD_LANE_BYTES = 320 * MIB;

    /// What the rows of a compressed table usually take in memory.
    private static final int ROW_BYTES_PER_STORED_BYTE = 5;
    /// Keeps every count of rows, cells and bytes within an `int`.
    private static final long MAX_LANE_BYTES = 2000 * MIB;

    /// The bytes of input that are decoded at a time. Repeated records are only recognised within so many.
    public int chunkBytes() {
        return Math.clamp(laneBytes / 32, 1 << 16, 4 << 20);
    }

    /// The same where a table has a key. Making a row's entry takes many times the bytes of a short record.
    public int keyedChunkBytes() {
        return Math.clamp(laneBytes / 128, 1 << 16, chunkBytes());
    }

    /// How many chunks of one input may be waiting for, or with, other cores.
    public int chunksInFlight() {
        return 4;
    }

    /// What is left of a lane for rows.
    public long sortBytes() {
        return Math.max(laneBytes / 2, laneBytes - (chunksInFlight() + 2L) * chunkBytes());
    }

    /// What the entries of one keyed table's rows may take before they spill.
    public long claimBytes() {
        return sortBytes() / 8;
    }

    /// The most that one lookup may take.
    public long lookupBytes() {
        return lanes * laneBytes / 4;
    }

    /// The same memory in no more lanes than these inputs can use. A large input spreads over the cores by itself, and
    /// is better served by room that spares it a spill.
    ///
    /// @param largestBytes the size of the largest as it is stored
    public MemoryPlan forInputs(int count, long largestBytes) {
        // Beside a large input, small ones gain little by waiting for each other.
        long bundle = largestBytes > laneBytes ? bundleBytes / 8 : bundleBytes;
        long all = lanes * laneBytes + bundleBytes - bundle;
        int fewer = Math.clamp(all / (ROW_BYTES_PER_STORED_BYTE * largestBytes + 1), 1, Math.min(lanes, count));
        return new MemoryPlan(fewer, Math.min(all / fewer, MAX_LANE_BYTES), bundle, recordBytes);
    }

    public static void requireEnough(long processBytes) {
        if (processBytes < MIN_BYTES)
            throw new UsageException("A run needs at least 192 MiB of memory, as in --memory 192m.");
    }

    public static MemoryPlan of(long processBytes, int cores) {
        long heap =
                Math.min(processBytes - OUTSIDE_HEAP_BYTES, Runtime.getRuntime().maxMemory());
        long bundle = Math.min(heap / 16, 64 * MIB);
        long rows = heap * 7 / 8 - bundle - 32 * MIB; // the rest is for the program, and room for the collector
        int lanes = Math.clamp(rows / GOOD_LANE_BYTES, 1, cores);
        long lane = Math.clamp(rows / lanes, 8 * MIB, MAX_LANE_BYTES);
        return new MemoryPlan(lanes, lane, bundle, Math.clamp(lane / 6, 4 << 20, 64 << 20));
    }
}
