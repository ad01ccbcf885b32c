package dev.wayload.internal.elasticsearch;

import dev.wayload.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/// Runs bulk requests beside the threads that write them, a bounded number at once. After one fails, none starts.
final class BulkQueue implements Closeable {
    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("wayload-bulk-", 0).factory());
    private final Semaphore free;
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    /// Bulks outlive collections, so new ones would cost as much in copying as writing them does.
    private final Queue<Bulk> spare = new ConcurrentLinkedQueue<>();

    private final int bulkBytes;

    interface Job {
        void send(Bulk bulk) throws IOException;
    }

    BulkQueue(int concurrency, int bulkBytes) {
        free = new Semaphore(concurrency, true);
        this.bulkBytes = bulkBytes;
    }

    /// The jobs of one upload.
    final class Group {
        private final Semaphore ended = new Semaphore(0);
        private int started;

        Bulk emptyBulk() {
            Bulk bulk = spare.poll();
            return bulk != null ? bulk : new Bulk(bulkBytes);
        }

        /// A little early, so that the last row seldom makes a bulk grow.
        boolean isFull(Bulk bulk) {
            return bulk.lines().size() >= bulkBytes - bulkBytes / 32;
        }

        /// Takes the bulk over. Waits for room, which holds the writer back to the server's pace.
        void start(Bulk bulk, Job job) throws IOException {
            Workers.interruptibly(free::acquire);
            started++;
            threads.execute(() -> {
                try {
                    if (failure.get() == null) job.send(bulk);
                    if (bulk.lines().size() <= bulkBytes && bulk.tryClear()) spare.add(bulk);
                } catch (IOException | RuntimeException | Error e) {
                    failure.compareAndSet(null, e);
                } finally {
                    free.release();
                    ended.release();
                }
            });
            throwFailure();
        }

        void await() throws IOException {
            Workers.interruptibly(() -> ended.acquire(started));
            started = 0;
            throwFailure();
        }
    }

    private void throwFailure() throws IOException {
        switch (failure.get()) {
            case null -> {}
            case IOException e -> throw e;
            case RuntimeException e -> throw e;
            case Throwable e -> throw (Error) e;
        }
    }

    /// Returns when no job is left that could still open a gate or send a request.
    @Override
    public void close() {
        threads.shutdownNow();
        threads.close();
    }
}
