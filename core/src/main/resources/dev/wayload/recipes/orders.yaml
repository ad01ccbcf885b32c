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
