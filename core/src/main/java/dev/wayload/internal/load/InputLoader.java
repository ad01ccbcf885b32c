package dev.wayload.internal.load;

import dev.wayload.Counts;
import dev.wayload.internal.input.DamagedInputException;
import dev.wayload.internal.input.Input;
import dev.wayload.internal.input.InputWalker;
import dev.wayload.internal.ledger.ContentsBuilder;
import dev.wayload.internal.step.InputMemory;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;

/// Reads one input into sorters. It changes nothing in the target: what becomes of the rows is the run's to decide.
final class InputLoader implements ChunkFiller.Sink {
    private final RunContext run;
    private final Input input;
    private final ContentsBuilder contents;
    private final InputMemory memory;
    private final DecodedInput result;
    /// Chunks that were offered to other workers, in the input's order.
    private final Deque<Workers.Task<ChunkDecoder.Decoded>> decoding = new ArrayDeque<>();
    private long wantedRecords = Long.MAX_VALUE;

    /// Ends the walk through an input of which enough has been read.
    private static final class Cancelled extends InterruptedIOException {}

    InputLoader(RunContext run, Input input) {
        this.run = run;
        this.input = input;
        contents = new ContentsBuilder(run.recipe, run.router);
        memory = new InputMemory(run.recipe, run.spillFolder, run.memory.sortBytes() / 4);
        result = new DecodedInput(run, input);
    }

    DecodedInput load() throws IOException {
        try (memory) {
            try {
                ChunkFiller filler = new ChunkFiller(run, contents, result.unmatched, this);
                new InputWalker(run.router, filler, run.bytesRead::add).walk(input);
                filler.finish();
                awaitAll();
                result.finishShares();
                result.contents = contents.finish();
            } catch (DamagedInputException e) {
                result.damage = e.getMessage();
                abandonChunks();
                result.close();
            } catch (Cancelled _) {
                abandonChunks();
            }
        } catch (IOException | RuntimeException e) {
            result.close();
            throw e;
        }
        return result;
    }

    /// Stops with the chunk that brings it to so many records. It reads no further than it has decoded, so the rows
    /// and the count of bytes are the same whatever the threads.
    DecodedInput loadTop(long records) throws IOException {
        wantedRecords = records;
        return load();
    }

    @Override
    public void accept(Chunk chunk) throws IOException {
        InputMemory.Turn turn = memory.nextTurn();
        asTarget(() -> {
            if (chunk.isForOthers() && wantedRecords == Long.MAX_VALUE) {
                decoding.add(run.workers.offerPiece(() -> run.decode(chunk, input.location(), turn)));
                collect(chunk.bytes.length > run.chunkBytes ? 0 : run.memory.chunksInFlight());
            } else {
                collect(0);
                take(run.decode(chunk, input.location(), turn));
            }
            return true;
        });
        if (wantedRecords < Long.MAX_VALUE && Counts.sum(result.counts.values()).read() >= wantedRecords)
            throw new Cancelled();
    }

    @Override
    public void awaitAll() throws IOException {
        asTarget(() -> {
            collect(0);
            return true;
        });
    }

    /// Any failure but damage is the target's, and must not pass for the input's.
    private static void asTarget(Workers.Work<Boolean> work) throws DamagedInputException {
        try {
            work.call();
        } catch (DamagedInputException e) {
            throw e;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /// Takes in finished chunks, and helps with or waits for the others until at most `open` are left.
    private void collect(int open) throws IOException {
        while (!decoding.isEmpty()
                && (decoding.size() > open || decoding.getFirst().isDone())) {
            if (decoding.getFirst().isDone() || !helpDecode())
                take(decoding.removeFirst().await());
        }
    }

    private void take(ChunkDecoder.Decoded decoded) throws IOException {
        result.add(decoded, contents.retainedBytes() + memory.retainedBytes());
    }

    private boolean helpDecode() {
        for (Workers.Task<ChunkDecoder.Decoded> task : decoding) if (task.runIfWaiting()) return true;
        return false;
    }

    private void abandonChunks() throws IOException {
        while (!decoding.isEmpty()) {
            Workers.Task<ChunkDecoder.Decoded> task = decoding.removeFirst();
            try {
                task.runIfWaiting();
                task.await();
            } catch (DamagedInputException _) {
                // The first damage is the one to report.
            }
        }
    }
}
