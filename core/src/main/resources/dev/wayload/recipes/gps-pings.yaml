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
