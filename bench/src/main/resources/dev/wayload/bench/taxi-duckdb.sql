CREATE TYPE payment_kind AS ENUM ('card', 'cash', 'no_charge', 'dispute', 'unknown', 'voided');
CREATE TYPE money AS DECIMAL(12, 2);

CREATE TABLE weather AS
SELECT "DATE"::DATE AS day, PRCP::DOUBLE AS weather_prcp, SNOW::DOUBLE AS weather_snow, SNWD::DOUBLE AS weather_snwd,
    TMAX::DOUBLE AS weather_tmax, TMIN::DOUBLE AS weather_tmin, AWND::DOUBLE AS weather_awnd
FROM read_csv($weather, all_varchar = true);
