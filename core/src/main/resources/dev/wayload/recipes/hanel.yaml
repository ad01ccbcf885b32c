name: hanel
description: GPS pings of Vietnam's commercial vehicles as HANEL delivers them, in a folder of CSV files for each day

settings:
  zone: Asia/Ho_Chi_Minh  # where days and months begin

tables:
  pings:
    files: "*/*.csv"  # pings arrive hours late, so their folder's day says nothing
    columns:
      source_id: {type: string, from: vehicle, required: true, store: false}
      time: {type: timestamp, from: datetime, format: epoch_seconds, precision: seconds, required: true}
      speed: float64
      lon: {type: float64, from: x}
      lat: {type: float64, from: y}
      heading: float64
      vehicle_type: {type: string, from: VehicleType, store: false}
    steps:
      - blank: {lon: 0, lat: 0}  # a receiver without a fix
      - derive:
          day: {day_of: time, zone: "${zone}", store: false}
          month: {month_of: time, zone: "${zone}"}
      - register:
          id: vehicle_id
          from: source_id
          table: vehicles
          latest:
            vehicle_type: {unknown: [Xe chưa phân loại, unclassified]}
    roles: {id: vehicle_id, time: time, lon: lon, lat: lat, speed: speed, heading: heading}
    partition: [month]
    sort: [vehicle_id, time]
    row_groups: {rows: 131072}

summaries:
  vehicle_days:
    of: pings
    by: [vehicle_id, day]
    columns:
      pings: count(*)
      first_at: min(time)
      last_at: max(time)
      west: west(lon)  # greater than east across the antimeridian
      south: min(lat)
      east: east(lon)
      north: max(lat)
      box: box(lon, lat)
    partition: [day]

charts:
  vehicles_by_day:
    title: Active vehicles by day
    note: Those that sent a ping.
    kind: bar
    unit: vehicles
    sql: |
      SELECT day, count(*) AS vehicles FROM vehicle_days
      GROUP BY day QUALIFY row_number() OVER (ORDER BY count(*) DESC, day) <= 10000
      ORDER BY day

  vehicles_by_hour:
    title: Active vehicles by hour
    note: In UTC, from three days before the busiest day to three days after it.
    kind: line
    unit: vehicles
    sql: |
      WITH busiest AS (SELECT day FROM vehicle_days GROUP BY day ORDER BY sum(pings) DESC, day LIMIT 1),
      week AS (
        SELECT min(first_at) AS first_at, max(last_at) AS last_at
        FROM vehicle_days WHERE abs(day - (FROM busiest)) <= 3)
      SELECT to_timestamp(hour * 3600) AS time, count(*) AS reporting, count(*) FILTER (fastest > 0) AS moving
      FROM (
        SELECT floor(epoch(time) / 3600) AS hour, vehicle_id, max(speed) AS fastest
        FROM pings WHERE time BETWEEN (SELECT first_at FROM week) AND (SELECT last_at FROM week) GROUP BY ALL)
      GROUP BY hour ORDER BY hour

  density:
    title: Where pings come from
    note: The 30,000 busiest cells. The less ground the pings cover, the smaller the cells.
    kind: map
    unit: pings
    sql: |
      WITH places AS NOT MATERIALIZED (
        SELECT lon, lat FROM pings WHERE abs(lon) <= 180 AND abs(lat) <= 90),
      grid AS (  -- cells of 1/16 degree measure the ground
        SELECT ceil(16 * sqrt(30000 / count(*))) AS per_degree
        FROM (SELECT DISTINCT floor(lon * 16), floor(lat * 16) FROM places))
      SELECT round((x + 0.5) / per_degree, 5) AS lon, round((y + 0.5) / per_degree, 5) AS lat, pings
      FROM (
        SELECT floor(lon * per_degree) AS x, floor(lat * per_degree) AS y, count(*) AS pings
        FROM places, grid GROUP BY ALL), grid
      ORDER BY pings DESC, x, y LIMIT 30000

  traces:
    title: A day of five vehicles
    note: Those with the most pings on the busiest day, in its most crowded square degree. At most 1000 points of each.
    kind: map
    sql: |
      WITH busiest AS (SELECT day FROM vehicle_days GROUP BY day ORDER BY sum(pings) DESC, day LIMIT 1),
      chosen AS (
        SELECT vehicle_id, first_at, last_at FROM vehicle_days WHERE day = (FROM busiest) AND west IS NOT NULL
        ORDER BY count(*) OVER (PARTITION BY floor(west), floor(south), floor(east), floor(north)) DESC,
          pings DESC, vehicle_id
        LIMIT 5)
      SELECT lon, lat, 'vehicle ' || vehicle_id AS vehicle
      FROM pings JOIN chosen USING (vehicle_id)
      WHERE time BETWEEN first_at AND last_at AND abs(lon) <= 180 AND abs(lat) <= 90
      WINDOW trace AS (PARTITION BY vehicle_id ORDER BY time, lon, lat)
      QUALIFY (row_number() OVER trace - 1) % ceil(count(*) OVER (PARTITION BY vehicle_id) / 1000) = 0
      ORDER BY vehicle_id, time, lon, lat
