package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Fleet;
import dev.wayload.testing.Program;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Numbers, summaries and compacted files come out of a kill as whole as rows do.
class FleetKillsTest {

    @TempDir
    static Path temp;

    private static List<Path> files;
    private static List<String> clean;

    @BeforeAll
    static void loadCleanly() throws IOException {
        Launcher.build(temp);
        files = Fleet.generate(temp.resolve("in"), 4, 2_000, 150_000, 1);
        TestLake lake = new TestLake(temp, "clean");
        lake.run("hanel", temp.resolve("in"));
        clean = Fleet.contents(lake);
    }

    @Test
    void daysInAnyOrderWithKillsInBetween() {
        Random random = new Random(1);
        for (int round = 0; round < Math.ceilDiv(Kills.COUNT, files.size()); round++) {
            TestLake lake = new TestLake(temp, "run-" + round);
            List<Path> order = new ArrayList<>(files);
            Collections.shuffle(order, random);
            Duration usual = Kills.complete(temp, "run", "hanel", order.removeFirst(), "--to", lake.folder());
            for (Path file : order) {
                List<String> numbers = lake.lines("SELECT vehicle_id, source_id FROM vehicles");
                Kills.kill(temp, usual, random, "run", "hanel", file, "--to", lake.folder());
                assertThat(lake.open().verify().problems()).isEmpty();
                assertThat(lake.lines("SELECT vehicle_id, source_id FROM vehicles"))
                        .containsAll(numbers);
            }
            lake.run("hanel", temp.resolve("in"));
            assertClean(lake);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"compact", "pack"})
    void aKilledRewriteLosesNothing(String verb) {
        Random random = new Random(2);
        List<String> table = verb.equals("pack") ? List.of("pings") : List.of();
        Duration usual = Duration.ZERO;
        for (int round = 0; round <= Kills.COUNT / 2; round++) {
            TestLake lake = new TestLake(temp, verb + round);
            lake.run("hanel", temp.resolve("in"));

            if (round == 0)
                usual = Kills.complete(
                        temp, Program.words(verb, lake.folder(), table).toArray());
            else
                Kills.kill(
                        temp,
                        usual,
                        random,
                        Program.words(verb, lake.folder(), table).toArray());

            assertThat(Fleet.contents(lake)).isEqualTo(clean);
            lake.open().rewrite().compact();
            lake.open().rewrite().unpack("pings");
            assertThat(lake.files("pings")).hasSize(2);
            assertClean(lake);
        }
    }

    private static void assertClean(TestLake lake) {
        assertThat(Fleet.contents(lake)).isEqualTo(clean);
        for (String table : List.of("pings", "vehicles", "vehicle_days"))
            assertThat(lake.lines("SELECT count(*) FROM " + lake.folderScan(table)))
                    .isEqualTo(lake.lines("SELECT count(*) FROM " + table));
        lake.assertSound();
    }
}
