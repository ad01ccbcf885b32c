package dev.wayload.internal.load;

import dev.wayload.internal.input.DamagedInputException;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.input.InputWalker;
import dev.wayload.internal.ledger.ContentsBuilder;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;

/// Reads one input into sorters. It changes nothing in the target: what becomes of the rows is the run's to decide.
final class InputLoader {
    private final RunContext run;
    private final Input input;
    private final ContentsBuilder contents;
    private final DecodedInput result;
    /// Chunks that were offered to other workers, in the input's order.
    private final Deque<Workers.Task<ChunkDecoder.Decoded>> decoding = new ArrayDeque<>();

    InputLoader(RunContext run, Input input) {
        this.run = run;
        this.input = input;
        contents = new ContentsBuilder(run.recipe, run.router);
        result = new DecodedInput(run, input);
    }

    DecodedInput load() throws IOException {
        try {
            ChunkFiller filler = new ChunkFiller(run, contents, result.unmatched, this::decode);
            new InputWalker(run.router, filler, run.bytesRead::add).walk(input);
            filler.finish();
            collect(0);
            result.contents = contents.finish();
        } catch (DamagedInputException e) {
            collect(0);
            result.damage = e.getMessage();
        } finally {
            if (result.contents == null) result.close();
        }
        return result;
    }

    private void decode(Chunk chunk) {
        try {
            if (chunk.isForOthers()) {
                decoding.add(run.workers.offerPiece(() -> run.decode(chunk, input.location())));
                collect(chunk.bytes.length > run.chunkBytes ? 0 : run.memory.chunksInFlight());
            } else {
                collect(0);
                result.add(run.decode(chunk, input.location()), contents.retainedBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e); // the target's failure, which must not pass for the input's
        }
    }

    /// Takes in finished chunks, and helps with or waits for the others until at most `open` are left.
    private void collect(int open) throws IOException {
        while (!decoding.isEmpty()
                && (decoding.size() > open || decoding.getFirst().isDone())) {
            if (decoding.getFirst().isDone() || !helpDecode())
                result.add(decoding.removeFirst().await(), contents.retainedBytes());
        }
    }

    private boolean helpDecode() {
        for (Workers.Task<ChunkDecoder.Decoded> task : decoding) if (task.runIfWaiting()) return true;
        return false;
    }
}
