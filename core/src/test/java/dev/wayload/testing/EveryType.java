package dev.wayload.testing;

import java.util.List;

/// A table with a column of each type, and records with their least, greatest, missing and ordinary values.
public final class EveryType {
    public static final String RECIPE = """
            name: every-type
            tables:
              things:
                files: "*.json"
                columns:
                  id: int32
                  day: date
                  city: string
                  flag: bool
                  i8: int8
                  i16: int16
                  i32: int32
                  i64: int64
                  u8: uint8
                  u16: uint16
                  u32: uint32
                  u64: uint64
                  f32: float32
                  f64: float64
                  price: "decimal(9,2)"
                  total: "decimal(18,6)"
                  text: string
                  born: date
                  seconds: {type: timestamp, precision: seconds}
                  millis: {type: timestamp, precision: millis}
                  micros: timestamp
                  clock: {type: timestamp, wall_clock: true}
                  nested: json
                  never: string
                partition: [day, city]
                sort: [id]
            """;

    public static final String RECORDS = """
            {"id": 1, "day": "2024-06-15", "city": "Oslo", "flag": false, "i8": -128, "i16": -32768, \
            "i32": -2147483648, "i64": -9223372036854775808, "u8": 0, "u16": 0, "u32": 0, "u64": 0, \
            "f32": -3.4028235e38, "f64": 5e-324, "price": -9999999.99, "total": -999999999999.999999, "text": "", \
            "born": "1900-01-01", "seconds": "1969-12-31T23:59:59Z", "millis": "1969-12-31T23:59:59.999Z", \
            "micros": "1969-12-31T23:59:59.999999Z", "clock": "1969-12-31T23:59:59.000001", "nested": []}
            {"id": 2, "day": "2024-06-15", "city": "Oslo", "flag": true, "i8": 127, "i16": 32767, \
            "i32": 2147483647, "i64": 9223372036854775807, "u8": 255, "u16": 65535, "u32": 4294967295, \
            "u64": 18446744073709551615, "f32": 0.1, "f64": 1.7976931348623157e308, "price": 9999999.99, \
            "total": 999999999999.999999, "text": "Grüße 🚋", "born": "2199-12-31", \
            "seconds": "2100-01-01T00:00:00Z", "millis": "2024-06-15T12:00:00.123+02:00", \
            "micros": "2024-06-15T10:00:00.123456Z", "clock": "2024-03-31T02:30:00", "nested": {"a":[1,null]}}
            {"id": 3, "day": "2024-06-15", "city": "Oslo"}
            {"id": 4, "day": "2024-06-16", "city": "Bergen", "f64": -0.0, "price": 1.5, "text": "007"}
            """;

    /// A record whose partition columns are NULL.
    public static final String RECORD_OF_NOWHERE = "{\"id\": 5, \"text\": \"nowhere\"}\n";

    /// [#RECORDS] as [TestLake#lines] gives them.
    public static final List<String> LINES = List.of(
            "1|2024-06-15|Oslo|false|-128|-32768|-2147483648|-9223372036854775808|0|0|0|0|-3.4028235e+38|5e-324"
                    + "|-9999999.99|-999999999999.999999||1900-01-01|1969-12-31 23:59:59+00"
                    + "|1969-12-31 23:59:59.999+00|1969-12-31 23:59:59.999999+00|1969-12-31 23:59:59.000001|[]|NULL",
            "2|2024-06-15|Oslo|true|127|32767|2147483647|9223372036854775807|255|65535|4294967295"
                    + "|18446744073709551615|0.1|1.7976931348623157e+308|9999999.99|999999999999.999999|Grüße 🚋"
                    + "|2199-12-31|2100-01-01 00:00:00+00|2024-06-15 10:00:00.123+00|2024-06-15 10:00:00.123456+00"
                    + "|2024-03-31 02:30:00|{\"a\":[1,null]}|NULL",
            "3|2024-06-15|Oslo" + "|NULL".repeat(21),
            "4|2024-06-16|Bergen" + "|NULL".repeat(10) + "|-0.0|1.50|NULL|007" + "|NULL".repeat(7));

    private EveryType() {}
}
