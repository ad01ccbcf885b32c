package dev.wayload.cli;

import static dev.wayload.testing.Trips.RECIPE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.InputReport;
import dev.wayload.LoadListener;
import dev.wayload.testing.Program;
import org.junit.jupiter.api.Test;

/// A process that finds another run writing to its lake.
class WaitingTest extends CommandFixture {
    private Program second;

    @Test
    void itWaitsAndThenLoadsNothingTwice() {
        whileItWaits(() -> {});
        assertThat(second.await().expect(0).err()).contains("2 unchanged");
        assertThat(lake.rows("FROM trips")).hasSize(3);
    }

    @Test
    void ctrlCEndsItWithASentence() {
        whileItWaits(() -> {
            Launcher.pressCtrlC(second, temp);
            assertThat(second.await().expect(130).err())
                    .containsOnlyOnce("wayload: Interrupted")
                    .doesNotContain("Exception");
        });
        lake.assertSound();
    }

    /// Holds the lake with a run in this process until a second process waits for it and `action` is done.
    private void whileItWaits(Runnable action) {
        lake.load(RECIPE, in)
                .listener(new LoadListener() {
                    @Override
                    public void inputDone(InputReport report) {
                        if (second != null) return;
                        second = Program.start(
                                temp,
                                Launcher.WITH_CTRL_C,
                                Launcher.SCRIPT,
                                "run",
                                lake.recipeArgument(RECIPE),
                                in,
                                "--to",
                                lake.folder());
                        second.awaitError("waiting");
                        action.run();
                    }
                })
                .run();
    }
}
