package dev.wayload.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingDouble;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.samples.TaxiDemand;
import dev.wayload.samples.TaxiMonth;
import dev.wayload.testing.Browser;
import dev.wayload.testing.Dump;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TaxiChartsTest extends ChartsFixture {
    private record Ride(LocalDateTime at, String lon, String lat, double dollars) {
        String weekday() {
            return at.getDayOfWeek().getDisplayName(TextStyle.SHORT, Locale.US);
        }

        double halfHour() {
            return at.getHour() + (at.getMinute() < 30 ? 0 : 0.5);
        }

        At place() {
            return ChartsFixture.at(weekday(), halfHour());
        }
    }

    @Test
    void theFiguresOfTheWeekAndTheMapShowTheInputs() throws IOException {
        Path trips = Files.createDirectory(temp.resolve("trips"));
        new TaxiMonth(YearMonth.of(2015, 4), 6_000, 1, TaxiDemand.LIFELIKE).writeCsv(trips);
        List<Ride> rides = csvRows(trips).stream()
                .map(row -> new Ride(
                        LocalDateTime.parse(row.get(1).replace(' ', 'T')),
                        row.get(5),
                        row.get(6),
                        Double.parseDouble(row.getLast())))
                .toList();
        loadAndOpen("nyc-taxi", trips);

        assertPlotted("rides", count(rides, Ride::place));
        Map<Double, Long> atHalfHour = count(rides, Ride::halfHour);
        assertPlotted(
                "share_of_rides",
                rides.stream()
                        .collect(groupingBy(
                                Ride::place, summingDouble(ride -> 100.0 / atHalfHour.get(ride.halfHour())))));
        assertPlotted("dollars", rides.stream().collect(groupingBy(Ride::place, summingDouble(Ride::dollars))));
        assertPlotted("week", count(rides, ride -> at("", ride.halfHour(), ride.weekday())));
        assertPlotted("percentile_ranks", percentileRanks(rides), 0.0051);
        List<Ride> located =
                rides.stream().filter(ride -> !ride.lon.equals("0")).toList();
        assertPlotted("pickups", count(located, ride -> at("", snapped(ride.lon, 400), snapped(ride.lat, 500))));
        assertThat(browser.figures()).doesNotContain("rides_by_rain", "rides_by_temperature");
    }

    private static Map<At, Double> percentileRanks(List<Ride> rides) {
        Map<At, Double> ranks = new HashMap<>();
        rides.stream().collect(groupingBy(ride -> ride.at.toLocalDate())).forEach((day, own) -> {
            for (String time : List.of("01:00", "06:00", "10:00", "13:00", "16:00", "19:00", "22:00", "23:30")) {
                long before = own.stream()
                        .filter(ride -> ride.at.isBefore(day.atTime(LocalTime.parse(time))))
                        .count();
                ranks.put(at(time, day), 100.0 * before / own.size());
            }
        });
        return ranks;
    }

    @Test
    void noLineCrossesDaysWithoutRides() {
        String csv = "lpep_pickup_datetime\n2017-03-01 08:00:00\n2017-03-02 08:00:00\n2017-03-05 08:00:00\n";
        loadAndOpen("nyc-taxi", Dump.write(temp.resolve("green_tripdata_2017-03.csv"), csv));
        assertThat(browser.run(
                                "return chart(args[0]).getOption().series.at(-1).data.map(point => point.at(-1)).join()",
                                "percentile_ranks")
                        .asString())
                .isEqualTo("100,100,,100");
    }

    @Test
    void aStrayPickupSquashesNoAxisAndLowersNoTypicalDay() {
        // The 1st of March has 10 rides, the 2nd 20, and so on.
        StringBuilder csv = new StringBuilder("lpep_pickup_datetime,PULocationID\n2088-01-24 00:15:00,9\n");
        for (int day = 1; day <= 5; day++)
            csv.repeat(LocalDate.of(2017, 3, day) + " 08:00:00," + (day < 3 ? 7 : 120) + "\n", 10 * day);
        Path weather = Dump.write(temp.resolve("weather.csv"), """
                DATE,PRCP,TMAX
                2017-03-01,0.00,41
                2017-03-02,0.00,39
                2017-03-03,0.10,48
                2017-03-04,1.20,-9999
                2017-03-05,-9999,52
                2088-01-24,0.00,40
                """);
        loadAndOpen(
                "nyc-taxi",
                Dump.write(temp.resolve("green_tripdata_2017-03.csv"), csv.toString()),
                "--set",
                "weather=" + weather);

        assertPlotted(
                "rides_by_rain", Map.of(at("rides", "none"), 15, at("rides", "0.1–0.5"), 30, at("rides", "≥ 0.5"), 40));
        assertPlotted("rides_by_temperature", Map.of(at("rides", 40), 15, at("rides", 50), 40));
        assertPlotted("pickup_zones", Map.of(at("rides", 120), 120, at("rides", 7), 30, at("rides", 9), 1));
        for (String figure : List.of("percentile_ranks", "days-trips")) {
            assertThat(browser.plotted(figure)).extracting(Browser.Mark::x).contains("2088-01-24");
            double days = browser.run(
                            "const {min, max} = chart(args[0]).getOption().xAxis[0]; return (max - min) / 864e5",
                            figure)
                    .asDouble();
            assertThat(days).as("days on the axis of %s", figure).isBetween(4.0, 6.0);
        }
    }
}
