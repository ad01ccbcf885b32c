SET preserve_insertion_order = false;
CREATE SEQUENCE numbers;

-- An id is 16 bytes in base64. As one number it takes less memory than as text.
CREATE TABLE ids (vehicle UUID, vehicle_id INTEGER);
CREATE TABLE types (vehicle UUID, latest STRUCT(datetime BIGINT, type VARCHAR));

-- For each file.
DROP TABLE IF EXISTS arrived;
CREATE TABLE arrived AS
SELECT from_base64(vehicle)::UUID AS vehicle, datetime, speed, x, y, heading,
    nullif(VehicleType, 'Xe chưa phân loại') AS type
FROM read_csv($source, auto_detect = false, header = true, quote = '', escape = '', hive_partitioning = false,
    columns = {vehicle: 'VARCHAR', datetime: 'BIGINT', speed: 'DOUBLE', x: 'DOUBLE', y: 'DOUBLE', heading: 'DOUBLE',
        VehicleType: 'VARCHAR'});

INSERT INTO ids
SELECT vehicle, nextval('numbers') FROM (SELECT DISTINCT vehicle FROM arrived) ANTI JOIN ids USING (vehicle);

INSERT INTO types
SELECT vehicle, max({datetime: datetime, type: type}) FROM arrived WHERE type IS NOT NULL GROUP BY vehicle;

-- For each month.
COPY (
    SELECT vehicle_id, make_timestamptz(datetime * 1000000) AS time, speed, x AS lon, y AS lat, heading
    FROM arrived JOIN ids USING (vehicle)
    WHERE datetime >= $from AND datetime < $until
    ORDER BY vehicle_id, time
) TO ($store || $target) (FORMAT parquet, PARQUET_VERSION v2, COMPRESSION zstd);

-- At the end.
COPY (
    SELECT vehicle_id, to_base64(vehicle::BLOB) AS source_id, coalesce(type, 'Xe chưa phân loại') AS vehicle_type
    FROM ids LEFT JOIN (SELECT vehicle, (max(latest)).type AS type FROM types GROUP BY vehicle) USING (vehicle)
    ORDER BY vehicle_id
) TO ($store || 'vehicles/vehicles.parquet') (FORMAT parquet, COMPRESSION zstd);

COPY (
    -- Ho Chi Minh City is always 7 hours ahead of UTC, which spares a look-up of the zone for each row.
    WITH days AS (
        SELECT vehicle_id, DATE '1970-01-01' + ((epoch_us(time) + 25200000000) // 86400000000)::INTEGER AS day,
            count(*) AS pings, min(time) AS first_at, max(time) AS last_at,
            min(lon) AS west, min(lat) AS south, max(lon) AS east, max(lat) AS north
        FROM read_parquet($store || 'pings/*/*.parquet')
        GROUP BY ALL
    )
    SELECT *,
        format('POLYGON(({0} {1}, {2} {1}, {2} {3}, {0} {3}, {0} {1}))',
            west::VARCHAR, south::VARCHAR, east::VARCHAR, north::VARCHAR)::GEOMETRY AS box
    FROM days
) TO ($store || 'vehicle_days') (FORMAT parquet, COMPRESSION zstd, PARTITION_BY (day));
