package dev.wayload.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FleetDayTest {
    private static final LocalDate DAY = LocalDate.of(2020, 4, 1);
    private static final FleetDay FLEET = new FleetDay(DAY, 400, 40_000, 15_000, 1);
    private static final long MIDNIGHT = Instant.parse("2020-03-31T17:00:00Z").getEpochSecond();

    @TempDir
    Path temp;

    private record Ping(String vehicle, long time, double speed, double lon, double lat, double heading, String type) {
        static Ping parse(String line) {
            assertThat(line).matches("[\\w+/]{22}==,\\d{10},\\d+\\.0,10\\d\\.\\d+,\\d+\\.\\d+,\\d+\\.\\d,Xe [^,]+");
            String[] fields = line.split(",", -1);
            double[] numbers =
                    Arrays.stream(fields, 2, 6).mapToDouble(Double::parseDouble).toArray();
            return new Ping(
                    fields[0], Long.parseLong(fields[1]), numbers[0], numbers[1], numbers[2], numbers[3], fields[6]);
        }

        boolean isFloat() {
            return lon == (float) lon && lat == (float) lat;
        }
    }

    @Test
    void theSeedAloneDecidesTheRowsHoweverTheyAreCut() throws IOException {
        assertThat(FLEET.write(temp))
                .extracting(file ->
                        temp.relativize(file) + " " + Files.readAllLines(file).size())
                .containsExactly("2020-04-01/000.csv 15001", "2020-04-01/001.csv 15001", "2020-04-01/002.csv 10001");
        assertThat(pings(FLEET))
                .isEqualTo(pings(new FleetDay(DAY, 400, 40_000, 1)))
                .isNotEqualTo(pings(new FleetDay(DAY, 400, 40_000, 2)));
    }

    @Test
    void everyVehicleReportsOnEveryDayEvenWithOnePing() throws IOException {
        List<String> ids = IntStream.range(0, 400).mapToObj(FLEET::sourceId).toList();
        assertThat(traces(FLEET).keySet()).containsExactlyInAnyOrderElementsOf(ids);
        assertThat(traces(new FleetDay(DAY.plusDays(1), 400, 400, 1)).keySet())
                .containsExactlyInAnyOrderElementsOf(ids);
    }

    @Test
    void floatsArriveWithinSecondsAndMinutesOfArcHoursLate() throws IOException {
        List<Ping> pings = pings(FLEET);
        long clock = MIDNIGHT;
        int overtaken = 0;
        for (Ping ping : pings) {
            if (ping.isFloat() && ping.time > clock - 600) {
                assertThat(ping.time).isGreaterThan(clock - 30);
                overtaken += ping.time < clock ? 1 : 0;
                clock = Math.max(clock, ping.time);
            } else {
                assertThat(clock - ping.time).isBetween(3500L, 4 * 3600 + 30L);
                assertThat(BigDecimal.valueOf(ping.lat).scale()).isLessThanOrEqualTo(10);
                assertThat(ping.lat * 60e4).isCloseTo(Math.rint(ping.lat * 60e4), within(1e-4));
                assertThat(ping.heading % 1).isZero();
            }
        }
        assertThat(overtaken).isGreaterThan(5000);
        assertThat(pings).filteredOn(Ping::isFloat).hasSizeBetween(22_000, 28_000);
        assertThat(pings).filteredOn(ping -> ping.time < MIDNIGHT).hasSizeBetween(1000, 2500);
    }

    @Test
    void halfThePingsStandStillAndNoVehicleJumps() throws IOException {
        assertThat(pings(FLEET)).filteredOn(ping -> ping.speed == 0).hasSizeBetween(18_000, 22_000);
        for (List<Ping> trace : traces(FLEET).values()) {
            for (int i = 1; i < trace.size(); i++) {
                Ping from = trace.get(i - 1);
                Ping to = trace.get(i);
                double km = 111 * Math.hypot((to.lon - from.lon) * Math.cos(Math.toRadians(to.lat)), to.lat - from.lat);
                assertThat(to.time).isGreaterThan(from.time);
                assertThat(km).isLessThan(1.02 * to.speed * (to.time - from.time) / 3600 + 0.05);
            }
        }
    }

    @Test
    void mostPingsAreUnclassifiedAndAFewVehiclesChangeTheirType() throws IOException {
        assertThat(pings(FLEET))
                .filteredOn(ping -> ping.type.equals("Xe chưa phân loại"))
                .hasSizeBetween(33_000, 37_000);
        Map<Long, Long> vehiclesByRealTypes = traces(FLEET).values().stream()
                .map(trace -> trace.stream()
                        .map(Ping::type)
                        .filter(type -> !type.equals(FleetDay.UNCLASSIFIED))
                        .distinct()
                        .count())
                .collect(Collectors.groupingBy(types -> types, Collectors.counting()));
        assertThat(vehiclesByRealTypes.get(0L)).isBetween(120L, 200L);
        assertThat(vehiclesByRealTypes.get(2L)).isBetween(1L, 15L);
    }

    private Map<String, List<Ping>> traces(FleetDay fleet) throws IOException {
        return pings(fleet).stream().collect(Collectors.groupingBy(Ping::vehicle));
    }

    private List<Ping> pings(FleetDay fleet) throws IOException {
        var pings = new ArrayList<Ping>();
        for (Path file : fleet.write(temp)) {
            List<String> lines = Files.readAllLines(file);
            assertThat(lines.getFirst()).isEqualTo("vehicle,datetime,speed,x,y,heading,VehicleType");
            lines.stream().skip(1).map(Ping::parse).forEach(pings::add);
        }
        return pings;
    }
}
