-- Wayload's level of zstd. An insert returns when its parts are on disk.
CREATE TABLE pings
(
    vehicle_id Int32 CODEC(Delta, ZSTD(3)),
    time DateTime('UTC') CODEC(Delta, ZSTD(3)),
    speed Float64,
    lon Float64,
    lat Float64,
    heading Float64,
    month Date ALIAS toStartOfMonth(time, 'Asia/Ho_Chi_Minh')
)
ENGINE = MergeTree
PARTITION BY toStartOfMonth(time, 'Asia/Ho_Chi_Minh')
ORDER BY (vehicle_id, time)
SETTINGS default_compression_codec = 'ZSTD(3)', fsync_after_insert = 1, fsync_part_directory = 1;

CREATE TABLE vehicles (vehicle_id Int32, source_id String, vehicle_type LowCardinality(String))
ENGINE = MergeTree
ORDER BY vehicle_id
SETTINGS default_compression_codec = 'ZSTD(3)', fsync_after_insert = 1, fsync_part_directory = 1;

CREATE TABLE vehicle_days
(
    vehicle_id Int32, day Date, pings UInt32, first_at DateTime('UTC'), last_at DateTime('UTC'),
    west Float64, south Float64, east Float64, north Float64, box Polygon
)
ENGINE = MergeTree
ORDER BY (day, vehicle_id)
SETTINGS default_compression_codec = 'ZSTD(3)', fsync_after_insert = 1, fsync_part_directory = 1;

-- An id is 16 bytes in base64. As one number it is grouped and looked up faster than as text.
CREATE TABLE arrived
    (vehicle UInt128, datetime UInt32, speed Float64, x Float64, y Float64, heading Float64, VehicleType String)
ENGINE = Memory;
-- `ids` is the hash table of `known`, apart from it because no insert may read the Join table that it fills.
CREATE TABLE known (vehicle UInt128, vehicle_id Int32) ENGINE = Memory;
CREATE TABLE ids (vehicle UInt128, vehicle_id Int32) ENGINE = Join(ANY, LEFT, vehicle) SETTINGS persistent = 0;
CREATE TABLE types (vehicle UInt128, latest Tuple(UInt32, String)) ENGINE = Memory;

-- Coordinates must be exact, which only this parser of floats promises.
SET precise_float_parsing = 1;
$settings

-- For each file.
INSERT INTO arrived
SELECT * REPLACE (reinterpretAsUInt128(base64Decode(vehicle)) AS vehicle)
FROM file($source, CSVWithNames,
    'vehicle FixedString(24), datetime UInt32, speed Float64, x Float64, y Float64, heading Float64, VehicleType String');

INSERT INTO known
SELECT vehicle, (SELECT count() FROM known) + row_number() OVER ()
FROM (SELECT vehicle FROM arrived GROUP BY vehicle)
WHERE vehicle NOT IN (SELECT vehicle FROM known);
INSERT INTO ids SELECT * FROM known;

INSERT INTO types
SELECT vehicle, max((datetime, VehicleType)) FROM arrived WHERE VehicleType != 'Xe chưa phân loại' GROUP BY vehicle;

INSERT INTO pings SELECT joinGet(ids, 'vehicle_id', vehicle), datetime, speed, x, y, heading FROM arrived;
TRUNCATE TABLE arrived;

-- At the end.
INSERT INTO vehicles
SELECT vehicle_id, base64Encode(reinterpretAsFixedString(vehicle)), if(type = '', 'Xe chưa phân loại', type)
FROM known
LEFT JOIN (SELECT vehicle, max(latest).2 AS type FROM types GROUP BY vehicle) AS typed USING (vehicle);

INSERT INTO vehicle_days
SELECT
    vehicle_id, toDate(time, 'Asia/Ho_Chi_Minh') AS day, count(), min(time), max(time),
    min(lon) AS west, min(lat) AS south, max(lon) AS east, max(lat) AS north,
    [[(west, south), (east, south), (east, north), (west, north), (west, south)]]
FROM pings
GROUP BY vehicle_id, day
SETTINGS optimize_aggregation_in_order = 1;
