package dev.wayload.internal.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import dev.wayload.testing.TestLake;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MonthNamesTest {
    @Test
    void aMonthsNameNeedsNoFormat(@TempDir Path temp) {
        Path file = Dump.write(temp.resolve("a.json"), """
                {"t": "15 Jun 2024"}
                {"t": "15 JUNE 2024 8:30"}
                {"t": "15-jun-2024 08:30:05"}
                {"t": "June 15, 2024"}
                {"t": "Sat, 15 Jun 2024 08:30:05 GMT"}
                {"t": "Jun 15 2024 08:30 +0100"}
                {"t": "31 Jun 2024"}
                """);
        TestLake lake = new TestLake(temp);

        lake.run("{name: r, tables: {t: {files: a.json, columns: {t: {type: timestamp, zone: Europe/Oslo}}}}}\n", file);

        assertThat(lake.lines("FROM t SELECT t"))
                .containsExactly(
                        "2024-06-14 22:00:00+00",
                        "2024-06-15 06:30:00+00",
                        "2024-06-15 06:30:05+00",
                        "2024-06-14 22:00:00+00",
                        "2024-06-15 08:30:05+00",
                        "2024-06-15 07:30:00+00");
        assertThat(lake.lines("SELECT line FROM rejects")).containsExactly("7");
    }
}
