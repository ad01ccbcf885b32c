package dev.wayload.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.samples.FleetDay;
import dev.wayload.testing.Checkout;
import dev.wayload.testing.Installed;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HanelRaceTest {
    @TempDir
    Path temp;

    @Test
    void allSidesAgree() throws Exception {
        try (var workspace = new Workspace()) {
            var report = new ByteArrayOutputStream();
            contenders(workspace)
                    .race(Installed.by("install-clickhouse", temp))
                    .run(1, new PrintStream(report, true, UTF_8));
            assertThat(report.toString(UTF_8)).contains("agree on 40,000 rows");
        }
    }

    @Test
    void duckDbWritesEachFileInOrder() throws Exception {
        try (var workspace = new Workspace()) {
            Contender duckDb = contenders(workspace).duckDb();
            duckDb.warmUp();
            duckDb.load();
            assertThat(duckDb.figures("""
                    SELECT count(DISTINCT filename), count(*) FILTER ((vehicle_id, time) < earlier AND earlier IS NOT NULL)
                    FROM (SELECT *, filename,
                        lag((vehicle_id, time)) OVER (PARTITION BY filename ORDER BY file_row_number) AS earlier FROM %s)""".formatted(FullScan.files(workspace.resolve("duckdb/pings")))))
                    .containsExactly("5", "0");
        }
    }

    private HanelContenders contenders(Workspace workspace) throws IOException {
        var data = new FleetData(2, 500, 20_000, 12_000, 1);
        Path folder = Generated.into(temp.resolve("in"), data.eachDay(), FleetDay::write);
        return new HanelContenders(folder, Checkout.resolve("wayload"), workspace);
    }
}
