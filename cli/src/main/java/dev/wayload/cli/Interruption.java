package dev.wayload.cli;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/// On Ctrl-C or SIGTERM, gives a writing command a moment to clear its staging folder and say what stands. Nothing
/// depends on it: a kill at any instant is as safe.
final class Interruption {
    private static final Duration GRACE = Duration.ofSeconds(3);

    private Interruption() {}

    /// Runs `work`, and interrupts it if the process is told to end meanwhile.
    static <T> T during(Streams streams, Supplier<T> work) {
        Thread worker = Thread.currentThread();
        CountDownLatch ended = new CountDownLatch(1);
        Thread hook = new Thread(() -> {
            worker.interrupt();
            try {
                ended.await(GRACE.toMillis(), TimeUnit.MILLISECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            streams.err()
                    .println((streams.terminalWidth() > 0 ? "\n" : "")
                            + "wayload: Interrupted. What was committed stays; the same command resumes.");
        });
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return work.get();
        } finally {
            ended.countDown();
            withdraw(hook);
        }
    }

    private static void withdraw(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            System.exit(Main.FAILED); // waits for the hook; the signal has already set the status
        }
    }
}
