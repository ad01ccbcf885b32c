package dev.wayload.internal.elasticsearch;

import dev.wayload.internal.recipe.ElasticsearchOptions;
import dev.wayload.internal.server.Address;
import dev.wayload.internal.work.MemoryPlan;
import java.util.List;

/// The address's own options.
///
/// @param shards 0 for the recipe's
/// @param replicas -1 for the server's default
/// @param mergedSegments 0 for no force merge
/// @param concurrency how many bulks may be under way at once
record Tuning(int shards, int replicas, int mergedSegments, int bulkBytes, int concurrency) {
    static final List<String> OPTIONS =
            List.of("api_key_file", "shards", "replicas", "force_merge", "bulk_kb", "concurrency");

    static Tuning of(Address address) {
        return new Tuning(
                address.number("shards", 0, 1, ElasticsearchOptions.MAX_SHARDS),
                address.number("replicas", -1, 0, 100),
                address.number("force_merge", 0, 1, 1000),
                address.number("bulk_kb", 4096, 1, 90 * 1024) * 1024,
                address.number("concurrency", 4, 1, 256));
    }

    /// Each lane fills a bulk while others are under way. Together they take no more than a bundle, which is half of
    /// what the plan leaves spare.
    int bulkBytesWithin(MemoryPlan memory) {
        return (int) Math.min(bulkBytes, memory.bundleBytes() / (concurrency + memory.lanes()));
    }
}
