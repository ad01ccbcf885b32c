package dev.wayload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.testing.Dump;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// The headers are those that the city has used; the trips are made up.
class NycTaxiRecipeTest extends LakeFixture {
    private static final String SHORT_HEADER =
            "tpep_pickup_datetime,tpep_dropoff_datetime,trip_distance,total_amount\n";

    @Test
    void everyLayoutFillsTheSameColumns() {
        Dump.write(in.resolve("yellow_tripdata_2009-01.csv"), """
                vendor_name,Trip_Pickup_DateTime,Trip_Dropoff_DateTime,Passenger_Count,Trip_Distance,Start_Lon,Start_Lat,\
                Rate_Code,store_and_forward,End_Lon,End_Lat,Payment_Type,Fare_Amt,surcharge,mta_tax,Tip_Amt,Tolls_Amt,Total_Amt

                VTS,2009-01-05 06:30:00,2009-01-05 07:00:00,2,10,-74,40.5,,,-74,40.6,CASH,8.9000000000000004,0.5,,0,0,9.4000000000000004
                """);
        Dump.write(in.resolve("yellow_tripdata_2014-02.csv"), """
                vendor_id, pickup_datetime, dropoff_datetime, passenger_count, trip_distance, pickup_longitude, \
                pickup_latitude, rate_code, store_and_fwd_flag, dropoff_longitude, dropoff_latitude, payment_type, \
                fare_amount, surcharge, mta_tax, tip_amount, tolls_amount, total_amount
                CMT,2014-02-02 23:45:00,2014-02-03 00:00:00,1,.5,0,0,1,N,0.000,0,CRD,4,0,0.5,1,0,5.5
                """);
        Dump.write(in.resolve("green_tripdata_2016-07.csv"), """
                VendorID,lpep_pickup_datetime,lpep_dropoff_datetime,store_and_fwd_flag,RatecodeID,PULocationID,DOLocationID,\
                passenger_count,trip_distance,fare_amount,extra,mta_tax,tip_amount,tolls_amount,ehail_fee,\
                improvement_surcharge,total_amount,payment_type,trip_type
                2,2016-07-01 12:00:00,2016-07-01 12:00:00,Y,1,7,265,3,0,-2.5,0,0,0,0,,0,-2.5,4,1,,
                """);

        LoadSummary summary = lake.run("nyc-taxi", in);

        assertThat(summary.tables().get("trips")).isEqualTo(new Counts(3, 0, 0, 0));
        assertThat(summary.unnamedFields()).isEmpty();
        assertThat(lake.lines("""
                SELECT company, month, passengers, round(trip_km, 3), pickup_lat, dropoff_zone, payment, total,
                    pickup_weekday, pickup_hour, dropoff_hour, duration_h, round(speed_kmh), round(north_km), east_km
                FROM trips ORDER BY pickup_at"""))
                .containsExactly(
                        "yellow|2009-01-01|2|16.093|40.5|NULL|cash|9.40|1|6.5|7.0|0.5|32.0|11.0|0.0",
                        "yellow|2014-02-01|1|0.805|NULL|NULL|card|5.50|7|23.75|0.0|0.25|3.0|NULL|NULL",
                        "green|2016-07-01|3|0.0|NULL|265|dispute|-2.50|5|12.0|12.0|0.0|NULL|NULL|NULL");
    }

    @ParameterizedTest
    @CsvSource({
        "2015-03-08 01:55:00, 2015-03-08 03:05:00, 10",
        "2015-03-07 23:00:00, 2015-03-08 04:00:00, 240",
        "2015-03-08 03:05:00, 2015-03-08 03:25:00, 20",
        "2015-11-01 00:50:00, 2015-11-01 01:10:00, 20",
        "2015-11-01 01:55:00, 2015-11-01 01:05:00, 10",
        "2015-11-01 01:05:00, 2015-11-01 01:55:00, 50",
        "2015-11-01 01:50:00, 2015-11-01 02:10:00, 20",
        "2015-11-01 00:50:00, 2015-11-01 02:10:00, 140",
        "2015-10-30 12:00:00, 2015-11-02 12:00:00, 4380",
        "2015-06-07 01:55:00, 2015-06-07 03:05:00, 70",
        "2015-06-07 01:55:00, 2015-06-07 01:05:00, -50"
    })
    void aDurationIsRightAcrossClockChanges(String pickup, String dropoff, String minutes) {
        Dump.write(in.resolve("yellow_tripdata_2015.csv"), SHORT_HEADER + pickup + "," + dropoff + ",1,5\n");

        lake.run("nyc-taxi", in);

        assertThat(lake.lines("SELECT (duration_h * 60)::INTEGER FROM trips")).containsExactly(minutes);
    }

    @Test
    void aStrayBefore1970HasItsTimeOfDay() {
        Dump.write(
                in.resolve("yellow_tripdata_2015.csv"), SHORT_HEADER + "1900-01-01 08:00:00,1900-01-01 08:30:00,1,5\n");

        lake.run("nyc-taxi", in);

        assertThat(lake.lines("SELECT pickup_hour, dropoff_hour FROM trips")).containsExactly("8.0|8.5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
                STATION,DATE,PRCP,SNWD,SNOW,TMAX,TMIN,AWND
                GHCND:X,20150401,0.3,0,0,61,40,-9999
                """, """
                "STATION","NAME","DATE","AWND","PRCP","SNOW","SNWD","TMAX","TMIN"
                "X","PARK, NY","2015-04-01",,"0.30","0.0","0.0","61","40"
                """})
    void addsTheWeatherFromEitherLayout(String weather) {
        Dump.write(
                in.resolve("yellow_tripdata_2015-04.csv"),
                SHORT_HEADER
                        + "2015-04-01 23:59:00,2015-04-02 00:10:00,1,5\n2015-04-02 08:00:00,2015-04-02 08:10:00,1,5\n");

        lake.load("nyc-taxi", in)
                .set("weather", Dump.write(temp.resolve("weather.csv"), weather).toString())
                .run();

        assertThat(lake.lines("SELECT weather_prcp, weather_tmax, weather_awnd FROM trips"))
                .containsExactly("0.3|61.0|NULL", "NULL|NULL|NULL");
    }

    @ParameterizedTest
    @CsvSource({"false, 3", "true, 2"})
    void dropsRepeatedTripsOnlyOnRequest(String distinct, String trips) {
        String trip = "2015-04-01 08:00:00,2015-04-01 08:10:00,1,";
        Dump.write(
                in.resolve("yellow_tripdata_2015-04.csv"),
                SHORT_HEADER + trip + "5\n" + trip + "6\n" + trip + "5.00\n");

        lake.load("nyc-taxi", in).set("distinct", distinct).run();

        assertThat(lake.lines("SELECT count(*) FROM trips")).containsExactly(trips);
    }
}
