package dev.wayload.bench;

import static java.util.stream.Collectors.joining;

import dev.wayload.internal.sql.Sql;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/// A column of the taxi CSV. Stating the types spares the peers a pass to infer them.
record TaxiField(String name, Kind kind) {
    enum Kind {
        CODE("BIGINT", "UTINYINT", "UInt8"),
        TIME("TIMESTAMP", "TIMESTAMP", "DateTime('UTC')"),
        MEASURE("DOUBLE", "DOUBLE", "Float64"),
        FLAG("VARCHAR", "VARCHAR", "String"),
        MONEY("DOUBLE", "DECIMAL(12,2)", "Decimal(12,2)");

        /// The type in the city's Parquet files.
        final String published;

        final String duckDb;
        final String clickHouse;

        Kind(String published, String duckDb, String clickHouse) {
            this.published = published;
            this.duckDb = duckDb;
            this.clickHouse = clickHouse;
        }
    }

    static final List<TaxiField> ALL = List.of(
            new TaxiField("VendorID", Kind.CODE),
            new TaxiField("tpep_pickup_datetime", Kind.TIME),
            new TaxiField("tpep_dropoff_datetime", Kind.TIME),
            new TaxiField("passenger_count", Kind.CODE),
            new TaxiField("trip_distance", Kind.MEASURE),
            new TaxiField("pickup_longitude", Kind.MEASURE),
            new TaxiField("pickup_latitude", Kind.MEASURE),
            new TaxiField("RateCodeID", Kind.CODE),
            new TaxiField("store_and_fwd_flag", Kind.FLAG),
            new TaxiField("dropoff_longitude", Kind.MEASURE),
            new TaxiField("dropoff_latitude", Kind.MEASURE),
            new TaxiField("payment_type", Kind.CODE),
            new TaxiField("fare_amount", Kind.MONEY),
            new TaxiField("extra", Kind.MONEY),
            new TaxiField("mta_tax", Kind.MONEY),
            new TaxiField("tip_amount", Kind.MONEY),
            new TaxiField("tolls_amount", Kind.MONEY),
            new TaxiField("improvement_surcharge", Kind.MONEY),
            new TaxiField("total_amount", Kind.MONEY));

    /// A list with an item for each field.
    static String each(Function<TaxiField, String> item) {
        return ALL.stream().map(item).collect(joining(", "));
    }

    /// The table function with which DuckDB reads a file.
    static String duckDbCsv(Path file, Function<Kind, String> type) {
        return "read_csv(" + Sql.literal(file.toString()) + ", auto_detect = false, header = true, columns = {"
                + each(field -> field.name + ": '" + type.apply(field.kind) + "'") + "})";
    }
}
