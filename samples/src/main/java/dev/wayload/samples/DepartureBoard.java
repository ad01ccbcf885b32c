package dev.wayload.samples;

import dev.wayload.samples.Station.Stop;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/// A station's upcoming departures. A trip stays listed from poll to poll until it has left, and its delay drifts.
final class DepartureBoard {
    /// Runs well into the next day, so that the last poll at the quietest station still finds a full list.
    private static final int TIMETABLE_MINUTES = 36 * 60;

    private static final int SERVICE_STARTS_HOUR = 5;
    private static final int TRACKING_HORIZON_SECONDS = 45 * 60;
    private static final int EARLIEST_DELAY_MINUTES = -1;
    private static final List<Integer> FIRST_DELAYS_MINUTES = List.of(0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 3, 5);
    private static final List<Integer> DRIFTS_MINUTES = List.of(-1, -1, -1, 1, 1, 2);
    private static final List<String> OCCUPANCIES = List.of("LOW", "LOW", "LOW", "MEDIUM", "MEDIUM", "HIGH", "UNKNOWN");

    /// By the hour in UTC, of how many polls one finds that the delay of a bus on a crowded road has changed.
    private static final int[] POLLS_PER_DRIFT = {
        12, 12, 12, 8, 3, 1, 1, 2, 4, 4, 4, 4, 3, 2, 1, 1, 1, 3, 5, 6, 8, 8, 12, 12
    };

    private final boolean rushHours;
    private final Dice dice;
    private final List<Departure> upcoming = new ArrayList<>();

    DepartureBoard(Station station, long midnight, boolean rushHours, Dice dice) {
        this.rushHours = rushHours;
        this.dice = dice;
        for (Stop stop : station.stops()) {
            for (int minute = stop.firstMinute(); minute < TIMETABLE_MINUTES; minute += headway(stop, minute)) {
                upcoming.add(new Departure(
                        stop, midnight + minute * 60L, dice.pick(OCCUPANCIES), dice.oneIn(120), false, 0));
            }
        }
        upcoming.sort(Comparator.comparingLong(Departure::plannedEpochSecond));
    }

    /// Moves the clock forward to `now` and lists the next `limit` departures.
    List<Departure> at(long now, int limit) {
        upcoming.removeIf(departure -> departure.expectedEpochSecond() < now);
        upcoming.replaceAll(departure ->
                departure.plannedEpochSecond() - now < TRACKING_HORIZON_SECONDS ? track(departure) : departure);
        return List.copyOf(upcoming.subList(0, Math.min(limit, upcoming.size())));
    }

    private Departure track(Departure departure) {
        if (!departure.tracked()) {
            return departure.trackedWithDelay(dice.pick(FIRST_DELAYS_MINUTES));
        }
        int drift = dice.oneIn(rushHours ? pollsPerDrift(departure) : 2) ? dice.pick(DRIFTS_MINUTES) : 0;
        return departure.trackedWithDelay(Math.max(EARLIEST_DELAY_MINUTES, departure.delayMinutes() + drift));
    }

    private static int pollsPerDrift(Departure departure) {
        Route route = departure.stop().route();
        int calm = route.mode().usesPlatforms()
                ? 8
                : 1 + Math.floorMod(route.label().hashCode(), 3);
        return calm * POLLS_PER_DRIFT[Math.floorMod(departure.plannedEpochSecond() / 3600, 24)];
    }

    private static int headway(Stop stop, int minute) {
        boolean night = minute / 60 % 24 < SERVICE_STARTS_HOUR;
        return stop.route().daytimeHeadwayMinutes() * (night ? 2 : 1);
    }
}
