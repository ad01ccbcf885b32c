package dev.wayload;

import static dev.wayload.InputReport.Outcome.UNCHANGED;
import static dev.wayload.testing.Trips.withIds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.InputReport.Outcome;
import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/// A folder for inputs and a lake beside it.
abstract class LakeFixture {
    Path temp;
    Path in;
    TestLake lake;

    @BeforeEach
    final void createFolders(@TempDir Path folder) {
        temp = folder;
        in = temp.resolve("in");
        lake = new TestLake(temp);
    }

    /// Writes a file of trips among the inputs.
    final Path deliver(String name, Object... ids) {
        return Dump.write(in.resolve(name), withIds(ids));
    }

    final Path deliver(String archive, Dump dump) {
        return dump.writeArchive(in.resolve(archive));
    }

    /// The outcomes come in the order of the inputs' paths.
    static void assertOutcomes(LoadSummary summary, Outcome... expected) {
        assertThat(summary.inputs())
                .extracting(InputReport::outcome)
                .as("%s", summary.inputs())
                .containsExactly(expected);
    }

    /// Asserts the ids of all trips, and that the lake is sound.
    final void assertIds(Integer... expected) {
        assertThat(lake.lines("SELECT id FROM trips ORDER BY id"))
                .map(Integer::valueOf)
                .containsExactly(expected);
        lake.assertSound();
    }

    /// Asserts that one more run reads nothing and writes nothing.
    final void assertSettled(Load load) {
        List<Path> files = lake.files("trips");
        LoadSummary summary = load.run();
        assertThat(summary.inputs())
                .extracting(InputReport::outcome)
                .as("%s", summary.inputs())
                .containsOnly(UNCHANGED);
        assertThat(summary.bytesRead()).isZero();
        assertThat(lake.files("trips")).isEqualTo(files);
    }
}
