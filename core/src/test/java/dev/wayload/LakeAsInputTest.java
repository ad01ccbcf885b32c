package dev.wayload;

import static dev.wayload.InputReport.Outcome.LOADED;
import static dev.wayload.InputReport.Outcome.UNCHANGED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LakeAsInputTest extends LakeFixture {
    private static final String PINGS = "session_id,latitude,longitude,time_sent\na,1,2,2020-04-01T10:00:00Z\n";

    @Test
    void inputsInsideTheTargetLoadOnce() {
        Dump.write(lake.folder().resolve("a.csv"), PINGS + "b,1,2,2020-04-01T10:00:00Z\nbroken\n");
        assertOutcomes(lake.run("gps-pings", lake.folder()), LOADED);

        assertOutcomes(lake.run("gps-pings", lake.folder()), UNCHANGED);

        assertThat(lake.lines("SELECT count(*) FROM pings")).containsExactly("2");
    }

    @Test
    void aTableIsNotLoadedIntoItself() throws IOException {
        lake.run("gps-pings", Dump.write(in.resolve("a.csv"), PINGS));
        Path table = lake.folder().resolve("pings");

        for (Path input :
                new Path[] {table, lake.files("pings").getFirst(), Files.createSymbolicLink(temp.resolve("link"), table)
                }) {
            assertThatThrownBy(() -> lake.run("gps-pings", input))
                    .isInstanceOf(UsageException.class)
                    .hasMessageContaining("would double their rows");
        }
    }

    @Test
    void theSharesOfSummariesAreNoInputs() {
        lake.run(
                Wayload.recipeText("gps-pings")
                        + "summaries:\n  sessions: {of: pings, by: [session_id], columns: {pings: count(*)}}\n",
                Dump.write(in.resolve("a.csv"), PINGS));

        LoadSummary moved = new TestLake(temp, "other").run("gps-pings", lake.folder());

        assertThat(moved.inputs().toString()).contains("/pings/part-").doesNotContain("_wayload");
    }
}
