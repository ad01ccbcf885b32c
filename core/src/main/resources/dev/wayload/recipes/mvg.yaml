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

subqueries:
  # A departure is a line that leaves a station for a destination at a planned time; its platform may change. Should
  # one answer list it twice, the fraction of a second that is added makes the worse news the later.
  departures: |
    SELECT station, transportType, label, destination, plannedDepartureTime,
      arg_max_null(punctual, epoch(timestamp) + coalesce(0.2 - punctual / 10, 0)) AS punctual
    FROM (SELECT *, (delayInMinutes < 3 AND cancelled IS NOT TRUE)::INT AS punctual FROM responses)
    GROUP BY ALL

charts:
  punctuality_by_line:
    title: Punctuality of the 15 busiest lines
    note: >
      Each departure counts once, as it was last seen. Punctual is less than 3 minutes late and not cancelled. Those
      that were neither cancelled nor had real-time data are left out.
    kind: bar
    unit: "%"
    sql: |
      SELECT concat_ws(' ', transportType, label) AS line, round(100 * avg(punctual), 1) AS punctual
      FROM departures WHERE punctual IS NOT NULL
      GROUP BY 1 QUALIFY row_number() OVER (ORDER BY count(*) DESC, line) <= 15
      ORDER BY 2, 1

  punctuality_by_station:
    title: Punctuality at the 15 busiest stations
    note: &punctual Departures that were last seen less than 3 minutes late and not cancelled.
    kind: bar
    unit: "%"
    sql: |
      SELECT station, round(100 * avg(punctual), 1) AS punctual
      FROM departures WHERE punctual IS NOT NULL
      GROUP BY 1 QUALIFY row_number() OVER (ORDER BY count(*) DESC, station) <= 15
      ORDER BY 2, 1

  punctuality_by_hour:
    title: Punctuality by the planned hour, in Munich's time
    note: *punctual
    kind: line
    unit: "%"
    sql: |
      SELECT hour(timezone('Europe/Berlin', to_timestamp(utc_hour * 3600))) AS hour,
        round(100 * sum(punctual) / sum(known), 1) AS punctual
      FROM (  -- a zone's rules are slow to apply, so departures are counted first
        SELECT floor(epoch(plannedDepartureTime) / 3600) AS utc_hour, sum(punctual) AS punctual, count(*) AS known
        FROM departures WHERE punctual IS NOT NULL GROUP BY 1)
      GROUP BY 1 ORDER BY 1

  api_errors:
    title: Failed requests
    note: &hourly By the hour in UTC, or by the day if more than 60 days have requests.
    kind: area
    unit: requests
    sql: |
      WITH step AS (SELECT if(count(DISTINCT datestring) <= 60, 1, 24) * 3600000 AS millis FROM requests)
      SELECT epoch_ms(epoch_ms(timestamp) // millis * millis) AS time,
        count(*) FILTER (response_code BETWEEN 500 AND 599) AS "server error (5xx)",
        count(*) FILTER (response_code BETWEEN 400 AND 499) AS "refused (4xx)",
        count(*) FILTER (coalesce(response_code, 0) // 100 NOT IN (2, 4, 5)) AS "other or no answer"
      FROM requests, step GROUP BY 1 ORDER BY 1 LIMIT 10000

  api_latency:
    title: Time that requests take
    note: *hourly
    kind: line
    unit: ms
    sql: |
      WITH step AS (SELECT if(count(DISTINCT datestring) <= 60, 1, 24) * 3600000 AS millis FROM requests)
      SELECT epoch_ms(epoch_ms(timestamp) // millis * millis) AS time,
        round(1000 * quantile_disc(total_time, 0.5), 1) AS median,
        round(1000 * quantile_disc(total_time, 0.95), 1) AS "95th percentile"
      FROM requests, step GROUP BY 1 ORDER BY 1 LIMIT 10000
