package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.Wayload;
import dev.wayload.testing.Dump;
import dev.wayload.testing.ServerKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GpsPingsOnServersTest {
    /// Austin's cell is above the greatest signed number. One clock runs ahead, and one was never set.
    private static final String PINGS = """
            session_id,latitude,longitude,time_sent,time_received,speed,heading,hdop
            austin,30.268604,-97.744140,2015-03-07T06:00:22Z,2015-03-07T06:00:25Z,255,359,12
            hanoi,21.028511,105.804817,2020-04-01T00:00:00Z,2020-03-31T23:59:58Z,0,0,0
            unset,-33.868820,151.209296,2020-04-01T00:00:00Z,1969-12-31T23:59:59Z,1,2,3
            sparse,0.000001,-0.000001,2020-04-01T00:00:00Z,,,,
            """;

    private final List<ServerInspector> targets = new ArrayList<>();
    private Path csv;
    private Inspector lake;

    @BeforeEach
    void loadLake(@TempDir Path temp) {
        csv = Dump.write(temp.resolve("pings.csv"), PINGS);
        lake = new LakeInspector(temp);
        load(csv, lake);
    }

    @AfterEach
    void dropTargets() {
        targets.forEach(ServerInspector::drop);
    }

    private static void load(Path input, Inspector target) {
        Wayload.load("gps-pings").from(input.toString()).to(target.address()).run();
        target.assertSound();
    }

    private ServerInspector loadInto(ServerKind kind, Path input) {
        targets.add(ServerInspector.ofNewTarget(kind));
        load(input, targets.getLast());
        return targets.getLast();
    }

    @ParameterizedTest
    @EnumSource(ServerKind.class)
    void aLakesTableGivesTheSameRowsAsTheCsv(ServerKind kind) {
        Inspector fromCsv = loadInto(kind, csv);
        assertThat(fromCsv.lines("pings", "session_id", "s2_cell_id", "received_latency"))
                .hasSize(4)
                .containsExactlyInAnyOrderElementsOf(
                        lake.lines("pings", "session_id", "s2_cell_id", "received_latency"));
        assertThat(loadInto(kind, Path.of(lake.address(), "pings")).rows("pings"))
                .containsExactlyInAnyOrderElementsOf(fromCsv.rows("pings"));
    }

    @Test
    void clickHouseGetsItsCodecsAndComputesTheTimeReceived() {
        ServerInspector target = loadInto(ServerKind.CLICKHOUSE, csv);
        String ofPings = " WHERE database = '" + target.name + "' AND table = 'pings'";
        assertThat(target.server.sql("SELECT sorting_key FROM system.tables" + ofPings))
                .containsExactly("s2_cell_id, session_id, time_sent");
        assertThat(target.server.sql(
                        "SELECT name || ' ' || default_kind || compression_codec FROM system.columns" + ofPings))
                .map(line -> line.replaceAll("Delta\\(\\d\\)", "Delta"))
                .contains(
                        "s2_cell_id CODEC(ZSTD(3))",
                        "session_id CODEC(ZSTD(3))",
                        "latitude CODEC(DoubleDelta)",
                        "longitude CODEC(DoubleDelta)",
                        "time_sent CODEC(DoubleDelta, ZSTD(3))",
                        "received_latency CODEC(T64, ZSTD(3))",
                        "time_received ALIAS",
                        "speed CODEC(Delta, ZSTD(3))",
                        "heading CODEC(ZSTD(3))",
                        "hdop CODEC(T64, ZSTD(3))");
        assertThat(target.server.sql("SELECT time_received FROM " + target.name + ".pings ORDER BY session_id"))
                .containsExactly("2015-03-07 06:00:25", "2020-03-31 23:59:58", "\\N", "1969-12-31 23:59:59");
    }

    @ParameterizedTest
    @EnumSource(names = {"ELASTICSEARCH", "OPENSEARCH"})
    void aSearchFindsAPingByItsCellAndByItsPosition(ServerKind kind) {
        ServerInspector target = loadInto(kind, csv);
        String cell = lake.rows("pings").stream()
                .filter(row -> row.get("session_id").equals("austin"))
                .findFirst()
                .orElseThrow()
                .get("s2_cell_id");
        assertThat(Long.parseUnsignedLong(cell)).isNegative();
        for (String query : List.of(
                "{\"term\": {\"s2_cell_id\": \"" + cell + "\"}}",
                "{\"geo_distance\": {\"distance\": \"1m\", \"position\": {\"lat\": 30.268604, \"lon\": -97.74414}}}")) {
            assertThat(target.server
                            .json("POST", "/" + target.name + "-pings/_search", "{\"query\": " + query + "}")
                            .findValuesAsString("session_id"))
                    .containsExactly("austin");
        }
    }
}
