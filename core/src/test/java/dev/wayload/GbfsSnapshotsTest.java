package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wayload.testing.Checkout;
import dev.wayload.testing.Dump;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/// Real snapshots of bike-sharing feeds, which are not part of the project.
class GbfsSnapshotsTest extends LakeFixture {
    private static final Path SNAPSHOTS = Checkout.resolve("../shared/data/gbfs");
    private static final String STATIONS = """
            name: gbfs
            tables:
              stations:
                files: "station_status_{fetched}.json"
                records: /data/stations
                columns:
                  fetched: {type: timestamp, format: epoch_seconds}
                  ttl: {type: int32, from: /ttl}
                  station_id: string
                  num_bikes_available: int32
                sort: [station_id, fetched]
            """;

    @Test
    void everyStationOfEverySnapshotLoads() throws IOException {
        assumeTrue(Files.isDirectory(SNAPSHOTS), "There are no snapshots in " + SNAPSHOTS);
        Dump dump = Dump.EMPTY;
        try (Stream<Path> files = Files.list(SNAPSHOTS)) {
            for (Path file : files.sorted().toList())
                dump = dump.with("gbfs/" + file.getFileName(), Files.readAllBytes(file));
        }
        lake.run(STATIONS, deliver("gbfs.tar.zst", dump));
        assertThat(lake.lines("SELECT count(*), count(ttl), sum(num_bikes_available) FROM stations"))
                .containsExactly("2046|2046|10902");
        assertThat(lake.rows("FROM rejects")).isEmpty();
    }
}
