package dev.wayload.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.samples.CityZones;
import dev.wayload.testing.Installed;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZoneContestTest {
    @Test
    void bothSidesFindTheSameZones(@TempDir Path temp) throws Exception {
        try (var workspace = new Workspace()) {
            var report = new ByteArrayOutputStream();

            new ZoneContest(new CityZones(1).writeGeoJson(temp.resolve("zones.geojson")), "id", 2, 1, workspace)
                    .run(
                            Installed.by("install-clickhouse", temp),
                            List.of(Points.manhattan(20_000, 1)),
                            new PrintStream(report, true, UTF_8));

            assertThat(report.toString(UTF_8))
                    .contains(
                            "20,000 points, Manhattan",
                            "POLYGON_INDEX_EACH",
                            "POLYGON_INDEX_CELL",
                            "times as many points");
        }
    }
}
