name: gps-pings
description: GPS pings of sessions, as CSV, Parquet or another lake's table, laid out to be small and found by area

settings:
  level: 8       # of the S2 cells. At 8 a cell is about 36 km wide, and each level halves that
  filled: false  # true fills each row group with whole cells and sorts it by session and time; use it with level=11

tables:
  pings:
    files: "*.{csv,parquet}"
    columns:
      session_id: {type: string, required: true}
      # Six places are about 11 cm, and fit into 32 bits.
      latitude: {type: "decimal(9,6)", round: true, required: true}
      longitude: {type: "decimal(9,6)", round: true, required: true}
      time_sent: {type: timestamp, precision: seconds, zone: UTC, required: true}
      time_received: {type: timestamp, precision: seconds, zone: UTC, store: false}
      received_latency: int32  # seconds; a lake's table has it in place of time_received
      speed: uint8
      heading: uint16
      hdop: uint16
    steps:
      - derive:
          received_latency: coalesce((epoch_ms(time_received) - epoch_ms(time_sent)) // 1000, received_latency)
      - s2: {cell: s2_cell_id, level: "${level}"}
    computed:
      time_received: time_sent + to_seconds(received_latency)
    roles: {id: session_id, time: time_sent, lon: longitude, lat: latitude, speed: speed, heading: heading}
    sort: [s2_cell_id, session_id, time_sent]
    row_groups: {rows: 131072, filled: "${filled}"}
    parquet: {level: 11}  # pings are kept for long, so size counts for more than the time to load
    clickhouse:
      types:
        s2_cell_id: UInt64
        session_id: String
        latitude: Decimal(9, 6)
        longitude: Decimal(9, 6)
        time_sent: DateTime('UTC')
      codecs:
        s2_cell_id: ZSTD(3)
        session_id: ZSTD(3)
        latitude: DoubleDelta
        longitude: DoubleDelta
        time_sent: DoubleDelta, ZSTD(3)
        received_latency: T64, ZSTD(3)
        speed: Delta, ZSTD(3)
        heading: ZSTD(3)
        hdop: T64, ZSTD(3)
      aliases:
        time_received: toDateTime64(time_sent, 0, 'UTC') + received_latency  # a DateTime would wrap before 1970
    elasticsearch:
      points:
        position: {lon: longitude, lat: latitude}

charts:
  sessions:
    title: Active sessions
    note: Those that sent a ping in each hour in UTC, or on each day if more than 60 days have pings.
    kind: bar
    unit: sessions
    sql: |
      WITH hours AS (SELECT DISTINCT floor(epoch(time_sent) / 3600) AS hour, session_id FROM pings),
      step AS (SELECT if(count(DISTINCT floor(hour / 24)) <= 60, 1, 24) AS width FROM hours)
      SELECT to_timestamp(floor(hour / width) * width * 3600) AS time, count(DISTINCT session_id) AS sessions
      FROM hours, step
      GROUP BY time QUALIFY row_number() OVER (ORDER BY sessions DESC, time) <= 10000
      ORDER BY time

  density:
    title: Where pings come from
    note: The 30,000 busiest cells. The less ground the pings cover, the smaller the cells.
    kind: map
    unit: pings
    sql: |
      WITH places AS NOT MATERIALIZED (
        SELECT longitude::DOUBLE AS lon, latitude::DOUBLE AS lat FROM pings WHERE longitude <> 0 OR latitude <> 0),
      grid AS (  -- cells of 1/16 degree measure the ground
        SELECT ceil(16 * sqrt(30000 / count(*))) AS per_degree
        FROM (SELECT DISTINCT floor(lon * 16), floor(lat * 16) FROM places))
      SELECT round((x + 0.5) / per_degree, 5) AS lon, round((y + 0.5) / per_degree, 5) AS lat, pings
      FROM (
        SELECT floor(lon * per_degree) AS x, floor(lat * per_degree) AS y, count(*) AS pings
        FROM places, grid GROUP BY ALL), grid
      ORDER BY pings DESC, x, y LIMIT 30000

  traces:
    title: A day of ten sessions
    note: Those with the most pings on one day in UTC. At most 1000 points of each.
    kind: map
    sql: |
      WITH fixes AS NOT MATERIALIZED (
        SELECT *, floor(epoch(time_sent) / 86400) AS day FROM pings WHERE longitude <> 0 OR latitude <> 0),
      chosen AS (
        SELECT session_id, day FROM fixes GROUP BY 1, 2
        QUALIFY row_number() OVER (PARTITION BY session_id ORDER BY count(*) DESC, day) = 1
        ORDER BY count(*) DESC, session_id LIMIT 10)
      SELECT longitude, latitude, session_id FROM fixes JOIN chosen USING (session_id, day)
      WINDOW trace AS (PARTITION BY session_id ORDER BY time_sent, longitude, latitude)
      QUALIFY (row_number() OVER trace - 1) % ceil(count(*) OVER (PARTITION BY session_id) / 1000) = 0
      ORDER BY session_id, time_sent, longitude, latitude
