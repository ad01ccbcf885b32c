package dev.wayload.samples;

import dev.wayload.samples.Station.Stop;
import java.util.ArrayList;
import java.util.List;

/// Invents what stays the same from day to day: the routes, and which of them call at each station.
final class City {
    private static final List<String> NAME_STEMS = List.of(
            "Ahorn",
            "Bären",
            "Brücken",
            "Drossel",
            "Föhren",
            "Gärtner",
            "Hügel",
            "Isar",
            "Königs",
            "Lerchen",
            "Mühlen",
            "Nuß",
            "Rosen",
            "Schäffler",
            "Schloß",
            "Tannen",
            "Weiher",
            "Würm");
    private static final List<String> NAME_ENDINGS =
            List.of("platz", "straße", "allee", "feld Süd", "ried (West)", "höhe", "au Bf.", "hof, Universität");
    private static final List<Integer> HEADWAYS_MINUTES = List.of(5, 10, 10, 10, 15, 20);
    private static final int MOST_ROUTES_AT_A_STATION = 4;

    private final Dice dice;
    private final List<Route> routes = new ArrayList<>();
    private int lastStationNumber;

    City(Dice dice) {
        this.dice = dice;
        for (Mode mode : Mode.values()) {
            for (int i = 0; i < mode.routeCount; i++) {
                routes.add(inventRoute(mode, mode.firstNumber + i));
            }
        }
    }

    Station nextStation() {
        // Real station numbers start at 1 and have gaps.
        lastStationNumber += lastStationNumber == 0 ? 1 : dice.between(1, 6);
        String stationId = "de:09162:" + lastStationNumber;
        var candidates = new ArrayList<>(routes);
        var stops = new ArrayList<Stop>();
        int areas = dice.between(1, MOST_ROUTES_AT_A_STATION);
        for (int area = 1; area <= areas; area++) {
            Route route = candidates.remove(dice.below(candidates.size()));
            for (String terminus : route.termini()) {
                int number = stops.size() + 1;
                int firstMinute = dice.below(route.daytimeHeadwayMinutes());
                stops.add(new Stop(
                        stationId, stationId + ":" + area + ":" + number, number, route, terminus, firstMinute));
            }
        }
        return new Station(stationId, List.copyOf(stops));
    }

    private Route inventRoute(Mode mode, int number) {
        // Five digits, for trains with a leading zero: text that a loader could mistake for a number.
        int branch = mode.usesPlatforms() ? dice.between(1, 9) : dice.between(20, 39);
        String divaId = Integer.toString(100_000 + branch * 1000 + number).substring(1);
        List<String> termini = List.of(inventPlace(), inventPlace());
        return new Route(mode, mode.labelPrefix + number, divaId, termini, dice.pick(HEADWAYS_MINUTES));
    }

    private String inventPlace() {
        return dice.pick(NAME_STEMS) + dice.pick(NAME_ENDINGS);
    }
}
