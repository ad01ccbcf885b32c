name: orders
description: Ride or delivery orders that change after they are created, as CSV, JSON or Parquet

settings:
  zones: ""    # GeoJSON, a Shapefile or WKT in CSV, as a file or address; adds pickup_zone and dropoff_zone
  zone_id: id  # the property that names a zone

tables:
  orders:
    files: "*.{csv,tsv,json,jsonl,ndjson,parquet}"
    columns:
      request_id: {type: string, required: true}
      updated_at: {type: timestamp, zone: UTC}  # UTC unless it has an offset; keeps microseconds
      created_at: {type: timestamp, zone: UTC, required: true}
      pickup_lon: float64
      pickup_lat: float64
      dropoff_lon: float64
      dropoff_lat: float64
      amount: "decimal(18,4)"  # a value with more places is rejected, not rounded

    steps:
      - derive:
          day: {day_of: created_at, zone: UTC}
      - zone: "${zones}"
        on: {lon: pickup_lon, lat: pickup_lat}
        take: {pickup_zone: "${zone_id}"}
      - zone: "${zones}"
        on: {lon: dropoff_lon, lat: dropoff_lat}
        take: {dropoff_zone: "${zone_id}"}

    key: request_id
    version: updated_at
    partition: [day]
    sort: [created_at]

charts:
  amount_by_day:
    title: Amount by day
    note: Of each order's newest version, on the day in UTC on which it was created.
    kind: bar
    sql: |
      SELECT day, sum(amount) AS amount FROM orders WHERE day IS NOT NULL
      GROUP BY day QUALIFY row_number() OVER (ORDER BY count(*) DESC, day) <= 10000
      ORDER BY day

  pickup_zones:
    title: The busiest pickup zones
    kind: bar
    unit: orders
    when: ${zones}
    sql: |
      SELECT pickup_zone AS zone, count(*) AS orders FROM orders WHERE pickup_zone IS NOT NULL
      GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 12

  week:
    title: Orders by weekday and hour
    note: By when they were created, in UTC.
    kind: heatmap
    unit: orders
    sql: |
      SELECT hour(created) AS hour, strftime(created, '%a') AS weekday, sum(orders) AS orders
      FROM (
        SELECT date_trunc('hour', epoch_ms(epoch_ms(created_at))) AS created, count(*) AS orders
        FROM orders GROUP BY 1)
      WHERE created IS NOT NULL
      GROUP BY 1, 2 ORDER BY min(isodow(created)), 1

  pickups:
    title: Where orders are picked up
    note: The 30,000 busiest cells of about 400 m.
    kind: map
    unit: orders
    sql: |
      SELECT round(pickup_lon * 250) / 250 AS lon, round(pickup_lat * 250) / 250 AS lat, count(*) AS orders
      FROM orders WHERE abs(pickup_lon) <= 180 AND abs(pickup_lat) <= 90
      GROUP BY ALL ORDER BY 3 DESC, 1, 2 LIMIT 30000
