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
