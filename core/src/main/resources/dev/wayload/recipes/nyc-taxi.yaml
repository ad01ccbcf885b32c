name: nyc-taxi
description: Yellow and green taxi trips that New York City publishes, from 2009 to today, as CSV or Parquet

settings:
  weather: ""      # NOAA's daily summaries for one station, as a CSV file or address
  zones: ""        # the city's taxi zones, as GeoJSON or a Shapefile; gives trips with coordinates their zone ids
  zone_id: LocationID
  distinct: false  # true drops a trip that its file has had before

lookups:
  weather:  # in the file's own units, which NOAA makes inches, degrees Fahrenheit and miles an hour unless asked
    source: "${weather}"
    key: [day]
    columns:
      day: {type: date, from: DATE, required: true}
      weather_prcp: {type: float64, from: PRCP, nulls: -9999}
      weather_snow: {type: float64, from: SNOW, nulls: -9999}
      weather_snwd: {type: float64, from: SNWD, nulls: -9999}
      weather_tmax: {type: float64, from: TMAX, nulls: -9999}
      weather_tmin: {type: float64, from: TMIN, nulls: -9999}
      weather_awnd: {type: float64, from: AWND, nulls: -9999}

tables:
  trips:
    files: "{company:yellow,green}_tripdata*.{csv,parquet}"
    columns:
      company: {type: string, values: {yellow: , green: }}
      vendor: {type: string, from: [VendorID, vendor_name]}  # letters until 2014, then a number
      pickup_at:  # New York's wall clock, as published
        type: timestamp
        wall_clock: true
        from: [tpep_pickup_datetime, lpep_pickup_datetime, pickup_datetime, trip_pickup_datetime]
        precision: seconds
      dropoff_at:
        type: timestamp
        wall_clock: true
        from: [tpep_dropoff_datetime, lpep_dropoff_datetime, dropoff_datetime, trip_dropoff_datetime]
        precision: seconds
      passengers: {type: int16, from: passenger_count}
      miles: {type: float64, from: trip_distance, store: false}

      # Coordinates until June 2016, zones from then on.
      pickup_lon: {type: float64, from: [pickup_longitude, start_lon], nulls: 0}
      pickup_lat: {type: float64, from: [pickup_latitude, start_lat], nulls: 0}
      dropoff_lon: {type: float64, from: [dropoff_longitude, end_lon], nulls: 0}
      dropoff_lat: {type: float64, from: [dropoff_latitude, end_lat], nulls: 0}
      pickup_zone: {type: int16, from: PULocationID}
      dropoff_zone: {type: int16, from: DOLocationID}

      rate_code: {type: int16, from: [RatecodeID, rate_code]}
      store_and_forward: {type: bool, from: [store_and_fwd_flag, store_and_forward], nulls: "*"}
      trip_type: int16  # green only: 1 is a street hail, 2 a dispatch
      payment:
        type: string
        from: payment_type
        values:
          card: [1, crd, cre, credit]
          cash: [2, csh, cas]
          no_charge: [3, noc, no, no charge]
          dispute: [4, dis]
          unknown: [5, unk]
          voided: [6]
        otherwise: unknown

      # Dollars. The early files print them as doubles, such as 8.9000000000000004.
      fare: {type: "decimal(12,2)", round: true, from: [fare_amount, fare_amt]}
      extra: {type: "decimal(12,2)", round: true, from: [extra, surcharge]}
      mta_tax: {type: "decimal(12,2)", round: true}
      tip: {type: "decimal(12,2)", round: true, from: [tip_amount, tip_amt]}
      tolls: {type: "decimal(12,2)", round: true, from: [tolls_amount, tolls_amt]}
      ehail_fee: {type: "decimal(12,2)", round: true}
      improvement_surcharge: {type: "decimal(12,2)", round: true}
      congestion_surcharge: {type: "decimal(12,2)", round: true}
      airport_fee: {type: "decimal(12,2)", round: true}
      cbd_congestion_fee: {type: "decimal(12,2)", round: true}
      total: {type: "decimal(12,2)", round: true, from: [total_amount, total_amt]}

    steps:
      - distinct: all
        when: ${distinct}
      - derive:
          month: {type: date, sql: "date_trunc('month', pickup_at)"}
          trip_km: {type: float64, sql: miles * 1.609344}
          pickup_weekday: {type: int8, sql: isodow(pickup_at)}  # Monday is 1
          # Counted from the year 1, so that the remainder of a stray before 1970 is not negative.
          pickup_hour: {type: float64, sql: (epoch_us(pickup_at) + 62135596800000000) % 86400000000 / 3600e6}
          dropoff_hour: {type: float64, sql: (epoch_us(dropoff_at) + 62135596800000000) % 86400000000 / 3600e6}
          clock_h: {type: float64, store: false, sql: (epoch_us(dropoff_at) - epoch_us(pickup_at)) / 3600e6}
          duration_h:
            type: float64
            # Clocks change early on a Sunday, so only trips near then need the slow look at the zone. A time in the
            # hour that clocks show twice is taken so that the trip is as short as it can be.
            sql: >
              CASE
                WHEN clock_h >= 0 AND pickup_weekday * 24 + pickup_hour + clock_h < 7 * 24 + 1 THEN clock_h
                WHEN clock_h >= 0 AND pickup_weekday = 7 AND pickup_hour >= 3 AND clock_h < 24 THEN clock_h
                ELSE (epoch(timezone('America/New_York', dropoff_at))
                      - epoch(timezone('America/New_York', pickup_at))) / 3600
                  + CASE
                      WHEN epoch(timezone('America/New_York', dropoff_at))
                        - epoch(timezone('America/New_York', dropoff_at - INTERVAL 1 HOUR)) <= 3600 THEN 0
                      WHEN pickup_at < date_trunc('hour', dropoff_at) THEN -1
                      WHEN clock_h < 0 AND date_trunc('hour', pickup_at) = date_trunc('hour', dropoff_at) THEN 1
                      ELSE 0
                    END
              END
          # Single precision is finer than the positions and the meter.
          speed_kmh: {type: float32, sql: CASE WHEN duration_h > 0 THEN trip_km / duration_h END}
          north_km: {type: float32, sql: (dropoff_lat - pickup_lat) * 111.195}
          east_km: {type: float32, sql: (dropoff_lon - pickup_lon) * 111.195 * cos(radians(pickup_lat))}
      - zone: "${zones}"
        on: {lon: pickup_lon, lat: pickup_lat}
        fill: {pickup_zone: "${zone_id}"}
      - zone: "${zones}"
        on: {lon: dropoff_lon, lat: dropoff_lat}
        fill: {dropoff_zone: "${zone_id}"}
      - lookup: weather
        on: {day: "pickup_at::DATE"}

    partition: [company, month]
    sort: [pickup_at]
    elasticsearch:
      index: "{company}-{pickup_at:year}"
      points:
        pickup: {lon: pickup_lon, lat: pickup_lat}
        dropoff: {lon: dropoff_lon, lat: dropoff_lat}
      # Trips are found by time, place and kind. The other columns are mostly summed or charted.
      indexed: [company, vendor, payment, pickup_at, dropoff_at, pickup_zone, dropoff_zone]

charts:
  rides:
    title: Rides by weekday and time of day
    note: By the half hour of the pickup.
    kind: area
    unit: rides
    sql: &rides_by_weekday |
      SELECT floor(pickup_hour * 2) / 2 AS hour,
        ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'][pickup_weekday] AS weekday, count(*) AS rides
      FROM trips WHERE pickup_hour IS NOT NULL
      GROUP BY hour, pickup_weekday ORDER BY pickup_weekday, hour

  share_of_rides:
    title: Share of rides by weekday and time of day
    note: Each weekday's part of all rides that begin in that half hour.
    kind: share
    unit: rides
    sql: *rides_by_weekday

  week:
    title: The week's rides, half hour by half hour
    kind: heatmap
    unit: rides
    sql: *rides_by_weekday

  dollars:
    title: Dollars by weekday and time of day
    note: What passengers paid, with tolls and without tips in cash.
    kind: area
    unit: dollars
    sql: |
      SELECT floor(pickup_hour * 2) / 2 AS hour,
        ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'][pickup_weekday] AS weekday, sum(total) AS dollars
      FROM trips WHERE pickup_hour IS NOT NULL
      GROUP BY hour, pickup_weekday ORDER BY pickup_weekday, hour

  percentile_ranks:
    title: How much of each day's rides has begun by a given time
    note: Percentile ranks of the pickup's time of day. Nights out lift the two lowest lines.
    kind: line
    unit: "%"
    sql: |
      SELECT day,
        round(100 * sum(if(hour < 1, rides, 0)) / sum(rides), 2) AS "01:00",
        round(100 * sum(if(hour < 6, rides, 0)) / sum(rides), 2) AS "06:00",
        round(100 * sum(if(hour < 10, rides, 0)) / sum(rides), 2) AS "10:00",
        round(100 * sum(if(hour < 13, rides, 0)) / sum(rides), 2) AS "13:00",
        round(100 * sum(if(hour < 16, rides, 0)) / sum(rides), 2) AS "16:00",
        round(100 * sum(if(hour < 19, rides, 0)) / sum(rides), 2) AS "19:00",
        round(100 * sum(if(hour < 22, rides, 0)) / sum(rides), 2) AS "22:00",
        round(100 * sum(if(hour < 23.5, rides, 0)) / sum(rides), 2) AS "23:30"
      FROM (
        SELECT pickup_at::DATE AS day, floor(pickup_hour * 2) / 2 AS hour, count(*) AS rides
        FROM trips WHERE pickup_hour IS NOT NULL GROUP BY ALL)
      GROUP BY day QUALIFY row_number() OVER (ORDER BY sum(rides) DESC, day) <= 10000
      ORDER BY day

  # A stray pickup makes a day of one ride, which would pull the median down.
  rides_by_temperature:
    title: Rides a day by temperature
    note: >
      The median day, by its highest temperature to the nearest 5 degrees. Days with less than 5% of the busiest
      one's rides are left out.
    kind: bar
    unit: rides
    when: ${weather}
    sql: |
      SELECT (round(highest / 5) * 5)::INT AS temperature, median(rides) AS rides
      FROM (
        SELECT pickup_at::DATE, weather_tmax AS highest, count(*) AS rides FROM trips
        GROUP BY 1, 2 QUALIFY rides >= max(rides) OVER () / 20)
      WHERE highest BETWEEN -1000 AND 1000
      GROUP BY 1 ORDER BY 1

  rides_by_rain:
    title: Rides a day by rain
    note: >
      The median day, by its precipitation; NOAA's usual unit is inches. Days with less than 5% of the busiest one's
      rides are left out.
    kind: bar
    unit: rides
    when: ${weather}
    sql: |
      SELECT CASE WHEN rain = 0 THEN 'none' WHEN rain < 0.1 THEN '< 0.1' WHEN rain < 0.5 THEN '0.1–0.5'
          ELSE '≥ 0.5' END AS precipitation,
        median(rides) AS rides
      FROM (
        SELECT pickup_at::DATE, weather_prcp AS rain, count(*) AS rides FROM trips
        GROUP BY 1, 2 QUALIFY rides >= max(rides) OVER () / 20)
      WHERE rain >= 0
      GROUP BY 1 ORDER BY min(rain)

  pickups:
    title: Where rides begin
    note: The 30,000 busiest cells of about 200 m around the city. Files from July 2016 on have no coordinates.
    kind: map
    unit: rides
    sql: |
      SELECT round(pickup_lon * 400) / 400 AS lon, round(pickup_lat * 500) / 500 AS lat, count(*) AS rides
      FROM trips WHERE pickup_lon BETWEEN -74.3 AND -73.6 AND pickup_lat BETWEEN 40.45 AND 41
      GROUP BY ALL ORDER BY rides DESC, lon, lat LIMIT 30000

  pickup_zones:
    title: The busiest pickup zones
    note: By the zone's id. Rides before July 2016 have one only if they were loaded with the setting zones.
    kind: bar
    unit: rides
    sql: |
      SELECT pickup_zone::VARCHAR AS zone, count(*) AS rides
      FROM trips WHERE pickup_zone IS NOT NULL
      GROUP BY pickup_zone ORDER BY rides DESC, pickup_zone LIMIT 15
