package dev.wayload.internal.work;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/// One thread per core, shared by jobs (reading an input, writing its rows) and by the pieces that jobs split off.
///
/// A piece runs on an idle worker if there is one, and otherwise on the thread that needs its result. So two inputs
/// on two cores never hand work over, and one input alone still uses both.
public final class Workers implements AutoCloseable {
    /// Work that may fail on I/O.
    public interface Work<T> {
        T call() throws IOException;
    }

    public interface Wait {
        void run() throws InterruptedException;
    }

    public interface IndexedWork {
        void run(int index) throws IOException;
    }

    private final PriorityBlockingQueue<Task<?>> queue = new PriorityBlockingQueue<>();
    private final AtomicLong sequence = new AtomicLong();
    private final AtomicInteger openJobs = new AtomicInteger();
    private final Semaphore endedJobs = new Semaphore(0);
    private final List<Thread> threads = new ArrayList<>();
    private volatile boolean closed;

    public Workers(int count) {
        for (int i = 0; i < count; i++) {
            threads.add(Thread.ofPlatform().daemon().name("wayload-", i).start(this::serve));
        }
    }

    public int count() {
        return threads.size();
    }

    /// Whether some worker has no job of its own, and so could take a piece.
    public boolean hasSpare() {
        return openJobs.get() < threads.size();
    }

    public <T> Task<T> startJob(Work<T> work) {
        openJobs.incrementAndGet();
        return enqueue(false, work);
    }

    /// Offers a piece to idle workers. Pieces go before jobs, so that begun work ends first and frees its memory.
    public <T> Task<T> offerPiece(Work<T> work) {
        return enqueue(true, work);
    }

    /// Runs `work` for each index below `count`, on this thread and on at most `width - 1` others.
    public void forEach(int count, int width, IndexedWork work) throws IOException {
        AtomicInteger next = new AtomicInteger();
        Work<Boolean> drain = () -> {
            try {
                for (int index; (index = next.getAndIncrement()) < count; ) {
                    stopIfInterrupted();
                    work.run(index);
                }
                return true;
            } finally {
                next.set(count); // after a failure, the others stop too
            }
        };
        List<Task<Boolean>> helpers = new ArrayList<>();
        for (int i = 1; i < Math.min(count, Math.min(width, count())); i++) helpers.add(offerPiece(drain));
        drain.call();
        for (Task<Boolean> helper : helpers) {
            helper.runIfWaiting();
            helper.await();
        }
    }

    /// Returns when a job has ended since the last call, or after `millis`.
    public void awaitAnyJob(long millis) throws InterruptedIOException {
        interruptibly(() -> {
            if (endedJobs.tryAcquire(millis, TimeUnit.MILLISECONDS)) endedJobs.drainPermits();
        });
    }

    public static void interruptibly(Wait wait) throws InterruptedIOException {
        try {
            wait.run();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    /// The result of `future`, or the very failure that it ended with.
    public static <T> T await(Future<T> future) throws IOException {
        try {
            return future.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) throw failure;
            if (e.getCause() instanceof RuntimeException failure) throw failure;
            if (e.getCause() instanceof Error failure) throw failure;
            throw new IllegalStateException(e);
        }
    }

    public static void stopIfInterrupted() throws InterruptedIOException {
        if (Thread.currentThread().isInterrupted()) throw new InterruptedIOException();
    }

    private <T> Task<T> enqueue(boolean piece, Work<T> work) {
        Task<T> task = new Task<>(work, sequence.getAndIncrement() + (piece ? Long.MIN_VALUE : 0));
        queue.add(task);
        return task;
    }

    private void serve() {
        try {
            while (!closed) {
                Task<?> task = queue.take();
                task.future.run();
                if (task.turn < 0) continue;
                openJobs.decrementAndGet();
                endedJobs.release();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /// Interrupts all work and waits for it to end, so that nothing writes after the caller has cleaned up.
    @Override
    public void close() {
        closed = true;
        threads.forEach(Thread::interrupt);
        boolean interrupted = false;
        for (Thread thread : threads) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) Thread.currentThread().interrupt();
    }

    public final class Task<T> implements Comparable<Task<?>> {
        private final FutureTask<T> future;
        private final long turn;

        private Task(Work<T> work, long turn) {
            future = new FutureTask<>(work::call);
            this.turn = turn;
        }

        public boolean isDone() {
            return future.isDone();
        }

        /// Runs this task here unless a worker has taken it, and tells which it was.
        public boolean runIfWaiting() {
            boolean waiting = queue.remove(this);
            if (waiting) future.run();
            return waiting;
        }

        public T await() throws IOException {
            return Workers.await(future);
        }

        @Override
        public int compareTo(Task<?> other) {
            return Long.compare(turn, other.turn);
        }
    }
}
