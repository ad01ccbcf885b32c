package dev.wayload.internal.step;

import dev.wayload.internal.recipe.Recipe;
import dev.wayload.internal.recipe.Step;
import dev.wayload.internal.recipe.Summary;
import dev.wayload.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.concurrent.CountDownLatch;

/// What the steps remember about one input. Its chunks are worked on side by side, and take turns with this in their
/// order, so that `distinct` always keeps the same rows, and `register` gives the same numbers.
public final class InputMemory implements Closeable {
    private final Path spillFolder;
    private final long budgetBytes;
    private final boolean ordered;
    private final IdentityHashMap<Object, SeenRows> seen = new IdentityHashMap<>();
    private CountDownLatch lastTurn = new CountDownLatch(0);
    private volatile long retainedBytes;

    /// One chunk's access. It must be closed, whether or not the chunk had rows.
    public final class Turn implements Closeable {
        private final CountDownLatch previous = lastTurn;
        private final CountDownLatch done = new CountDownLatch(1);

        /// Waits for the chunks before this one.
        void await() throws InterruptedIOException {
            Workers.interruptibly(previous::await);
        }

        SeenRows seenBy(Object step) throws InterruptedIOException {
            await();
            return seen.computeIfAbsent(step, _ -> new SeenRows(spillFolder, budgetBytes));
        }

        @Override
        public void close() throws InterruptedIOException {
            try {
                if (!ordered) return;
                await();
                retainedBytes = seen.values().stream()
                        .mapToLong(SeenRows::retainedBytes)
                        .sum();
            } finally {
                done.countDown();
            }
        }
    }

    /// @param budgetBytes for all `distinct` steps of `recipe` together
    public InputMemory(Recipe recipe, Path spillFolder, long budgetBytes) {
        long steps = recipe.tables().stream()
                .flatMap(table -> table.steps().stream())
                .filter(Step.Distinct.class::isInstance)
                .count();
        this.spillFolder = spillFolder;
        this.budgetBytes = steps == 0 ? 0 : budgetBytes / steps;
        ordered = steps > 0 || recipe.summaries().stream().anyMatch(Summary::register);
    }

    /// The turn of the next chunk. Chunks must be started in the order in which they were given turns.
    public Turn nextTurn() {
        Turn turn = new Turn();
        lastTurn = turn.done;
        return turn;
    }

    public long retainedBytes() {
        return retainedBytes;
    }

    @Override
    public void close() throws IOException {
        for (SeenRows rows : seen.values()) rows.close();
    }
}
