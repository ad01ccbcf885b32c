package dev.wayload.testing;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;

/// The smallest useful recipes, and data for them.
public final class Trips {
    /// Any JSON file, with nothing taken from its path.
    public static final String RECIPE = """
            name: trips
            tables:
              trips:
                files: "*.json"
                columns:
                  id: int32
            """;

    /// A day is one input.
    public static final String DAILY_RECIPE = """
            name: trips
            unit: [day]
            tables:
              trips:
                files: "{day}/{stop}.json"
                columns:
                  day: {type: date, format: yyyyMMdd}
                  stop: string
                  id: int32
                partition: [day]
            """;

    private Trips() {}

    /// A line of JSON for each id. One that is no number makes a reject.
    public static String withIds(Object... ids) {
        return Arrays.stream(ids)
                .map(id -> "{\"id\": " + (id instanceof String ? "\"" + id + "\"" : id) + "}\n")
                .collect(joining());
    }
}
