package dev.wayload.samples;

import dev.wayload.samples.TaxiTrip.Place;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/// When and where the people of a [TaxiMonth] want a taxi.
public enum TaxiDemand {
    /// Every day is the same, and all of Manhattan is one cloud.
    PLAIN {
        @Override
        int at(LocalDate day, int hour) {
            return EVERY_DAY[hour];
        }

        @Override
        Place place(Dice dice) {
            return Place.inManhattan(dice);
        }
    },

    /// With rush hours, nights out and districts, so that charts have something to show.
    LIFELIKE {
        @Override
        int at(LocalDate day, int hour) {
            // A night belongs to the evening before it.
            DayOfWeek evening = day.minusDays(hour < NIGHT_ENDS_HOUR ? 1 : 0).getDayOfWeek();
            boolean night = hour < NIGHT_ENDS_HOUR || hour >= NIGHT_STARTS_HOUR;
            boolean free = night
                    ? evening == DayOfWeek.FRIDAY || evening == DayOfWeek.SATURDAY
                    : evening == DayOfWeek.SATURDAY || evening == DayOfWeek.SUNDAY;
            int mood = new Dice(day.toEpochDay()).between(92, 108);
            return (free ? FREE_DAY : WORKING_DAY)[hour] * (mood + WEEKDAY_PERCENT[evening.getValue() - 1]);
        }

        @Override
        Place place(Dice dice) {
            return dice.pick(DISTRICTS, District::weight).address(dice);
        }
    };

    // How busy each hour is.
    private static final int[] EVERY_DAY = {
        8, 6, 4, 3, 2, 2, 5, 8, 9, 9, 9, 9, 10, 10, 10, 10, 8, 10, 12, 13, 12, 12, 11, 10
    };
    private static final int[] WORKING_DAY = {
        24, 14, 9, 6, 6, 10, 28, 48, 56, 53, 47, 47, 49, 48, 51, 48, 40, 50, 63, 66, 62, 60, 54, 40
    };
    private static final int[] FREE_DAY = {
        63, 56, 46, 35, 22, 9, 10, 14, 22, 33, 43, 49, 53, 53, 52, 51, 45, 52, 58, 58, 62, 63, 67, 68
    };
    private static final int[] WEEKDAY_PERCENT = {-9, -3, 0, 4, 5, 4, -8};
    private static final int HOURS_PER_DAY = 24;
    private static final int NIGHT_STARTS_HOUR = 20;
    private static final int NIGHT_ENDS_HOUR = 5;

    private static final List<District> DISTRICTS = List.of(
            new District(-74.012, 40.705, -73.995, 40.730, 0.004, 90), // downtown
            new District(-73.988, 40.718, -73.975, 40.745, 0.003, 90),
            new District(-74.002, 40.732, -73.988, 40.764, 0.003, 190),
            new District(-73.988, 40.740, -73.970, 40.765, 0.003, 290), // midtown
            new District(-73.965, 40.762, -73.946, 40.787, 0.0025, 130), // east of the park
            new District(-73.986, 40.770, -73.965, 40.802, 0.002, 90), // west of it
            new District(-73.953, 40.800, -73.937, 40.840, 0.005, 20),
            new District(-73.992, 40.695, -73.965, 40.670, 0.008, 15), // Brooklyn
            new District(-73.955, 40.725, -73.930, 40.700, 0.006, 12),
            new District(-73.942, 40.748, -73.915, 40.770, 0.005, 12), // Queens
            new District(-73.920, 40.744, -73.810, 40.708, 0.003, 5),
            new District(-73.874, 40.774, -73.863, 40.769, 0.001, 25)); // the nearer airport

    /// How busy that hour is, relative to the others.
    abstract int at(LocalDate day, int hour);

    /// How many of `trips` begin in each hour of the days from `firstDay` on.
    int[] tripsByHour(LocalDate firstDay, int days, int trips) {
        int[] demands = IntStream.range(0, days * HOURS_PER_DAY)
                .map(hour -> at(firstDay.plusDays(hour / HOURS_PER_DAY), hour % HOURS_PER_DAY))
                .toArray();
        long wholeDemand = Arrays.stream(demands).sum();
        int[] shares = new int[demands.length];
        long demand = 0;
        int given = 0;
        for (int hour = 0; hour < demands.length; hour++) {
            demand += demands[hour];
            shares[hour] = (int) (trips * demand / wholeDemand) - given;
            given += shares[hour];
        }
        return shares;
    }

    /// One end of a trip.
    abstract Place place(Dice dice);

    /// A strip of the city between two points.
    private record District(double lon, double lat, double endLon, double endLat, double spreadDegrees, int weight) {
        Place address(Dice dice) {
            double along = dice.fraction();
            return new Place((float) (lon + along * (endLon - lon) + spreadDegrees * dice.bell()), (float)
                    (lat + along * (endLat - lat) + spreadDegrees * dice.bell()));
        }
    }
}
