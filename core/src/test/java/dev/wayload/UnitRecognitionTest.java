package dev.wayload;

import static dev.wayload.InputReport.Outcome.ALREADY_LOADED;
import static dev.wayload.InputReport.Outcome.LOADED;
import static dev.wayload.InputReport.Outcome.REPLACED;
import static dev.wayload.testing.Trips.DAILY_RECIPE;
import static dev.wayload.testing.Trips.withIds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Archives and loose files, under a recipe whose unit is the day.
class UnitRecognitionTest extends LakeFixture {
    private static final Dump DAY = Dump.of("20240615/north.json", withIds(1)).with("20240615/south.json", withIds(2));

    @ParameterizedTest
    @ValueSource(strings = {"moved/day.tar.zst", "renamed.tar.zst", "day.tar", "day.tar.gz", "day.zip"})
    void aRepackedAndReorderedArchiveAddsNoCopy(String name) {
        lake.run(DAILY_RECIPE, deliver("day.tar.zst", DAY));
        assertOutcomes(lake.run(DAILY_RECIPE, deliver(name, DAY.reversed().with("README", "hello"))), ALREADY_LOADED);
        assertSettled(lake.load(DAILY_RECIPE, in));
        assertIds(1, 2);
    }

    @Test
    void looseFilesAreTheSameInputAsTheirArchive() {
        DAY.writeLoose(in);
        deliver("day.tar.zst", DAY);
        assertOutcomes(lake.run(DAILY_RECIPE, in), LOADED, ALREADY_LOADED);
        assertSettled(lake.load(DAILY_RECIPE, in));
        assertIds(1, 2);
    }

    @Test
    void twoUnpackedCopiesLoadOnce() {
        DAY.writeLoose(in.resolve("a"));
        DAY.writeLoose(in.resolve("b"));
        assertOutcomes(lake.run(DAILY_RECIPE, in), LOADED, ALREADY_LOADED);
        assertIds(1, 2);
    }

    @Test
    void aDayThatGrowsAndIsThenArchivedStaysOneInput() {
        lake.run(DAILY_RECIPE, DAY.without("20240615/south.json").writeLoose(in));
        assertOutcomes(lake.run(DAILY_RECIPE, DAY.writeLoose(in)), REPLACED);
        assertOutcomes(
                lake.run(DAILY_RECIPE, deliver("day.tar", DAY.with("20240615/west.json", withIds(3)))), REPLACED);

        assertSettled(lake.load(DAILY_RECIPE, in));
        assertThat(lake.lines("SELECT DISTINCT _input FROM trips")).containsExactly("1");
        assertIds(1, 2, 3);
    }

    @Test
    void aCorrectedDayFromElsewhereReplacesTheEarlierOne() {
        lake.run(DAILY_RECIPE, deliver("day.tar", DAY));
        assertOutcomes(
                lake.run(DAILY_RECIPE, deliver("fixed.zip", DAY.with("20240615/north.json", withIds(7)))), REPLACED);
        assertSettled(lake.load(DAILY_RECIPE, in));
        assertIds(2, 7);
    }

    @Test
    void aReplacedDeliveryDoesNotComeBackByBeingTouched() {
        Path old = deliver("day.tar", DAY);
        lake.run(DAILY_RECIPE, old);
        lake.run(DAILY_RECIPE, deliver("fixed.zip", DAY.with("20240615/north.json", withIds(7))));
        lake.run(DAILY_RECIPE, deliver("day.tar", DAY));
        assertIds(2, 7);

        assertOutcomes(lake.load(DAILY_RECIPE, old).reload(true).run(), REPLACED);
        assertIds(1, 2);
    }

    @Test
    void swappingTheContentsOfTwoMembersIsAChange() {
        lake.run(DAILY_RECIPE, deliver("day.tar", DAY));
        deliver("day.tar", Dump.of("20240615/north.json", withIds(2)).with("20240615/south.json", withIds(1)));
        assertOutcomes(lake.run(DAILY_RECIPE, in), REPLACED);
        assertThat(lake.lines("SELECT stop FROM trips ORDER BY id")).containsExactly("south", "north");
    }

    @Test
    void anotherDayUnderTheSameNameLoadsBesideTheFirst() {
        lake.run(DAILY_RECIPE, deliver("latest.tar", DAY));
        assertOutcomes(
                lake.run(DAILY_RECIPE, deliver("latest.tar", Dump.of("20240616/north.json", withIds(3)))), LOADED);
        assertIds(1, 2, 3);
    }

    @Test
    void aWholeDayReplacesItsParts() {
        deliver("north.tar", DAY.without("20240615/south.json"));
        deliver("south.tar", DAY.without("20240615/north.json"));
        assertOutcomes(lake.run(DAILY_RECIPE, in), LOADED, LOADED);
        assertOutcomes(lake.run(DAILY_RECIPE, deliver("whole.tar", DAY)), REPLACED);
        assertSettled(lake.load(DAILY_RECIPE, in));
        assertIds(1, 2);
    }
}
