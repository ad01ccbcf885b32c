package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Polygon;

/// Wipes the parts of a lake that a search has no need of. It can then succeed only by skipping them.
class SkippingTest extends PingFixture {
    @ParameterizedTest
    @CsvSource({"8, false", "11, true"})
    void twoTownsAreFoundWithoutTheLandBetweenThem(String level, String filled) throws IOException {
        List<Ping> pings = scattered();
        lake.load("gps-pings", gps("a", pings))
                .set("level", level)
                .set("filled", filled)
                .run();
        lake.open().rewrite().compact();
        // Their common box holds every row group, so only the cells can tell.
        List<Polygon> towns = List.of(rectangle(100, 10, 100.2, 10.2), rectangle(109.8, 19.8, 110, 20));

        double wiped = wipeRowGroupsWithout("longitude < 101 AND latitude < 11 OR longitude > 109 AND latitude > 19");

        assertThat(wiped).isGreaterThan(0.75);
        assertThat(within("SELECT count(session_id) FROM pings", area(towns)))
                .containsExactly(
                        "" + pings.stream().filter(ping -> ping.isIn(towns)).count());
    }

    @Test
    void vehiclesAreFoundWithoutTheOthersRowGroups() throws IOException {
        List<Ping> pings = scattered();
        pings.add(new Ping("v500", 7, 120, 30));
        lake.run("hanel", hanel("a", pings));
        lake.open().rewrite().compact();
        String number = lake.lines("SELECT vehicle_id FROM vehicles WHERE source_id = 'v500'")
                .getFirst();

        assertThat(wipeRowGroupsWithout("vehicle_id = " + number)).isGreaterThan(0.9);

        assertThat(lines(lake.open().traces().vehicle("v500"))).hasSize(251);
        assertThat(lines(lake.open().traces().within(Area.box(119, 29, 121, 31))))
                .hasSize(251);
        assertThat(lines(lake.open().traces().minPings(251))).hasSize(251);
    }

    @Test
    void otherMonthsAreNotOpened() throws IOException {
        lake.run(
                "hanel",
                hanel(
                        "a",
                        List.of(
                                new Ping("a", "2020-03-31T16:59:59Z", 1, 1),
                                new Ping("b", "2020-03-31T17:00:00Z", 1, 1))));
        Files.delete(lake.files("pings").getFirst());

        assertThat(lines(lake.open().traces().from("2020-04"))).hasSize(1);
        assertThat(lines(lake.open().traces().vehicle("b"))).hasSize(1);
        assertThatThrownBy(() -> lines(lake.open().traces().vehicle("a"))).hasMessageContaining("wayload verify");
    }

    private static List<Ping> scattered() {
        Random random = new Random(1);
        List<Ping> pings = new ArrayList<>();
        for (int second = 0; second < 250_000; second++)
            pings.add(new Ping(
                    "v" + second % 1000,
                    second,
                    (100_000 + random.nextInt(10_000)) / 1e3,
                    (10_000 + random.nextInt(10_000)) / 1e3));
        return pings;
    }

    /// Returns the share of the file's bytes that is gone.
    private double wipeRowGroupsWithout(String condition) throws IOException {
        assertThat(lake.files("pings")).hasSize(1);
        Path path = lake.files("pings").getFirst();
        List<List<String>> chunks = lake.rows("""
                WITH chunks AS (
                  SELECT *, sum(num_values) OVER (PARTITION BY column_id ORDER BY row_group_id) AS row_limit
                  FROM parquet_metadata('%1$s'))
                SELECT coalesce(dictionary_page_offset, data_page_offset), total_compressed_size FROM chunks
                ANTI JOIN (FROM read_parquet('%1$s', file_row_number = true) WHERE %2$s)
                ON file_row_number >= row_limit - num_values AND file_row_number < row_limit
                """.formatted(path, condition));
        double wiped = 0;
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            for (List<String> chunk : chunks) {
                byte[] zeros = new byte[Integer.parseInt(chunk.getLast())];
                file.seek(Long.parseLong(chunk.getFirst()));
                file.write(zeros);
                wiped += zeros.length;
            }
        }
        assertThatThrownBy(() -> lake.digest("pings")).isInstanceOf(WayloadException.class);
        return wiped / Files.size(path);
    }
}
