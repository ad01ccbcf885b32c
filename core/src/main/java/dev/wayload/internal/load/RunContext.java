package dev.wayload.internal.load;

import dev.wayload.Counts;
import dev.wayload.internal.input.MemberRouter;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.work.Workers;
import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;

/// What all inputs of a run share.
final class RunContext {
    final Recipe recipe;
    final MemberRouter router;
    final MemoryPlan memory;
    final Workers workers;
    final Path spillFolder;
    final LongAdder bytesRead = new LongAdder();
    final LongAdder records = new LongAdder();

    private final Queue<byte[]> buffers = new ConcurrentLinkedQueue<>();
    private final Queue<ChunkDecoder> decoders = new ConcurrentLinkedQueue<>();

    RunContext(Recipe recipe, MemberRouter router, MemoryPlan memory, Workers workers, Path spillFolder) {
        this.recipe = recipe;
        this.router = router;
        this.memory = memory;
        this.workers = workers;
        this.spillFolder = spillFolder;
    }

    /// A chunk with room for at least `bytes`.
    Chunk newChunk(int bytes) {
        byte[] buffer = bytes <= memory.chunkBytes() ? buffers.poll() : null;
        return new Chunk(buffer != null ? buffer : new byte[Math.max(bytes, memory.chunkBytes())]);
    }

    void recycle(Chunk chunk) {
        if (chunk.bytes.length == memory.chunkBytes()) buffers.add(chunk.bytes);
    }

    /// Decodes and recycles a chunk.
    ChunkDecoder.Decoded decode(Chunk chunk, String input) {
        ChunkDecoder decoder = decoders.poll();
        if (decoder == null) decoder = new ChunkDecoder(recipe);
        ChunkDecoder.Decoded decoded = decoder.decode(chunk, input);
        decoders.add(decoder);
        recycle(chunk);
        records.add(Counts.sum(decoded.counts()).read());
        return decoded;
    }
}
