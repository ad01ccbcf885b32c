-- Narrow types, NULL only where the data has it, and Wayload's level of zstd. Wall clocks are kept as if in UTC.
CREATE TABLE trips
(
    company LowCardinality(String),
    month Date,
    vendor LowCardinality(String),
    pickup_at DateTime('UTC') CODEC(Delta, ZSTD(3)),
    dropoff_at DateTime('UTC') CODEC(Delta, ZSTD(3)),
    passengers UInt8,
    trip_km Float64,
    pickup_lon Nullable(Float64),
    pickup_lat Nullable(Float64),
    dropoff_lon Nullable(Float64),
    dropoff_lat Nullable(Float64),
    rate_code UInt8,
    store_and_forward Bool,
    payment Enum8('card' = 1, 'cash' = 2, 'no_charge' = 3, 'dispute' = 4, 'unknown' = 5, 'voided' = 6),
    fare Decimal(12, 2),
    extra Decimal(12, 2),
    mta_tax Decimal(12, 2),
    tip Decimal(12, 2),
    tolls Decimal(12, 2),
    improvement_surcharge Decimal(12, 2),
    total Decimal(12, 2),
    pickup_weekday UInt8,
    pickup_hour Float64,
    dropoff_hour Float64,
    duration_h Float64,
    speed_kmh Nullable(Float32),
    north_km Nullable(Float32),
    east_km Nullable(Float32),
    weather_prcp Float64,
    weather_snow Float64,
    weather_snwd Float64,
    weather_tmax Float64,
    weather_tmin Float64,
    weather_awnd Nullable(Float64),
    -- The layout of 2015 has none of these.
    pickup_zone Nullable(UInt16),
    dropoff_zone Nullable(UInt16),
    trip_type Nullable(UInt8),
    ehail_fee Nullable(Decimal(12, 2)),
    congestion_surcharge Nullable(Decimal(12, 2)),
    airport_fee Nullable(Decimal(12, 2)),
    cbd_congestion_fee Nullable(Decimal(12, 2))
)
ENGINE = MergeTree
PARTITION BY month
ORDER BY pickup_at
SETTINGS default_compression_codec = 'ZSTD(3)';

-- Missing wind is a quoted empty field, which ClickHouse does not read as a number.
CREATE TABLE weather ENGINE = Memory AS
SELECT * REPLACE (toFloat64OrNull(AWND) AS AWND) FROM file($weather, CSVWithNames,
    'DATE Date, AWND String, PRCP Float64, SNOW Float64, SNWD Float64, TMAX Float64, TMIN Float64');

$settings
INSERT INTO trips (* EXCEPT (
    pickup_zone, dropoff_zone, trip_type, ehail_fee, congestion_surcharge, airport_fee, cbd_congestion_fee))
SELECT
    substringIndex(file_name, '_', 1),
    toStartOfMonth(tpep_pickup_datetime),
    toString(toLowCardinality(VendorID)),
    tpep_pickup_datetime AS pickup_at,
    tpep_dropoff_datetime AS dropoff_at,
    passenger_count,
    trip_distance * 1.609344 AS trip_km,
    nullIf(pickup_longitude, 0) AS pickup_lon,
    nullIf(pickup_latitude, 0) AS pickup_lat,
    nullIf(dropoff_longitude, 0) AS dropoff_lon,
    nullIf(dropoff_latitude, 0) AS dropoff_lat,
    RateCodeID,
    store_and_fwd_flag = 'Y',
    payment_type,
    fare_amount, extra, mta_tax, tip_amount, tolls_amount, improvement_surcharge, total_amount,
    toDayOfWeek(pickup_at),
    toUInt32(pickup_at) % 86400 / 3600,
    toUInt32(dropoff_at) % 86400 / 3600,
    (dropoff_at - pickup_at) / 3600 AS duration_h,
    if(duration_h > 0, trip_km / duration_h, NULL),
    (dropoff_lat - pickup_lat) * 111.195,
    (dropoff_lon - pickup_lon) * 111.195 * cos(radians(pickup_lat)),
    PRCP, SNOW, SNWD, TMAX, TMIN, AWND
FROM $source AS source
ANY LEFT JOIN weather ON weather.DATE = toDate(tpep_pickup_datetime);
