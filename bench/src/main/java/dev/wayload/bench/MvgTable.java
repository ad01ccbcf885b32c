package dev.wayload.bench;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;

/// One of ClickHouse's two tables, and the files that fill it.
///
/// @param structure the JSON fields with their types. Stating them spares ClickHouse a pass to infer them.
record MvgTable(String name, String fileSuffix, String structure) {
    static final MvgTable RESPONSES = new MvgTable("responses", "_body.json", """
            plannedDepartureTime Int64, realtime Bool, delayInMinutes Int32, realtimeDepartureTime Int64, \
            transportType String, label String, divaId String, network String, trainType String, \
            destination String, cancelled Bool, sev Bool, platform Int32, platformChanged Bool, \
            stopPositionNumber Int32, messages String, bannerHash String, occupancy String, \
            stopPointGlobalId String""");

    static final MvgTable REQUESTS = new MvgTable("requests", "_meta.json", """
            httpauth_avail Int32, total_time Float32, starttransfer_time Float32, appconnect_time Float64, \
            pretransfer_time Float64, connect_time Float64, namelookup_time Float64, redirect_url String, \
            primary_ip String, response_code Int16, request_size Int32, redirect_count Int32, size_upload Float32, \
            size_download Float32, return_code String, return_message String, headers String, request_url String, \
            request_params String, request_header String""");

    String jsonLinesSuffix() {
        return "." + name + ".jsonl";
    }

    /// Selects the three columns that a file's path holds. `path` is a SQL expression.
    static String pathColumns(String path) {
        return """
                toDate(splitByChar('/', $path)[1]) AS datestring,
                toLowCardinality(splitByChar('/', $path)[2]) AS station,
                toDateTime(toUInt32(splitByChar('_', splitByChar('/', $path)[3])[1])) AS timestamp""".replace("$path", path);
    }

    /// Inserts the rows of `source`, which has the [#pathColumns] and each field as `fieldPrefix` plus its name.
    String insert(String source, String fieldPrefix) {
        String values = fields().map(field -> toColumn(fieldPrefix + field)).collect(joining(", "));
        return """
                INSERT INTO %s (datestring, station, timestamp, %s)
                SELECT datestring, station, timestamp, %s
                FROM %s;
                """.formatted(name, fields().collect(joining(", ")), values, source);
    }

    private Stream<String> fields() {
        return Stream.of(structure.split(", ")).map(field -> field.substring(0, field.indexOf(' ')));
    }

    /// The API counts milliseconds, and the table seconds.
    private static String toColumn(String field) {
        return field.endsWith("DepartureTime") ? "intDiv(" + field + ", 1000)" : field;
    }
}
