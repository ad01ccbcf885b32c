package dev.wayload.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PingDayTest {
    private static final LocalDate DAY = LocalDate.of(2025, 6, 2);

    @TempDir
    Path temp;

    private record Ping(String session, double lat, double lon, Instant sent, Instant received, int speed) {
        static Ping parse(String line) {
            String[] fields = line.split(",", -1);
            return new Ping(
                    fields[0],
                    Double.parseDouble(fields[1]),
                    Double.parseDouble(fields[2]),
                    Instant.parse(fields[3]),
                    Instant.parse(fields[4]),
                    Integer.parseInt(fields[5]));
        }

        double kmTo(Ping other) {
            return 111 * Math.hypot((other.lon - lon) * Math.cos(Math.toRadians(lat)), other.lat - lat);
        }
    }

    @Test
    void theSeedAloneDecidesTheLines() throws IOException {
        List<String> lines = lines(1000, 1);
        assertThat(lines).hasSize(1001).isEqualTo(lines(1000, 1)).isNotEqualTo(lines(1000, 2));
        assertThat(lines.getFirst())
                .isEqualTo("session_id,latitude,longitude,time_sent,time_received,speed,heading,hdop");
        assertThat(lines.subList(1, lines.size()))
                .allMatch(line ->
                        line.matches("\\p{XDigit}{16}(,\\d+\\.\\d{6}){2}(,2025-06-02T[\\d:]{8}Z){2}(,\\d+){3}"));
    }

    @Test
    void pingsAreInOrderOfReceiptAndNoneIsReceivedBeforeItIsSent() throws IOException {
        assertThat(pings())
                .isSortedAccordingTo(Comparator.comparing(Ping::received))
                .noneMatch(ping -> ping.received.isBefore(ping.sent))
                .anyMatch(ping -> Duration.between(ping.sent, ping.received).toSeconds() > 60);
    }

    @Test
    void sessionsDriveWithinTownsAndAcrossTheCountry() throws IOException {
        var sessions =
                pings().stream().collect(Collectors.groupingBy(Ping::session)).values();
        for (List<Ping> session : sessions) {
            for (int i = 1; i < session.size(); i++) {
                assertThat(session.get(i - 1).kmTo(session.get(i))).isLessThan(session.get(i).speed / 360.0 + 0.001);
            }
        }
        assertThat(sessions)
                .extracting(session -> session.getFirst().kmTo(session.getLast()))
                .anyMatch(km -> km > 400)
                .filteredOn(km -> km < 40)
                .hasSizeGreaterThan(sessions.size() / 2);
    }

    /// As many as six sessions at a time can send, so that the last come just before midnight.
    private List<Ping> pings() throws IOException {
        return lines(6 * 8616, 1).stream().skip(1).map(Ping::parse).toList();
    }

    private List<String> lines(int pings, long seed) throws IOException {
        return Files.readAllLines(new PingDay(DAY, pings, seed).write(temp).getFirst());
    }
}
