package dev.wayload.internal.compare;

import dev.wayload.Comparison;
import dev.wayload.internal.work.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/// Measures the time that some work takes and the bytes that it reads.
final class Meter {
    private static final int MAX_RUNS = 3;

    /// Work that takes longer is not repeated: chance hardly changes its time.
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /// Linux counts here all that the process has read, also from the page cache. So every engine is measured in the
    /// same way, and none is taken at its word.
    private static final Path COUNTERS = Path.of("/proc/self/io");

    private static final String READ = "rchar: ";

    interface Work {
        void run() throws IOException, SQLException;
    }

    interface Measured {
        Comparison.Cost run() throws IOException, SQLException;
    }

    private Meter() {}

    static Comparison.Cost fastest(Measured work) throws IOException, SQLException {
        Comparison.Cost best = work.run();
        for (int run = 1; run < MAX_RUNS && best.time().compareTo(PATIENCE) < 0; run++) {
            Comparison.Cost next = work.run();
            // A run in which Java loads classes reads more than the file.
            best = new Comparison.Cost(
                    Collections.min(List.of(best.time(), next.time())),
                    LongStream.concat(best.bytesRead().stream(), next.bytesRead().stream())
                            .min());
        }
        return best;
    }

    static Comparison.Cost cost(Work work) throws IOException, SQLException {
        Workers.stopIfInterrupted();
        String before = Files.isReadable(COUNTERS) ? Files.readString(COUNTERS) : null;
        long start = System.nanoTime();
        work.run();
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        if (before == null) return new Comparison.Cost(time, OptionalLong.empty());
        // Reading the counters has counted too.
        return new Comparison.Cost(
                time, OptionalLong.of(bytesRead(Files.readString(COUNTERS)) - bytesRead(before) - before.length()));
    }

    private static long bytesRead(String counters) {
        int start = counters.indexOf(READ) + READ.length();
        return Long.parseLong(counters, start, counters.indexOf('\n', start), 10);
    }
}
