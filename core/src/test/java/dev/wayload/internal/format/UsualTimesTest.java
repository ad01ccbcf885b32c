package dev.wayload.internal.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.batch.ColumnType;
import dev.wayload.internal.batch.Draws;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/// The quick way to read times, against java.time. One reader takes many values, since it remembers months and offsets.
class UsualTimesTest {
    private static final List<String> ZONES =
            List.of("America/New_York", "Europe/Berlin", "Australia/Lord_Howe", "Pacific/Apia", "UTC", "+05:45");

    @Property(seed = "1", tries = 200)
    void readsExactlyTheTimesThatOccurOnceInAZone(@ForAll Random random) {
        ZoneId zone = ZoneId.of(Draws.pick(random, ZONES));
        UsualTimes reader = new UsualTimes(timestamp(false), zone);
        LocalDateTime around = clock(random, 1880, 2100);
        for (int i = 0; i < 100; i++) {
            ZoneOffsetTransition change = zone.getRules()
                    .nextTransition(around.plusDays(random.nextInt(400)).toInstant(ZoneOffset.UTC));
            LocalDateTime clock = (change == null ? around : change.getDateTimeBefore())
                    .plusMinutes(30L * random.nextInt(-5, 6))
                    .plusSeconds(random.nextInt(-1, 2));
            boolean once = zone.getRules().getValidOffsets(clock).size() == 1;

            assertThat(parse(reader, DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(clock)))
                    .as("%s in %s", clock, zone)
                    .isEqualTo(once ? micros(clock.atZone(zone).toInstant()) : ScaledNumbers.UNKNOWN);
        }
    }

    @Property(seed = "2", tries = 200)
    void readsFractionsAndOffsetsAndDeclinesWhatIsNoTime(@ForAll Random random) {
        boolean wallClock = random.nextBoolean();
        UsualTimes reader = new UsualTimes(timestamp(wallClock), null);
        LocalDateTime around = clock(random, 3, 9997);
        for (int i = 0; i < 100; i++) {
            LocalDateTime clock = around.plusSeconds(random.nextInt(5_000_000))
                    .withNano(random.nextBoolean() ? 0 : 1000 * random.nextInt(1_000_000));
            ZoneOffset offset = ZoneOffset.ofTotalSeconds(wallClock ? 0 : 900 * random.nextInt(-56, 57));
            StringBuilder text =
                    new StringBuilder(DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(clock) + (wallClock ? "" : offset));
            assertThat(parse(reader, text.toString().replace('T', ' '))).isEqualTo(micros(clock.toInstant(offset)));

            text.setCharAt(random.nextInt(text.length()), "01234567899:/-.+xÿ".charAt(random.nextInt(18)));
            long damaged = parse(reader, text.toString());
            if (damaged == ScaledNumbers.UNKNOWN) continue;
            assertThat(damaged)
                    .as("%s", text)
                    .isEqualTo(micros(
                            OffsetDateTime.parse(text + (wallClock ? "Z" : "")).toInstant()));
        }
    }

    private static ColumnType timestamp(boolean wallClock) {
        return new ColumnType(ColumnType.Kind.TIMESTAMP, 0, 6, wallClock);
    }

    private static LocalDateTime clock(Random random, int fromYear, int toYear) {
        return LocalDate.ofYearDay(random.nextInt(fromYear, toYear), random.nextInt(1, 366))
                .atStartOfDay();
    }

    private static long parse(UsualTimes reader, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
        return reader.parse(bytes, 0, bytes.length);
    }

    private static long micros(Instant time) {
        return ChronoUnit.MICROS.between(Instant.EPOCH, time);
    }
}
