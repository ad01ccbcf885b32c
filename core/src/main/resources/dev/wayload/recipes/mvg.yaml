name: mvg
description: Departures that the MVG Observatory polls from Munich's transit API, in daily archives

unit: [datestring]  # a day is one input, as an archive or as loose files

tables:
  responses:  # one row for each departure in each answer
    files: "{datestring}/{station}/{timestamp}_body.json"
    format: json
    columns:
      datestring: {type: date, format: yyyyMMdd}
      timestamp: {type: timestamp, format: epoch_seconds, precision: seconds}
      station: string
      # An object without a planned time is an error message, and goes to rejects.
      plannedDepartureTime: {type: timestamp, format: epoch_millis, required: true}
      realtime: bool
      delayInMinutes: int32  # NULL without real-time data
      realtimeDepartureTime: {type: timestamp, format: epoch_millis}
      transportType: string
      label: string
      divaId: string
      network: string
      trainType: string
      destination: string
      cancelled: bool
      sev: bool
      platform: int32
      platformChanged: bool
      stopPositionNumber: int32
      messages: json
      bannerHash: string
      occupancy: string
      stopPointGlobalId: string
    partition: [datestring]
    sort: [label, destination, station, plannedDepartureTime, timestamp]
    elasticsearch:
      index: "responses-{datestring:month}"

  requests:  # one row for each call of the API
    files: "{datestring}/{station}/{timestamp}_meta.json"
    format: json
    columns:
      datestring: {type: date, format: yyyyMMdd}
      timestamp: {type: timestamp, format: epoch_seconds, precision: seconds}
      station: string
      appconnect_time: float64
      connect_time: float64
      httpauth_avail: int32
      namelookup_time: float64
      pretransfer_time: float64
      primary_ip: string
      redirect_count: int32
      redirect_url: string
      request_size: int32
      request_url: string
      response_code: int16
      return_code: string
      return_message: string
      size_download: float64
      size_upload: float64
      starttransfer_time: float64
      total_time: float64
      headers: json
      request_params: json
      request_header: json
    partition: [datestring]
    sort: [station, timestamp]
    elasticsearch:
      index: "requests-{datestring:month}"
