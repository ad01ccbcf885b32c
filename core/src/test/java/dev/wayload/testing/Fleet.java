package dev.wayload.testing;

import dev.wayload.samples.FleetDay;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/// Files in HANEL's layout, and what lakes of them hold whatever numbers their vehicles were given.
public final class Fleet {
    private static final String HEADER = "vehicle,datetime,speed,x,y,heading,VehicleType\n";

    private Fleet() {}

    /// One line, whose time is in UTC, such as `2020-04-01T10:00`.
    public static String ping(String vehicle, String time, double lon, double lat, String type) {
        long seconds = LocalDateTime.parse(time).toEpochSecond(ZoneOffset.UTC);
        return vehicle + "," + seconds + ",10.0," + lon + "," + lat + ",181.1," + type;
    }

    public static Path write(Path file, String... pings) {
        return Dump.write(file, HEADER + String.join("\n", pings) + "\n");
    }

    /// Generates days from 29 March 2020 on, and returns their files.
    public static List<Path> generate(Path folder, int days, int vehicles, int pingsPerDay, int parts)
            throws IOException {
        List<Path> files = new ArrayList<>();
        for (int day = 0; day < days; day++)
            files.addAll(
                    new FleetDay(LocalDate.of(2020, 3, 29).plusDays(day), vehicles, pingsPerDay, pingsPerDay / parts, 7)
                            .write(folder));
        return files;
    }

    /// A digest of each of the three tables.
    public static List<String> contents(TestLake lake) {
        return Stream.of("pings", "vehicle_days", "(SELECT vehicle_id, _input FROM vehicles)")
                .map(table -> lake.digest("(SELECT own.* EXCLUDE (vehicle_id, _input), source_id, vehicle_type FROM "
                        + table + " AS own LEFT JOIN vehicles USING (vehicle_id))"))
                .toList();
    }
}
