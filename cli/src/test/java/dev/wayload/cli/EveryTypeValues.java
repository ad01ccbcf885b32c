package dev.wayload.cli;

import dev.wayload.testing.EveryType;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// The rows of [EveryType] as values, since each target prints them in its own way.
final class EveryTypeValues {
    private static final List<String> COLUMNS = List.of(
            "id day city flag i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 price total text born seconds millis micros clock nested never"
                    .split(" ", -1));

    static final String RECORDS = withoutEarlyMicros(EveryType.RECORDS);

    private EveryTypeValues() {}

    /// A search server's dates with microseconds begin in 1970.
    private static String withoutEarlyMicros(String text) {
        return text.replaceAll("1969(-12-31.23:59:59\\.\\d{6})", "1970$1");
    }

    static List<Map<String, Object>> expected() {
        return EveryType.LINES.stream()
                .map(line -> ofLine(withoutEarlyMicros(line)))
                .toList();
    }

    private static Map<String, Object> ofLine(String line) {
        Map<String, String> row = new HashMap<>();
        String[] values = line.split("\\|", -1);
        for (int i = 0; i < values.length; i++) {
            if (!values[i].equals("NULL")) row.put(COLUMNS.get(i), values[i]);
        }
        return of(row);
    }

    static Map<String, Object> of(Map<String, String> row) {
        Map<String, Object> values = new HashMap<>();
        for (String column : COLUMNS) {
            if (row.containsKey(column)) values.put(column, value(column, row.get(column)));
        }
        return values;
    }

    private static Object value(String column, String text) {
        return switch (column) {
            case "f32" -> Float.valueOf(text);
            case "f64" -> Double.valueOf(text);
            case "price", "total" -> new BigDecimal(text).stripTrailingZeros();
            case "seconds", "millis", "micros", "clock" -> time(text);
            default -> text;
        };
    }

    static LocalDateTime time(String text) {
        return LocalDateTime.parse(text.replace(' ', 'T').replaceFirst("(Z|\\+00)$", ""));
    }
}
