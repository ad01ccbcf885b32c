package dev.wayload;

import static dev.wayload.InputReport.Outcome.ALREADY_LOADED;
import static dev.wayload.InputReport.Outcome.FAILED;
import static dev.wayload.InputReport.Outcome.LOADED;
import static dev.wayload.InputReport.Outcome.REPLACED;
import static dev.wayload.testing.Trips.DAILY_RECIPE;
import static dev.wayload.testing.Trips.RECIPE;
import static dev.wayload.testing.Trips.withIds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/// Deliveries that may or may not take the place of an earlier one.
class DoubtTest extends LakeFixture {
    private static final Dump FIRST =
            Dump.of("20240615/north.json", withIds(1)).with("20240615/south.json", withIds(2));

    enum Delivery {
        LACKS_A_MEMBER(RECIPE, "first.tar", "south"),
        LACKS_A_MEMBER_OF_ITS_DAY(DAILY_RECIPE, "first.tar", "south"),
        OVERLAPS_ANOTHER_ARCHIVE(RECIPE, "second.tar", "south"),
        OVERLAPS_ITS_DAY(DAILY_RECIPE, "second.tar", "south"),
        IS_A_SECOND_VERSION_OF_ITS_DAY(DAILY_RECIPE, "second.tar", "none");

        final String recipe;
        final String archive;
        final String droppedStop;

        Delivery(String recipe, String archive, String droppedStop) {
            this.recipe = recipe;
            this.archive = archive;
            this.droppedStop = droppedStop;
        }
    }

    @ParameterizedTest
    @EnumSource
    void replaceKeepsOnlyTheNewDelivery(Delivery delivery) {
        stopAt(delivery);
        assertThat(lake.load(delivery.recipe, in)
                        .inDoubt(Load.Doubt.REPLACE)
                        .run()
                        .count(REPLACED))
                .isOne();
        assertSettled(lake.load(delivery.recipe, in));
        assertSettled(lake.load(delivery.recipe, in).inDoubt(Load.Doubt.REPLACE));
        if (delivery == Delivery.IS_A_SECOND_VERSION_OF_ITS_DAY) assertIds(1, 2, 3);
        else assertIds(1, 3);
    }

    @ParameterizedTest
    @EnumSource
    void appendKeepsBothAlsoWhenTheyAreTouchedOrReloaded(Delivery delivery) {
        Dump second = stopAt(delivery);
        assertThat(lake.load(delivery.recipe, in)
                        .inDoubt(Load.Doubt.APPEND)
                        .run()
                        .count(LOADED))
                .isOne();
        assertSettled(lake.load(delivery.recipe, in));

        assertOutcomes(lake.run(delivery.recipe, deliver(delivery.archive, second)), ALREADY_LOADED);
        assertThat(lake.load(delivery.recipe, in).reload(true).run().succeeded())
                .isTrue();
        if (delivery == Delivery.IS_A_SECOND_VERSION_OF_ITS_DAY) assertIds(1, 1, 2, 2, 3);
        else assertIds(1, 1, 2, 3);
    }

    @Test
    void aLooseFileThatIsGoneIsNamed() throws IOException {
        lake.run(DAILY_RECIPE, FIRST.writeLoose(in));
        Files.delete(in.resolve("20240615/south.json"));
        LoadSummary summary = lake.run(DAILY_RECIPE, in);
        assertOutcomes(summary, FAILED);
        assertThat(summary.inputs().getFirst().note()).contains("20240615/south.json", "--replace");
        assertIds(1, 2);
    }

    @Test
    void reloadingAFolderKeepsTheChoiceThatReplaceMade() {
        stopAt(Delivery.OVERLAPS_ITS_DAY);
        lake.load(DAILY_RECIPE, in).inDoubt(Load.Doubt.REPLACE).run();
        lake.load(DAILY_RECIPE, in).reload(true).run();
        assertIds(1, 3);
    }

    private Dump stopAt(Delivery delivery) {
        lake.run(delivery.recipe, deliver("first.tar", FIRST));
        Dump second =
                FIRST.without("20240615/" + delivery.droppedStop + ".json").with("20240615/west.json", withIds(3));
        deliver(delivery.archive, second);

        InputReport report = lake.run(delivery.recipe, in).inputs().getLast();
        assertThat(report.outcome()).isEqualTo(FAILED);
        assertThat(report.note()).contains("--replace", "--append");
        assertIds(1, 2);
        return second;
    }
}
