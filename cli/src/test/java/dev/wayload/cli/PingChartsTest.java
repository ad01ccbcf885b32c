package dev.wayload.cli;

import static java.time.temporal.ChronoUnit.HOURS;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.samples.CommuterDay;
import dev.wayload.samples.FleetDay;
import dev.wayload.testing.Browser;
import dev.wayload.testing.Dump;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PingChartsTest extends ChartsFixture {
    private static final LocalDate DAY = LocalDate.of(2020, 4, 2);

    private record Ping(String sender, Instant time, double lon, double lat, double speed) {
        Ping(String sender, Instant time, String lon, String lat, String speed) {
            this(sender, time, Double.parseDouble(lon), Double.parseDouble(lat), Double.parseDouble(speed));
        }

        LocalDate dayInVietnam() {
            return LocalDate.ofInstant(time, FleetDay.ZONE);
        }
    }

    @Test
    void hanelShowsItsInputs() throws IOException {
        Path fleet = temp.resolve("fleet");
        new FleetDay(DAY, 5, 6_000, 1).write(fleet);
        List<Ping> pings = csvRows(fleet).stream()
                .map(row -> new Ping(
                        row.get(0),
                        Instant.ofEpochSecond(Long.parseLong(row.get(1))),
                        row.get(3),
                        row.get(4),
                        row.get(2)))
                .toList();
        loadAndOpen("hanel", fleet);

        assertPlotted("vehicles_by_day", senders(pings, ping -> at("vehicles", ping.dayInVietnam())));
        Map<At, Long> hourly = new HashMap<>(senders(pings, ping -> at("reporting", ping.time.truncatedTo(HOURS))));
        List<Ping> moving = pings.stream().filter(ping -> ping.speed > 0).toList();
        hourly.putAll(senders(moving, ping -> at("moving", ping.time.truncatedTo(HOURS))));
        assertPlotted("vehicles_by_hour", hourly);
        assertDensity(pings);
        assertTraces(
                pings.stream().filter(ping -> ping.dayInVietnam().equals(DAY)).toList());
    }

    @Test
    void gpsPingsShowsItsInputs() throws IOException {
        Path drives = Files.createDirectory(temp.resolve("drives"));
        new CommuterDay(DAY, 20, 1).writeCsv(drives);
        List<Ping> pings = csvRows(drives).stream()
                .map(row -> new Ping(row.get(0), Instant.parse(row.get(3)), row.get(2), row.get(1), row.get(5)))
                .toList();
        loadAndOpen("gps-pings", drives);

        assertPlotted("sessions", senders(pings, ping -> at("sessions", ping.time.truncatedTo(HOURS))));
        assertDensity(pings);
        List<Ping> today = pings.stream()
                .filter(ping -> ping.time.toString().startsWith(DAY.toString()))
                .toList();
        List<String> longest = busiest(count(today, Ping::sender), 10);
        assertTraces(
                today.stream().filter(ping -> longest.contains(ping.sender)).toList());
    }

    @Test
    void overMonthsSessionsCountByTheDay() {
        StringBuilder csv = new StringBuilder("session_id,latitude,longitude,time_sent\n");
        Map<At, Integer> expected = new HashMap<>();
        for (LocalDate day : DAY.datesUntil(DAY.plusDays(61)).toList()) {
            csv.append("a,48,11,%1$sT01:00:00Z\na,48,11,%1$sT02:00:00Z\nb,0,0,%1$sT03:00:00Z\n".formatted(day));
            expected.put(at("sessions", day), 2);
        }
        loadAndOpen("gps-pings", Dump.write(temp.resolve("pings.csv"), csv.toString()));
        assertPlotted("sessions", expected);
        assertThat(browser.plotted("density"))
                .as("without the position (0, 0)")
                .extracting(Browser.Mark::value)
                .containsExactly(122.0);
        assertThat(browser.plotted("traces")).as("one day of session a").hasSize(2);
    }

    private static Map<At, Long> senders(List<Ping> pings, Function<Ping, At> place) {
        return count(
                pings.stream()
                        .map(ping -> Map.entry(place.apply(ping), ping.sender))
                        .distinct()
                        .toList(),
                Map.Entry::getKey);
    }

    private static void assertDensity(List<Ping> pings) {
        int ground = count(pings, ping -> cell(ping.lon, ping.lat, 16)).size();
        double perDegree = Math.ceil(16 * Math.sqrt(30_000.0 / ground));
        Map<List<Double>, Double> plotted = new HashMap<>();
        for (Browser.Mark mark : browser.plotted("density"))
            plotted.put(cell(Double.parseDouble(mark.x()), Double.parseDouble(mark.y()), perDegree), mark.value());
        Map<List<Double>, Double> expected = new HashMap<>();
        for (Ping ping : pings) expected.merge(cell(ping.lon, ping.lat, perDegree), 1.0, Double::sum);
        assertThat(plotted).hasSizeGreaterThan(100).isEqualTo(expected);
    }

    private static List<Double> cell(double lon, double lat, double perDegree) {
        return List.of(Math.floor(lon * perDegree), Math.floor(lat * perDegree));
    }

    private static void assertTraces(List<Ping> pings) {
        Map<String, List<Ping>> traces =
                pings.stream().sorted(Comparator.comparing(Ping::time)).collect(groupingBy(Ping::sender));
        assertThat(traces.values()).as("one that is thinned").anyMatch(trace -> trace.size() > 1000);
        Map<String, List<At>> plotted = browser.plotted("traces").stream()
                .collect(groupingBy(Browser.Mark::series, mapping(mark -> at("", mark.x(), mark.y()), toList())));
        assertThat(plotted.values())
                .containsExactlyInAnyOrderElementsOf(
                        traces.values().stream().map(PingChartsTest::thinned).toList());
    }

    private static List<At> thinned(List<Ping> trace) {
        return IntStream.iterate(0, index -> index < trace.size(), index -> index + Math.ceilDiv(trace.size(), 1000))
                .mapToObj(trace::get)
                .map(ping -> at("", ping.lon, ping.lat))
                .toList();
    }
}
