package dev.wayload.bench;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/// Integer figures over every column of `trips`, in SQL that DuckDB and ClickHouse both understand.
final class TaxiChecks {
    private TaxiChecks() {}

    static List<String> all() {
        return List.of(
                select("count($), count(DISTINCT $)", """
                        company "month" vendor payment pickup_at dropoff_at pickup_zone dropoff_zone trip_type \
                        ehail_fee congestion_surcharge airport_fee cbd_congestion_fee"""),
                select("sum(extract(month FROM $)), sum(extract(day FROM $))", "\"month\" pickup_at dropoff_at"),
                select("sum(CAST($ AS INTEGER))", "passengers rate_code store_and_forward pickup_weekday"),
                select("sum(CASE WHEN payment = '$' THEN 1 ELSE 0 END)", "card cash no_charge dispute unknown voided"),
                select("CAST(sum($) * 100 AS BIGINT)", "fare extra mta_tax tip tolls improvement_surcharge total"),
                floats(10_000, "pickup_lon pickup_lat dropoff_lon dropoff_lat pickup_hour dropoff_hour duration_h"),
                floats(100, "weather_prcp weather_snow weather_snwd weather_tmax weather_tmin weather_awnd"),
                floats(10, "trip_km speed_kmh north_km east_km"));
    }

    /// A sum of floats depends on their order, so each is made an integer first. The odd offset keeps round values
    /// away from the step, where a difference in the last bit would count.
    private static String floats(int scale, String columns) {
        return select(
                "count($), sum(CAST(floor(CAST(coalesce($, 0) AS DOUBLE) * " + scale + " + 0.318309886) AS BIGINT))",
                columns);
    }

    /// Selects `figures` once for each of the `words`, which stands in for the `$`.
    private static String select(String figures, String words) {
        return Stream.of(words.split(" "))
                .map(word -> figures.replace("$", word))
                .collect(joining(", ", "SELECT ", " FROM trips"));
    }
}
