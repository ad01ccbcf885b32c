package dev.wayload.internal.load;

import dev.wayload.internal.input.MemberRouter;
import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.TableRecipe;
import dev.wayload.internal.step.InputMemory;
import dev.wayload.internal.work.MemoryPlan;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.LongAdder;

/// What all inputs of a run share.
final class RunContext {
    private static final int USUAL_COLUMNS = 32;

    /// What [#chunkBytes] is for a table of few columns.
    final int narrowChunkBytes;

    final int chunkBytes;
    final Plan plan;
    final Recipe recipe;
    final MemberRouter router;
    final MemoryPlan memory;
    final Workers workers;
    final Path spillFolder;
    final LongAdder bytesRead = new LongAdder();
    final LongAdder records = new LongAdder();

    private final Deque<byte[]> buffers = new ConcurrentLinkedDeque<>();
    private final Deque<ChunkDecoder> decoders = new ConcurrentLinkedDeque<>();

    RunContext(Plan plan, MemoryPlan memory, Workers workers, Path spillFolder) {
        this.plan = plan;
        recipe = plan.recipe();
        router = new MemberRouter(recipe);
        this.memory = memory;
        this.workers = workers;
        this.spillFolder = spillFolder;
        narrowChunkBytes = recipe.hasKeys() ? memory.keyedChunkBytes() : memory.chunkBytes();
        int columns = 0;
        for (TableRecipe table : recipe.tables())
            columns = Math.max(columns, table.columns().size());
        // Every record takes a cell in every column, however few fields it has.
        chunkBytes = narrowChunkBytes / Math.ceilDiv(columns, USUAL_COLUMNS);
    }

    /// A chunk with room for at least `bytes`.
    Chunk newChunk(int bytes) {
        byte[] buffer = bytes <= chunkBytes ? buffers.poll() : null;
        ChunkDecoder decoder = decoders.poll();
        return new Chunk(
                buffer != null ? buffer : new byte[Math.max(bytes, chunkBytes)],
                decoder != null ? decoder : new ChunkDecoder(plan),
                workers.hasSpare());
    }

    void recycle(Chunk chunk) {
        if (chunk.bytes.length != chunkBytes) return; // and the decoder has grown with it
        buffers.push(chunk.bytes);
        decoders.push(chunk.decoder());
    }

    /// Decodes what is left of a chunk, and recycles it.
    ChunkDecoder.Decoded decode(Chunk chunk, String input, InputMemory.Turn turn) throws IOException {
        ChunkDecoder.Decoded decoded = chunk.decode(input, turn);
        recycle(chunk);
        for (TableDecoder.Decoded table : decoded.tables())
            records.add(table.counts().read());
        return decoded;
    }
}
