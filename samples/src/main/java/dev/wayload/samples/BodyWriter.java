package dev.wayload.samples;

import dev.wayload.samples.Station.Stop;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/// Spells one station's lists of departures as body files, under the API's field names.
final class BodyWriter {
    private static final int ANNOUNCED_DELAY_MINUTES = 7;

    private final Style style;

    /// Most departures are unchanged since an earlier poll, and need no second spelling.
    private final Map<Departure, String> spelled = new HashMap<>();

    BodyWriter(Style style) {
        this.style = style;
    }

    String write(List<Departure> departures) {
        var body = style == Style.PRETTY ? new StringJoiner(",\n", "[\n", "\n]\n") : new StringJoiner(",", "[", "]");
        body.setEmptyValue("[]");
        for (Departure departure : departures) {
            body.add(spelled.computeIfAbsent(departure, this::spell));
        }
        return body.toString();
    }

    private String spell(Departure departure) {
        JsonObject json = originalFields(departure);
        if (style == Style.EXTRA_FIELDS) {
            addLaterFields(json, departure);
        } else if (style == Style.REORDERED) {
            json.sortKeys();
        }
        return style == Style.PRETTY ? json.toIndentedLines("  ") : json.toLine();
    }

    private static JsonObject originalFields(Departure departure) {
        Stop stop = departure.stop();
        Route route = stop.route();
        var json = new JsonObject()
                .put("plannedDepartureTime", departure.plannedEpochSecond() * 1000)
                .put("realtime", departure.tracked());
        if (departure.tracked()) {
            json.put("delayInMinutes", departure.delayMinutes());
        }
        json.put("realtimeDepartureTime", departure.expectedEpochSecond() * 1000)
                .put("transportType", route.mode().name())
                .put("label", route.label())
                .put("divaId", route.divaId())
                .put("network", route.mode().network)
                .put("trainType", "")
                .put("destination", stop.destination())
                .put("cancelled", departure.cancelled())
                .put("sev", false);
        if (route.mode().usesPlatforms()) {
            json.put("platform", stop.number()).put("platformChanged", false);
        } else {
            json.put("stopPositionNumber", stop.number());
        }
        return json.put("messages", messages(departure))
                .put("bannerHash", "")
                .put("occupancy", departure.occupancy())
                .put("stopPointGlobalId", stop.globalId());
    }

    private static void addLaterFields(JsonObject json, Departure departure) {
        Route route = departure.stop().route();
        long tripCode = departure.plannedEpochSecond() / 60 % 10_000;
        String lineId = route.mode().network + ":" + route.divaId();
        List<JsonObject> infos = messages(departure).stream()
                .map(message -> new JsonObject()
                        .put("message", message)
                        .put("type", "INCIDENT")
                        .put("network", route.mode().network))
                .toList();
        json.put("infos", infos)
                .put("stationGlobalId", departure.stop().stationId())
                .put("lineId", lineId)
                .put("tripCode", tripCode)
                .put("tripId", lineId + ":" + tripCode);
    }

    private static List<String> messages(Departure departure) {
        if (departure.cancelled()) {
            return List.of(
                    "Fahrt entfällt",
                    "Bitte nächste Fahrt \"" + departure.stop().destination() + "\" nutzen");
        }
        return departure.delayMinutes() >= ANNOUNCED_DELAY_MINUTES
                ? List.of("Verzögerung im Betriebsablauf")
                : List.of();
    }
}
