package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.samples.CityZones;
import dev.wayload.samples.OrderBook;
import dev.wayload.testing.Dump;
import dev.wayload.testing.Program;
import dev.wayload.testing.TestLake;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// The recipe `orders`, through the launcher.
class OrdersTest {
    private static final int ORDERS = 200_000;

    @TempDir
    static Path temp;

    private static String zones;

    @BeforeAll
    static void generate() throws IOException {
        Launcher.build(temp);
        OrderBook book = new OrderBook(LocalDate.of(2024, 1, 1), 10, ORDERS, 1);
        book.write(temp.resolve("in/1"));
        book.writeRecent(temp.resolve("in/2"));
        book.writeAgain(temp.resolve("in/3"));
        zones = new CityZones(1).writeGeoJson(temp.resolve("zones.geojson")).toString();
    }

    private static TestLake loadFirst(String name) {
        TestLake lake = new TestLake(temp, name);
        lake.load("orders", temp.resolve("in/1")).set("zones", zones).run();
        return lake;
    }

    private static Program.Result wayload(Object... arguments) {
        return Program.run(temp, Launcher.SCRIPT, List.of(arguments));
    }

    @Test
    void verifyListsWhatAWholeDeliveryThenTags() {
        TestLake lake = loadFirst("again");
        Path again = temp.resolve("in/3");

        List<String> gaps = wayload("verify", lake.folder(), "--against", again)
                .expect(1)
                .out()
                .lines()
                .toList();
        String summary =
                wayload("run", "orders", again, "--to", lake.folder()).expect(0).err();

        assertThat(gaps).hasSize(1 + ORDERS / 100).startsWith("table,key,state,target_version,input_version,input");
        assertThat(gaps.getLast()).matches("orders,[-0-9a-f]{36},outdated,2024-.*,2024-.*,.*000.csv");
        assertThat(summary).containsPattern("zone pickup_zone +2,000\n").contains("2,000 rows gave way");
        assertThat(wayload("verify", lake.folder(), "--against", again)
                        .expect(0)
                        .out())
                .isEmpty();
    }

    @Test
    void theShortestRecordsLoadInTheLeastMemory() {
        String recipe = """
                name: short
                tables:
                  items: {files: "*.csv", columns: {id: string, v: int64}, key: id, version: v}
                """;
        Dump.write(temp.resolve("short/1.csv"), records(row -> row + ",1"));
        Dump.write(temp.resolve("short/2.csv"), records(row -> row + ",2"));
        Dump.write(temp.resolve("short/3.csv"), records(row -> "0," + row));
        TestLake lake = new TestLake(temp, "tight");

        wayload(
                        "run",
                        lake.recipeArgument(recipe),
                        temp.resolve("short"),
                        "--to",
                        lake.folder(),
                        "--memory",
                        Deliveries.MEMORY)
                .expect(0);

        assertThat(lake.lines("SELECT count(*), min(v), max(v) FROM items")).containsExactly("1500000|2|1499999");
    }

    private static String records(IntFunction<String> record) {
        return IntStream.range(0, 1_500_000).mapToObj(record).collect(Collectors.joining("\n", "id,v\n", "\n"));
    }

    @Test
    void killedRunsEndAsACleanOneDoes() {
        TestLake clean = loadFirst("clean");
        Duration usual = Kills.complete(temp, "run", "orders", temp.resolve("in"), "--to", clean.folder());
        Random random = new Random(3);
        for (int round = 0; round < Kills.COUNT; round++) {
            TestLake lake = loadFirst("killed-" + round);

            Kills.kill(temp, usual, random, "run", "orders", temp.resolve("in"), "--to", lake.folder());
            assertThat(lake.open().verify().problems()).isEmpty();
            lake.run("orders", temp.resolve("in"));

            assertThat(lake.digest("orders")).isEqualTo(clean.digest("orders"));
            assertThat(lake.lines("SELECT count(*), count(DISTINCT request_id) FROM " + lake.folderScan("orders")))
                    .containsExactly("201000|201000");
            lake.assertSound();
        }
    }
}
