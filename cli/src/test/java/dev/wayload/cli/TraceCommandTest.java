package dev.wayload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import dev.wayload.testing.Program.Result;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TraceCommandTest extends CommandFixture {
    @BeforeEach
    void loadPings() {
        lake.run("hanel", Dump.write(temp.resolve("pings.csv"), """
                vehicle,datetime,speed,x,y,heading,VehicleType
                -hA/b+==,5400,1,-74.5,40.5,2,bus
                -hA/b+==,0,1,-70,40,2,bus
                """));
    }

    @Test
    void anIdAndABoxMayBeginWithADash() {
        Result result =
                wayload("trace", lake.folder(), "-hA/b+==", "--within", "-75,40,-74,41", "--min-duration", "1h30m");

        assertThat(result.out()).isEqualTo("""
                vehicle_id,source_id,time,speed,lon,lat,heading,month
                1,-hA/b+==,1970-01-01 00:00:00+00,1.0,-70.0,40.0,2.0,1970-01-01
                1,-hA/b+==,1970-01-01 01:30:00+00,1.0,-74.5,40.5,2.0,1970-01-01
                """);
    }

    @Test
    void noTraceIsAnEmptyCollection() {
        Result result = wayload("trace", lake.folder(), "--min-duration", "91min", "--format", "geojson");

        assertThat(json(result).toString()).isEqualTo("{\"type\":\"FeatureCollection\",\"features\":[]}");
        assertThat(result.err()).contains("No trace fits.");
    }

    @Test
    void aDurationNeedsAUnit() {
        assertThat(wayload("trace", lake.folder(), "--min-duration", "30").err())
                .contains("like 90s, 30m");
    }

    @Test
    void aQueryIsNarrowedToABox() {
        assertThat(wayload(
                                "query",
                                lake.folder(),
                                "SELECT lon FROM pings",
                                "--within",
                                "-75,40,-74,41",
                                "--format",
                                "csv")
                        .out())
                .isEqualTo("lon\n-74.5\n");
    }
}
