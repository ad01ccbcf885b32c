package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.time.Instant;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GpsPingsRecipeTest extends LakeFixture {
    private static final String HEADER = "session_id,latitude,longitude,time_sent,time_received,speed,heading,hdop\n";
    private static final String ROWS = "(SELECT * EXCLUDE (_input) FROM pings)";

    @Test
    void storesTheLatencyAndComputesTheTimeOfReceipt() {
        Dump.write(
                in.resolve("a.csv"),
                HEADER + "007,40.7128004,-74.0059996,2024-01-01T10:00:00Z,2024-01-01 10:00:07,50,511,9\n");

        lake.run("gps-pings", in);

        // The cells of Manhattan have tokens that start with 89c25.
        assertThat(lake.lines("SELECT hex(s2_cell_id), * EXCLUDE (s2_cell_id) FROM pings"))
                .containsExactly(
                        "89C2500000000000|007|40.712800|-74.006000|2024-01-01 10:00:00+00|7|50|511|9|2024-01-01 10:00:07+00|1");
        assertThat(lake.lines("SELECT name, type FROM parquet_schema('"
                        + lake.files("pings").getFirst() + "')"))
                .contains("latitude|INT32", "longitude|INT32")
                .noneMatch(column -> column.startsWith("time_received"));
    }

    @Test
    void takesALakesTableAsItsInput() {
        scatter(2_000);
        lake.run("gps-pings", in);
        TestLake copy = new TestLake(temp, "copy");

        copy.run("gps-pings", lake.folder().resolve("pings"));

        assertThat(copy.digest(ROWS)).isEqualTo(lake.digest(ROWS)).startsWith("2000|");
    }

    @Test
    void fillsRowGroupsWithWholeCellsAndSortsEachBySession() {
        scatter(60_000);

        lake.load(Wayload.recipeText("gps-pings").replace("131072", "8192"), in)
                .set("level", "11")
                .set("filled", "true")
                .run();

        String file = "'" + lake.files("pings").getFirst() + "'";
        String rows = "(SELECT * FROM read_parquet(" + file
                + ", file_row_number = true) ASOF JOIN (SELECT sum(row_group_num_rows)"
                + " OVER (ORDER BY row_group_id) AS stop FROM parquet_metadata(" + file
                + ") WHERE column_id = 0) ON file_row_number < stop)";
        assertThat(lake.lines("SELECT count(DISTINCT stop) FROM " + rows)).containsExactly("8");
        assertThat(lake.lines("SELECT s2_cell_id FROM " + rows + " GROUP BY ALL HAVING count(DISTINCT stop) > 1"))
                .isEmpty();
        String keys = "SELECT stop, session_id, time_sent FROM " + rows + " ORDER BY ";
        assertThat(lake.lines(keys + "file_row_number")).isEqualTo(lake.lines(keys + "ALL"));
        lake.assertSound();
        String before = lake.digest(ROWS);
        lake.open().rewrite().compact();
        assertThat(lake.digest(ROWS)).isEqualTo(before);
        lake.assertSound();
    }

    private void scatter(int rows) {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder(HEADER);
        for (int row = 0; row < rows; row++) {
            Instant sent = Instant.ofEpochSecond(1_700_000_000L + row);
            text.append("s%d,%s,%s,%s,%s,%d,,1\n"
                    .formatted(
                            random.nextInt(50),
                            random.nextDouble(51, 53),
                            random.nextDouble(4, 6),
                            sent,
                            row % 10 == 0 ? "" : sent.plusSeconds(random.nextInt(-2, 90)),
                            random.nextInt(130)));
        }
        Dump.write(in.resolve("pings.csv"), text.toString());
    }
}
