package dev.wayload.internal.format;

import static dev.wayload.internal.format.Cells.assertRefused;
import static dev.wayload.internal.format.Cells.quoted;
import static dev.wayload.internal.format.Cells.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.batch.Draws;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeValuesTest {
    private static final List<String> ZONES = List.of("America/New_York", "Europe/Berlin", "Australia/Lord_Howe");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            date                                                      | "2024-02-29"                     | 2024-02-29
            date                                                      | 20240615                         | 2024-06-15
            date                                                      | "2024/6/5"                       | 2024-06-05
            date                                                      | "15.06.2024"                     | 2024-06-15
            date                                                      | "0001-01-01"                     | 0001-01-01
            date                                                      | "9999-12-31 00:00:00"            | 9999-12-31
            date, format: d MMMM yyyy                                 | "5 APRIL 2024"                   | 2024-04-05
            date, zone: Europe/Berlin                                 | "2024-06-15T22:30:00Z"           | 2024-06-16
            date, zone: UTC, format: epoch_millis                     | -1                               | 1969-12-31
            timestamp                                                 | "2024-06-15 08:30+0530"          | 2024-06-15T03:00:00Z
            timestamp                                                 | "20240615T083000,25-00:30"       | 2024-06-15T09:00:00.250Z
            timestamp                                                 | "2024-06-15 8:30:00 UTC"         | 2024-06-15T08:30:00Z
            timestamp                                                 | "0001-01-01T00:00:00Z"           | 0001-01-01T00:00:00Z
            timestamp                                                 | "9999-12-31T23:59:59.999999Z"    | 9999-12-31T23:59:59.999999Z
            timestamp, zone: Asia/Tokyo                               | "2024-06-15T08:30:00+02"         | 2024-06-15T06:30:00Z
            timestamp, zone: America/New_York                         | "2015-03-08 01:55:00"            | 2015-03-08T06:55:00Z
            timestamp, zone: America/New_York                         | "2015-03-08 03:05:00"            | 2015-03-08T07:05:00Z
            timestamp, wall_clock: true                               | "2015-11-01 01:05:00"            | 2015-11-01T01:05
            timestamp, wall_clock: true, zone: America/New_York       | "2015-03-08 02:30:00"            | 2015-03-08T02:30
            timestamp, precision: seconds, round: true                | "2024-12-31T23:59:59.5Z"         | 2025-01-01T00:00:00Z
            timestamp, zone: UTC, format: MM/dd/yyyy hh:mm a          | "06/15/2024 12:05 am"            | 2024-06-15T00:05:00Z
            timestamp, format: yyyyMMdd HHmm XX                       | "20240615 0830 -0200"            | 2024-06-15T10:30:00Z
            timestamp, format: yyyy-MM-dd HH:mm VV                    | "2024-06-15 08:30 Europe/Berlin" | 2024-06-15T06:30:00Z
            timestamp, format: epoch_seconds                          | -0.25                            | 1969-12-31T23:59:59.750Z
            timestamp, format: epoch_millis                           | 253402300799999                  | 9999-12-31T23:59:59.999Z
            timestamp, format: epoch_millis, precision: seconds       | 1718440200000                    | 2024-06-15T08:30:00Z
            timestamp, format: epoch_nanos, round: true               | 1718440200000000500              | 2024-06-15T08:30:00.000001Z
            """)
    void readsATimeExactly(String type, String json, String held) {
        assertThat(read(type, json)).hasToString(held);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            date                                                | "2023-02-29"                   | no such time
            date, format: dd/MM/yyyy                            | "31/04/2024"                   | no such time in the format
            date                                                | "06/05/2024"                   | Give the column a format:
            date                                                | "0000-12-31"                   | outside the years
            date                                                | "2024-06-15T08:30:00Z"         | it has a time of day
            date, format: epoch_millis                          | 1718409600500                  | it has a time of day
            timestamp                                           | 1718440200                     | Give the column a format:
            timestamp                                           | "2024-06-15T08:30:00"          | it has no offset
            timestamp                                           | "2024-06-15T25:00:00Z"         | no such time
            timestamp                                           | "2024-06-15T08:30:00+19:00"    | no such time
            timestamp                                           | "2024-06-15T08:30:00Zulu"      | not ISO 8601
            timestamp                                           | "2024-06-15T08:30.5Z"          | not ISO 8601
            timestamp                                           | "2024-06-15T08:30:00.1234567Z" | give it round: true
            timestamp                                           | "9999-12-31T23:00:00-02:00"    | outside the years
            timestamp, precision: seconds, round: true          | "9999-12-31T23:59:59.9Z"       | outside the years
            timestamp, wall_clock: true                         | "2024-06-15T08:30:00Z"         | it is an instant
            timestamp, zone: America/New_York                   | "2015-03-08 02:30:00"          | skipped this time
            timestamp, zone: America/New_York                   | "2015-11-01 01:05:00"          | showed this time twice
            timestamp, format: epoch_seconds                    | 1718440200000                  | outside the years
            timestamp, format: epoch_seconds                    | -62135596801                   | outside the years
            timestamp, format: epoch_millis, precision: seconds | 1718440200001                  | give it round: true
            timestamp, format: epoch_nanos                      | 1718440200000000001            | give it round: true
            """)
    void refusesATimeThatItWouldHaveToGuessOrChange(String type, String json, String reason) {
        assertRefused(type, json, reason);
    }

    @Property(seed = "1", tries = 300)
    void everySpellingOfAnInstantAgreesWithJavaTime(@ForAll Random random) {
        Instant time = Instant.EPOCH.plus(Draws.signed(random, 56), ChronoUnit.MICROS);
        ZoneOffset offset = ZoneOffset.ofTotalSeconds(random.nextInt(-72, 73) * 900);
        ZonedDateTime there = time.atZone(ZoneId.of(Draws.pick(random, ZONES)));
        BigDecimal seconds = BigDecimal.valueOf(time.getEpochSecond()).add(BigDecimal.valueOf(time.getNano(), 9));
        List<String> units = List.of("seconds", "millis", "micros", "nanos");

        assertThat(read("timestamp", quoted(time.atOffset(offset)))).isEqualTo(time);
        for (int unit = 0; unit < units.size(); unit++) {
            String count = seconds.movePointRight(3 * unit).stripTrailingZeros().toPlainString();
            String keys = ", format: epoch_" + units.get(unit) + ", zone: " + there.getZone();
            assertThat(read("timestamp, precision: micros" + keys, count)).isEqualTo(time);
            assertThat(read("timestamp, precision: micros, wall_clock: true" + keys, count))
                    .isEqualTo(there.toLocalDateTime());
            assertThat(read("date" + keys, count)).isEqualTo(there.toLocalDate());
        }
    }

    @Property(seed = "2", tries = 400)
    void aClockNearItsChangeIsReadOnlyIfItMeansOneInstant(@ForAll Random random) {
        ZoneId zone = ZoneId.of(Draws.pick(random, ZONES));
        LocalDateTime clock = zone.getRules()
                .nextTransition(Instant.ofEpochSecond(random.nextInt(Integer.MAX_VALUE)))
                .getDateTimeBefore()
                .plusMinutes(5L * random.nextInt(-24, 24));

        if (zone.getRules().getTransition(clock) != null)
            assertRefused("timestamp, zone: " + zone, quoted(clock), "clocks in");
        else
            assertThat(read("timestamp, zone: " + zone, quoted(clock)))
                    .isEqualTo(clock.atZone(zone).toInstant());
    }
}
