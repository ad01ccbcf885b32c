package dev.wayload;

import static dev.wayload.InputReport.Outcome.FAILED;
import static dev.wayload.InputReport.Outcome.LOADED;
import static dev.wayload.InputReport.Outcome.REPLACED;
import static dev.wayload.InputReport.Outcome.UNCHANGED;
import static dev.wayload.testing.Trips.DAILY_RECIPE;
import static dev.wayload.testing.Trips.RECIPE;
import static dev.wayload.testing.Trips.withIds;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Dump;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/// Deliveries that are packed, unpacked, split or added to over time.
class RepackingTest extends LakeFixture {
    @Test
    void noFileOfALargeArchiveLoadsAgainOnceUnpacked() {
        Map<String, String> files = new TreeMap<>();
        for (int id = 0; id < 1500; id++) files.put(id + ".json", withIds(id));
        lake.run(RECIPE, deliver("all.tar", Dump.of(files)));

        LoadSummary loose = lake.run(RECIPE, Dump.of(files).writeLoose(temp.resolve("loose")));

        assertThat(loose.count(FAILED)).isEqualTo(1500);
        assertThat(lake.lines("SELECT count(*) FROM trips")).containsExactly("1500");
    }

    @Test
    void aLogThatGrewAndWasCompressedReplacesItself() throws IOException {
        Path log = deliver("today.json", 1);
        lake.run(RECIPE, in);
        Files.delete(log);
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(in.resolve("today.json.gz")))) {
            out.write(withIds(1, 2).getBytes(UTF_8));
        }

        assertOutcomes(lake.run(RECIPE, in), REPLACED);
        assertIds(1, 2);
    }

    @Test
    void anArchiveWithTwoVersionsOfAPathFails() throws IOException {
        Path archive = deliver("a.tar", Dump.of("x.json", withIds(1)));
        Path update = Dump.of("x.json", withIds(1, 2)).writeArchive(temp.resolve("update.tar"));
        Files.write(archive, Files.readAllBytes(update), StandardOpenOption.APPEND);

        LoadSummary summary = lake.run(RECIPE, in);

        assertOutcomes(summary, FAILED);
        assertThat(summary.inputs().getFirst().note()).contains("two versions of x.json");
    }

    @Test
    void aReplacedArchiveStaysReplacedWhenItsSuccessorGrows() {
        Dump shared = Dump.of("x.json", withIds(1));
        lake.run(RECIPE, deliver("a.tar", shared));
        deliver("b.tar", shared.with("y.json", withIds(2)));
        Load replacing = lake.load(RECIPE, in).inDoubt(Load.Doubt.REPLACE);
        replacing.run();
        deliver("b.tar", shared.with("y.json", withIds(2, 3)));

        assertOutcomes(replacing.run(), UNCHANGED, REPLACED);
        assertSettled(replacing);
        assertIds(1, 2, 3);
    }

    @Test
    void manyPartsOfAUnitShareFilesAndAreStillToldFromARepeat() {
        for (int part = 10; part < 50; part++)
            deliver(part + ".tar", Dump.of("20240615/" + part + ".json", withIds(part)));
        deliver("late.tar", Dump.of("20240615/49.json", withIds(50)));

        LoadSummary summary = lake.run(DAILY_RECIPE, in);

        assertThat(summary.count(LOADED)).isEqualTo(40);
        assertThat(summary.inputs().getLast().note()).contains("another version of", "49.tar");
        assertThat(lake.files("trips")).hasSizeLessThan(5);
    }

    @Test
    void tooManyPartitionsCommitNothing() {
        Dump.write(
                in.resolve("a.json"),
                withIds(IntStream.rangeClosed(0, 10_000).boxed().toArray()));

        assertThatThrownBy(() -> lake.run(RECIPE + "    partition: [id]\n", in))
                .hasMessageContaining("more than 10000 partitions");
        assertThat(lake.open().status().inputs()).isEmpty();
    }
}
