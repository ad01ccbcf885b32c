package dev.wayload;

import static dev.wayload.InputReport.Outcome.ALREADY_LOADED;
import static dev.wayload.InputReport.Outcome.LOADED;
import static dev.wayload.InputReport.Outcome.REPLACED;
import static dev.wayload.InputReport.Outcome.UNCHANGED;
import static dev.wayload.testing.Trips.DAILY_RECIPE;
import static dev.wayload.testing.Trips.RECIPE;
import static dev.wayload.testing.Trips.withIds;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import dev.wayload.testing.Dump;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Single files, under a recipe without a unit.
class FileRecognitionTest extends LakeFixture {
    @Test
    void aSecondRunSkipsWhatIsLoaded() {
        deliver("a.json", 1, 2);
        assertOutcomes(lake.run(RECIPE, in), LOADED);
        assertSettled(lake.load(RECIPE, in));

        deliver("b.json", 3);
        assertOutcomes(lake.run(RECIPE, in), UNCHANGED, LOADED);
        assertIds(1, 2, 3);
    }

    @Test
    void aFileNamedSeveralWaysLoadsOnce() throws IOException {
        Path file = deliver("a.json", 1);
        Path link = Files.createSymbolicLink(temp.resolve("link"), in);
        assertOutcomes(lake.run(RECIPE, file, in, in.resolve("*.json"), link), LOADED, ALREADY_LOADED);
        assertIds(1);
    }

    @Test
    void aTouchedFileIsReadOnceMoreAndAddsNothing() {
        lake.run(RECIPE, deliver("a.json", 1));
        assertOutcomes(lake.run(RECIPE, deliver("a.json", 1)), ALREADY_LOADED);
        assertSettled(lake.load(RECIPE, in));
        assertIds(1);
    }

    @Test
    void aMovedFileAddsNoCopyAndIsReplacedInItsNewPlace() throws IOException {
        Path file = deliver("a.json", 1);
        lake.run(RECIPE, in);
        Files.move(file, in.resolve("b.json"));
        assertOutcomes(lake.run(RECIPE, in), ALREADY_LOADED);
        assertOutcomes(lake.run(RECIPE, deliver("b.json", 2)), REPLACED);
        assertIds(2);
    }

    @Test
    void aCompressedOrArchivedFileAddsNoCopy() {
        lake.run(RECIPE, deliver("a.json", 1));
        Dump.write(in.resolve("a.json.zst"), Zstd.compress(withIds(1).getBytes(UTF_8)));
        deliver("a.zip", Dump.of("folder/a.json", withIds(1)));
        assertOutcomes(lake.run(RECIPE, in), UNCHANGED, ALREADY_LOADED, ALREADY_LOADED);
        assertIds(1);
    }

    @Test
    void aChangedFileReplacesItsRowsAndRejectsAndKeepsItsNumber() {
        deliver("a.json", 1, "old", 2);
        deliver("b.json", 3, "other", 4);
        lake.run(RECIPE, in);

        deliver("a.json", 5, "new", 6);
        assertOutcomes(lake.run(RECIPE, in), REPLACED, UNCHANGED);

        assertThat(lake.lines("SELECT id, _input FROM trips ORDER BY id")).containsExactly("3|2", "4|2", "5|1", "6|1");
        assertThat(lake.lines("SELECT raw ->> 'id', _input FROM rejects ORDER BY 2"))
                .containsExactly("new|1", "other|2");
        lake.assertSound();
    }

    @Test
    void aFileThatBecomesEmptyLosesItsRows() {
        lake.run(RECIPE, deliver("a.json", 1));
        assertOutcomes(lake.run(RECIPE, Dump.write(in.resolve("a.json"), "[]")), REPLACED);
        assertIds();
    }

    @Test
    void differentFilesOfOneNameBothLoad() {
        lake.run(RECIPE, deliver("north/trips.json", 1));
        assertOutcomes(lake.run(RECIPE, deliver("south/trips.json", 2)), LOADED);
        assertIds(1, 2);
    }

    @Test
    void equalBytesWithOtherCapturedValuesBothLoad() {
        deliver("20240615/north.json", 1);
        deliver("20240616/north.json", 1);
        assertOutcomes(lake.run(DAILY_RECIPE, in), LOADED, LOADED);
        assertIds(1, 1);
    }

    @Test
    void changingOneOfTwoCopiesKeepsTheRowsOfTheOther() {
        deliver("a.json", 1);
        deliver("b.json", 1);
        lake.run(RECIPE, in);
        deliver("a.json", 2);
        assertOutcomes(lake.run(RECIPE, in), LOADED, UNCHANGED);
        assertIds(1, 2);
    }

    /// The older names sort before the current one, or after it.
    @ParameterizedTest
    @ValueSource(strings = {"log.", "log_"})
    void rotatedFilesEachLoadOnce(String olderPrefix) throws IOException {
        for (int id = 1; id <= 4; id++) {
            for (int age = id - 1; age >= 1; age--) {
                String younger = age == 1 ? "log.json" : olderPrefix + (age - 1) + ".json";
                Files.move(in.resolve(younger), in.resolve(olderPrefix + age + ".json"));
            }
            deliver("log.json", id);
            assertThat(lake.run(RECIPE, in).succeeded()).isTrue();
        }
        assertIds(1, 2, 3, 4);
        assertSettled(lake.load(RECIPE, in));
    }

    @ParameterizedTest
    @ValueSource(strings = {"earlier.zip", "previous.zip"})
    void aRotatedArchiveRaisesNoDoubt(String olderName) throws IOException {
        Path latest = deliver("latest.zip", Dump.of("monday.json", withIds(1)));
        lake.run(RECIPE, in);
        Files.move(latest, in.resolve(olderName));
        deliver("latest.zip", Dump.of("tuesday.json", withIds(2)));

        assertThat(lake.run(RECIPE, in).inputs())
                .extracting(InputReport::outcome)
                .containsExactlyInAnyOrder(LOADED, ALREADY_LOADED);
        assertIds(1, 2);
    }

    /// Whatever happens to the files of a folder, short of deleting one, the lake holds each content once.
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theLakeFollowsAFolderThroughChangesCopiesAndSwaps(long seed) {
        Random random = new Random(seed);
        int[] contents = {1, 2, 3, 4, 5};
        for (int file = 0; file < contents.length; file++) deliver(file + ".json", contents[file]);
        for (int round = 0; round < 10; round++) {
            assertThat(lake.run(RECIPE, in).succeeded()).isTrue();
            assertIds(Arrays.stream(contents).distinct().sorted().boxed().toArray(Integer[]::new));
            for (int change = 0; change < 3; change++) {
                int file = random.nextInt(contents.length);
                contents[file] = random.nextInt(7);
                deliver(file + ".json", contents[file]);
            }
        }
    }
}
