package dev.wayload.bench;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/// Integer figures over the three tables of the `hanel` race, in SQL that DuckDB and ClickHouse both understand.
///
/// Each side numbers the vehicles in its own way, so every value is weighted by its vehicle's `source_id`: a value
/// that has gone to the wrong vehicle changes a sum.
final class HanelChecks {
    /// A prime. Two remainders multiply within 64 bits.
    private static final String MODULO = " % 1000000007";

    private static final String VEHICLES = """
            (SELECT vehicle_id, vehicle_type, source_id,
                CAST(row_number() OVER (ORDER BY source_id) AS BIGINT) AS weight FROM vehicles) AS weighted""";

    private HanelChecks() {}

    static List<String> all() {
        return List.of(
                "SELECT count(*), count(DISTINCT vehicle_id), count(DISTINCT source_id), sum(length(source_id)),"
                        + " sum(weight * ascii(source_id)), sum(weight * type_rank), max(type_rank)"
                        + " FROM (SELECT *, dense_rank() OVER (ORDER BY vehicle_type) AS type_rank FROM " + VEHICLES
                        + ") AS ranked",
                sums(
                        "pings",
                        "count(*)",
                        seconds("\"time\""),
                        date("\"month\""),
                        bits("speed"),
                        bits("lon"),
                        bits("lat"),
                        bits("heading")),
                sums(
                        "vehicle_days",
                        "count(*), count(box)",
                        date("\"day\""),
                        "pings",
                        seconds("first_at"),
                        seconds("last_at"),
                        bits("west"),
                        bits("south"),
                        bits("east"),
                        bits("north")));
    }

    /// Sums each of the `values`, weighted by the vehicle and by `key`, which tells a vehicle's rows apart.
    private static String sums(String table, String counts, String key, String... values) {
        String weight = "(weight * " + key + MODULO + ")";
        return Stream.of(values)
                .map(value -> "sum(" + weight + " * (" + value + MODULO + ")" + MODULO + ")")
                .collect(joining(
                        ", ",
                        "SELECT " + counts + ", ",
                        " FROM " + table + " JOIN " + VEHICLES + " USING (vehicle_id)"));
    }

    /// Times 2^49, which is exact, and leaves a whole number of any value from 8 up: its last bit counts.
    private static String bits(String column) {
        return "CAST(floor(" + column + " * 562949953421312) AS BIGINT)";
    }

    private static String seconds(String column) {
        return "CAST(extract(epoch FROM " + column + ") AS BIGINT)";
    }

    private static String date(String column) {
        return "(CAST(extract(month FROM $) AS BIGINT) * 100 + CAST(extract(day FROM $) AS BIGINT))"
                .replace("$", column);
    }
}
