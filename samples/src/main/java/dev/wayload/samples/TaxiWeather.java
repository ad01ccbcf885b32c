package dev.wayload.samples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Locale;

/// A year of invented weather in Central Park, as NOAA's daily summaries: miles per hour, inches and Fahrenheit.
public record TaxiWeather(int year, long seed) {
    private static final String HEADER = """
            "STATION","NAME","DATE","AWND","PRCP","SNOW","SNWD","TMAX","TMIN"
            """;
    private static final int COLDEST_DAY = 22;
    private static final int FREEZING = 32;

    /// Writes the CSV, and returns `file`. Now and then a day lacks its wind, as in the real one.
    public Path writeCsv(Path file) throws IOException {
        var dice = new Dice(seed).fork(year);
        var csv = new StringBuilder(HEADER);
        double snowDepth = 0;
        for (var day = LocalDate.of(year, 1, 1); day.getYear() == year; day = day.plusDays(1)) {
            double winter = StrictMath.cos((day.getDayOfYear() - COLDEST_DAY) * 2 * Math.PI / day.lengthOfYear());
            int highest = (int) (62 - 24 * winter + 7 * dice.bell());
            int lowest = highest - dice.between(6, 20);
            double rain = dice.oneIn(3) ? 1.5 * dice.fraction() * dice.fraction() : 0;
            double snow = highest <= FREEZING ? 10 * rain : 0;
            snowDepth = Math.max(0, snowDepth + snow - Math.max(0, highest - FREEZING) / 4.0);
            String wind = dice.oneIn(30) ? "" : String.format(Locale.ROOT, "%.2f", 1 + 9 * dice.fraction());
            csv.append(String.format(Locale.ROOT, """
                    "USW00094728","NY CITY CENTRAL PARK, NY US","%s","%s","%.2f","%.1f","%.1f","%d","%d"
                    """, day, wind, rain, snow, snowDepth, highest, lowest));
        }
        return Files.writeString(file, csv);
    }
}
