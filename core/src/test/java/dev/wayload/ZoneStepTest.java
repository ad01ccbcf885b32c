package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.wayload.testing.Dump;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZoneStepTest extends ZoneFixture {
    private static final String TAKE = "take: {area: \"${property}\"}";

    private Load loadWith(String keys) {
        return lake.load(RECIPE.replace(TAKE, keys.replace("\\n", "\n        ")), points())
                .set("zones", Dump.write(temp.resolve("zones.json"), GEOJSON).toString());
    }

    @Test
    void takesSeveralPropertiesInTheirTypes() {
        loadWith("take: {code: {type: int16}, tags: {type: json}, label: {from: NAME}}\\non: {lon: y, lat: x}")
                .run();

        assertThat(lake.lines(
                        "SELECT code + 1, typeof(code), tags, label FROM points WHERE id IN (4, 5, 7) ORDER BY id"))
                .containsExactly("2|SMALLINT|NULL|frame", "3|SMALLINT|[1,{\"a\":2}]|square", "NULL|SMALLINT|NULL|NULL");
    }

    @Test
    void fillsOnlyNullsAndMissesOnlyThose() {
        Dump.write(in.resolve("points.csv"), "id,x,y\n70,5,5\n,5,5\n80,15,5\n,15,5\n90,,\n,7,7\n");

        LoadSummary summary = loadWith("fill: {id: code}").run();

        assertThat(lake.lines("SELECT id FROM points ORDER BY id")).containsExactly("1", "2", "70", "80", "90", "NULL");
        assertThat(summary.zones().get("points.id").misses()).isOne();
    }

    @Test
    void laterStepsSeeItsColumns() {
        loadWith("take: {name: {store: false}}\n      - filter: name = 'frame'").run();

        assertThat(lake.lines("SELECT * EXCLUDE (x, y, _input) FROM points ORDER BY id"))
                .containsExactly("1", "3", "4");
    }

    @Test
    void anEmptySourceSwitchesItOff() {
        assertThat(runWith("").zones()).isEmpty();
        assertThat(lake.lines("SELECT column_name FROM (DESCRIBE points)"))
                .contains("x")
                .doesNotContain("area");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            when: true                               | Say which property
            take: {id: code}                         | id is a column already
            fill: {di: code}                         | Did you mean 'id'?
            fill: {id: name}                         | feature 1 does not fit. Cannot read 'frame' as int32
            take: {code: {type: int16, sql: x}}      | There is no key 'sql'
            take: [name]\\non: {lon: id, lat: y}     | A point needs degrees
            take: [name]\\non: {lon: x}              | 'lat:' is missing
            """)
    void saysWhatIsWrongWithAStep(String keys, String problem) {
        assertThat(refusalOf(loadWith(keys))).contains(problem);
    }

    @Test
    void ordersGetBothZonesAndKeepTheirDigits() {
        Dump.write(in.resolve("a.csv"), """
                request_id,updated_at,created_at,pickup_lon,pickup_lat,dropoff_lon,dropoff_lat,amount
                007,2024-03-01 10:00:00.123456,2024-03-01T00:30:00+02:00,5,5,7,7,12.345
                """);
        Dump.write(in.resolve("b.jsonl"), """
                {"request_id": 8, "updated_at": "2024-03-02T00:00:00Z", "created_at": "2024-03-01T12:00:00Z", "amount": 0.1}
                """);

        Wayload.load("orders")
                .from(in.toString())
                .to(lake.folder().toString())
                .set("zones", Dump.write(temp.resolve("zones.csv"), WKT).toString())
                .set("zone_id", "code")
                .run();

        assertThat(
                        lake.lines(
                                "SELECT request_id, epoch_us(updated_at), day, amount::VARCHAR, pickup_zone, dropoff_zone FROM orders ORDER BY 1"))
                .containsExactly(
                        "007|1709287200123456|2024-02-29|12.3450|1|2",
                        "8|1709337600000000|2024-03-01|0.1000|NULL|NULL");
    }

    @Test
    void taxiTripsGetZonesOnlyIfAllInputsDo() {
        Dump.write(
                in.resolve("yellow_tripdata_2015-01.csv"),
                "pickup_datetime,pickup_longitude,pickup_latitude,dropoff_longitude,dropoff_latitude\n2015-01-01 10:00:00,5,5,7,7\n");
        Dump.write(
                in.resolve("yellow_tripdata_2017-01.csv"),
                "pickup_datetime,PULocationID,DOLocationID\n2017-01-01 10:00:00,132,48\n");
        Load load =
                Wayload.load("nyc-taxi").from(in.toString()).to(lake.folder().toString());
        load.run();
        load.set(
                "zones",
                Dump.write(temp.resolve("zones.json"), GEOJSON.replace("code", "location_id"))
                        .toString());

        assertThat(assertThrows(UsageException.class, load::run)).hasMessageContaining("--reload");
        load.reload(true).run();

        assertThat(lake.lines("SELECT pickup_zone, dropoff_zone FROM trips ORDER BY pickup_at"))
                .containsExactly("1|2", "132|48");
    }
}
