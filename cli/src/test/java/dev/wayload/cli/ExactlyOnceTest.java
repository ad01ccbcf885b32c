package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Program;
import dev.wayload.testing.Program.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/// However a process is stopped, the same command ends with the rows of a clean run.
@ParameterizedClass
@EnumSource(Rehearsal.Start.class)
class ExactlyOnceTest {
    private static final int KILLS = Integer.getInteger("wayload.kills", 4);
    private static final int EXIT_ON_SIGINT = 130;

    /// Runs a command with `$2` KiB left for the lake `$1`, and then copies the lake out of the small disk.
    private static final String ON_A_SMALL_DISK = """
            lake=$1 room=$2 && shift 2 && mv "$lake" "$lake.old" && mkdir "$lake" &&
              mount -t tmpfs tmpfs "$lake" && cp -R "$lake.old/." "$lake" && rm -r "$lake.old" &&
              mount -o remount,size=$(($(du -sk "$lake" | cut -f1) + room))k "$lake" || exit 99
            "$@"
            status=$?
            cp -R "$lake" "$lake.new" && umount "$lake" && rmdir "$lake" && mv "$lake.new" "$lake" && exit $status
            exit 99
            """;

    private static final String WITH_SMALL_FILES = "ulimit -f \"$2\" && shift 2 && exec \"$@\"";

    private static Path temp;
    private static Rehearsal rehearsal;

    @Parameter
    Rehearsal.Start start;

    @BeforeParameterizedClassInvocation
    static void runCleanly(Rehearsal.Start start, @TempDir Path folder) throws IOException {
        temp = folder;
        Launcher.build(temp);
        rehearsal = new Rehearsal(temp, start);
    }

    @Test
    void afterAKillAtAnyInstant() {
        for (Duration delay : instants(Math.ceilDiv(KILLS, Rehearsal.Start.values().length))) {
            rehearsal.rewind();
            try (Program run = Program.start(temp, rehearsal.command)) {
                if (run.endsWithin(delay)) run.await().expect(0);
            }
            if (start == Rehearsal.Start.OLDER_LAKE)
                assertThat(rehearsal.lake.open().verify().problems()).isEmpty();
            rehearsal.resume("a kill at " + delay);
        }
    }

    @Test
    void afterCtrlC() {
        rehearsal.rewind();
        try (Program run = Program.start(temp, Launcher.WITH_CTRL_C, rehearsal.command)) {
            run.awaitError("20240615");
            Launcher.pressCtrlC(run, temp);
            Result result = run.await();
            assertThat(result.status()).as(result.err()).isIn(EXIT_ON_SIGINT, 0);
            assertThat(result.err()).doesNotContain("Exception");
        }
        rehearsal.resume("Ctrl-C");
    }

    /// The first has no room for the catalog, and the second none for a large day.
    @ParameterizedTest
    @ValueSource(ints = {4, 200})
    void afterAFullDisk(int roomKib) {
        List<String> shell = Launcher.mayMount(temp)
                ? Program.words(Launcher.WITH_OWN_MOUNTS, "bash", "-c", ON_A_SMALL_DISK)
                : List.of("bash", "-c", WITH_SMALL_FILES);
        rehearsal.rewind();
        Result full = Program.run(temp, shell, "bash", rehearsal.lake.folder(), roomKib, rehearsal.command)
                .expect(1);
        assertThat(full.err())
                .contains("wayload: Cannot write to " + rehearsal.lake.folder())
                .doesNotContain("Exception");
        rehearsal.resume("a full disk");
    }

    @Test
    void afterTwoRunsAtOnce() {
        rehearsal.rewind();
        try (Program first = Program.start(temp, rehearsal.command);
                Program second = Program.start(temp, rehearsal.command)) {
            assertThat(first.await().expect(0).err() + second.await().expect(0).err())
                    .containsOnlyOnce("20240618");
        }
        rehearsal.assertClean("two runs at once");
    }

    /// One random instant in each of `count` equal parts of a clean run.
    private List<Duration> instants(int count) {
        Random random = new Random(start.name().hashCode());
        long partNanos = rehearsal.cleanDuration.toNanos() / count;
        return IntStream.range(0, count)
                .mapToObj(part -> Duration.ofNanos((long) ((part + random.nextDouble()) * partNanos)))
                .toList();
    }
}
