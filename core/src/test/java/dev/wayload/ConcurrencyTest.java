package dev.wayload;

import static dev.wayload.InputReport.Outcome.LOADED;
import static dev.wayload.testing.Trips.RECIPE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(300)
class ConcurrencyTest extends LakeFixture {
    @Test
    void runsAtOnceLoadEachInputOnce() throws Exception {
        for (int id = 1; id <= 3; id++) deliver(id + ".json", id);
        List<Callable<LoadSummary>> runs = Stream.<Callable<LoadSummary>>generate(() -> lake.load(RECIPE, in)::run)
                .limit(4)
                .toList();
        long loaded = 0;
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            for (Future<LoadSummary> run : threads.invokeAll(runs))
                loaded += run.get().count(LOADED);
        }
        assertThat(loaded).isEqualTo(3);
        assertIds(1, 2, 3);
    }

    @Test
    void readersSeeOnlyWholeCommits() throws Exception {
        lake.run(RECIPE, deliver("a.json", 0, 0));
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            Future<?> writer = threads.submit(() -> {
                for (int id = 1; id <= 30; id++) lake.run(RECIPE, deliver("a.json", id, -id));
            });
            while (!writer.isDone()) {
                assertThat(lake.lines("SELECT count(*), sum(id) FROM trips")).containsExactly("2|0");
                assertThat(lake.open().verify().problems()).isEmpty();
            }
            writer.get();
        }
        assertIds(-30, 30);
    }

    @Test
    void anInterruptedRunKeepsWhatItCommittedAndResumes() {
        lake.run(RECIPE, deliver("a.json", 1));
        deliver("b.json", 2);
        Load interrupted = lake.load(RECIPE, in).listener(new LoadListener() {
            @Override
            public void inputDone(InputReport report) {
                Thread.currentThread().interrupt();
            }
        });

        Throwable failure = catchThrowable(interrupted::run);
        assertThat(Thread.interrupted()).as("the thread stays interrupted").isTrue();
        assertThat(failure).isInstanceOf(WayloadException.class).hasMessageContaining("Interrupted");
        lake.assertSound();

        lake.run(RECIPE, in);
        assertIds(1, 2);
    }
}
