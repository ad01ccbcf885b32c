package dev.wayload.cli;

import dev.wayload.testing.Dump;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OrderChartsTest extends ChartsFixture {
    @Test
    void anOrderCountsInItsNewestVersion() {
        Path zones = Dump.write(temp.resolve("zones.geojson"), """
                {"type": "FeatureCollection", "features": [{"type": "Feature", "properties": {"id": "Centre"},
                  "geometry": {"type": "Polygon", "coordinates": [[[11, 48], [12, 48], [12, 49], [11, 49], [11, 48]]]}}]}""");
        Path orders = Dump.write(temp.resolve("orders.csv"), """
                request_id,updated_at,created_at,pickup_lon,pickup_lat,amount
                a,2024-01-01T10:00:00Z,2024-01-01T09:00:00Z,11.9,48.9,99
                a,2024-01-02T10:00:00Z,2024-01-01T09:00:00Z,11.501,48.2,10.5
                b,2024-01-01T10:00:00Z,2024-01-01T09:00:00Z,11.499,48.2,2
                c,2024-01-02T10:00:00Z,2024-01-02T09:00:00Z,12.1,48.2,7
                """);
        loadAndOpen("orders", orders, "--set", "zones=" + zones);
        assertPlotted("amount_by_day", Map.of(at("amount", "2024-01-01"), 12.5, at("amount", "2024-01-02"), 7));
        assertPlotted("pickup_zones", Map.of(at("orders", "Centre"), 2));
        assertPlotted("week", Map.of(at("", 9, "Mon"), 2, at("", 9, "Tue"), 1));
        assertPlotted("pickups", Map.of(at("", 11.5, 48.2), 2, at("", 12.1, 48.2), 1));
    }
}
