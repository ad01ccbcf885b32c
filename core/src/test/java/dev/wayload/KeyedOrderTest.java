package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import dev.wayload.testing.UpdateHistory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Whatever the order, the splits and the repeats, a history of updates gives one table.
class KeyedOrderTest {
    private static final String RECIPE = UpdateHistory.RECIPE;

    @TempDir
    Path temp;

    private enum Way {
        ONE_RUN,
        A_RUN_EACH,
        OVERWRITING_ONE_FILE,
        WITHOUT_THE_KEPT_INDEX,
        COMPACTING,
        RELOADING
    }

    private TestLake load(String name, List<String> files, Way way) throws IOException {
        TestLake lake = new TestLake(temp, name);
        Path in = temp.resolve(name + "-in");
        for (int file = 0; file < files.size(); file++) {
            Path written =
                    Dump.write(in.resolve((way == Way.OVERWRITING_ONE_FILE ? 0 : file) + ".csv"), files.get(file));
            Files.setLastModifiedTime(written, FileTime.fromMillis(1000L * file));
            if (way == Way.ONE_RUN && file < files.size() - 1) continue;
            assertThat(lake.load(RECIPE, in).reload(way == Way.RELOADING).run().succeeded())
                    .isTrue();
            assertThat(lake.lines(
                            "SELECT 1 FROM " + lake.folderScan("items") + " GROUP BY shop, id HAVING count(*) > 1"))
                    .isEmpty();
            if (way == Way.COMPACTING) lake.open().rewrite().compact();
            if (way == Way.WITHOUT_THE_KEPT_INDEX) Files.delete(lake.folder().resolve("_wayload/keys/items/index-1"));
        }
        lake.assertSound();
        return lake;
    }

    private static String digest(TestLake lake) {
        return lake.digest("(SELECT * EXCLUDE (_input) FROM items)");
    }

    private static List<Integer> amounts(TestLake lake) {
        return lake.lines("SELECT amount FROM items").stream()
                .map(Integer::valueOf)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void everyWayGivesTheSameTable(long seed) throws IOException {
        UpdateHistory history = new UpdateHistory(seed, 200);
        TestLake whole = load("whole", history.deliveries(seed, 1), Way.ONE_RUN);
        history.assertNewest(amounts(whole));

        for (Way way : Way.values()) {
            TestLake lake = load(
                    way.name(), history.deliveries(seed + way.name().hashCode(), way == Way.ONE_RUN ? 40 : 4), way);

            assertThat(digest(lake)).as(way.name()).isEqualTo(digest(whole));
        }
    }

    @Test
    void rowsAndKeysThatSpillGiveTheSameTable() throws IOException {
        UpdateHistory history = new UpdateHistory(4, 300_000);
        TestLake roomy = load("roomy", history.deliveries(1, 1), Way.ONE_RUN);
        TestLake tight = new TestLake(temp, "tight");
        List<String> files = history.deliveries(2, 2);
        for (int file = 0; file < 2; file++) Dump.write(temp.resolve("in/" + file + ".csv"), files.get(file));

        LoadSummary summary =
                tight.load(RECIPE, temp.resolve("in")).memory(192 << 20).run();

        assertThat(digest(tight)).isEqualTo(digest(roomy));
        assertThat(summary.tables().get("items").read())
                .isEqualTo(files.stream()
                        .mapToLong(text -> text.lines().count() - 1)
                        .sum());
        assertThat(summary.tables().get("items").loaded()
                        - summary.replacedRows().get("items"))
                .isEqualTo(300_000);
        tight.assertSound();
    }
}
