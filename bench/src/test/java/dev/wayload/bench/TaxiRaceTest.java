package dev.wayload.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.testing.Checkout;
import dev.wayload.testing.Installed;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TaxiRaceTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @EnumSource
    void allSidesAgree(TaxiInput input) throws Exception {
        try (var workspace = new Workspace()) {
            assertThat(report(contenders(input, 3000, workspace).race(libchdb())))
                    .contains("agree on 6,000 rows", "as fast as ClickHouse", "as fast as DuckDB");
        }
    }

    @Test
    void aFailureThatClickHouseOnlyPrintsStopsTheRace() throws Exception {
        Path file = Files.writeString(temp.resolve("wind.csv"), "\"\",1\n");
        String script = "CREATE TABLE wind ENGINE = Memory AS SELECT * FROM file('" + file
                + "', CSV, 'speed Nullable(Float64), day UInt8'); SELECT 1";
        try (var workspace = new Workspace()) {
            assertThatThrownBy(new ClickHouseContender(libchdb(), script, workspace)::load)
                    .isInstanceOf(RaceException.class)
                    .hasMessageContainingAll("exited with 1", "CANNOT_PARSE_NUMBER");
        }
    }

    @Test
    void duckDbWritesEachMonthInOrder() throws Exception {
        try (var workspace = new Workspace()) {
            Contender duckDb = contenders(TaxiInput.CSV, 100_000, workspace).duckDb();
            duckDb.warmUp();
            duckDb.load();
            assertThat(duckDb.figures("""
                            SELECT count(*), count(*) FILTER (pickup_at < earlier)
                            FROM (SELECT pickup_at, lag(pickup_at) OVER () AS earlier FROM trips)""")).containsExactly("200000", "0");
        }
    }

    private TaxiContenders contenders(TaxiInput input, int trips, Workspace workspace) throws IOException {
        var data = new TaxiData(input, 2, trips, 1);
        Path folder = Generated.into(temp.resolve("in"), data.eachMonth(), input::write);
        return new TaxiContenders(data, folder, Checkout.resolve("wayload"), workspace);
    }

    private Path libchdb() {
        return Installed.by("install-clickhouse", temp);
    }

    private static String report(Race race) throws Exception {
        var report = new ByteArrayOutputStream();
        race.run(1, new PrintStream(report, true, UTF_8));
        return report.toString(UTF_8);
    }
}
