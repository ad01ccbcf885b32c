package dev.wayload.internal.guess;

import dev.wayload.internal.batch.ColumnType.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/// Recognises a table of traces: one with a time and a position in degrees.
final class RolesGuess {
    private RolesGuess() {}

    /// Each role with its column; empty for any other table.
    static Map<String, String> of(TableGuess table) {
        Optional<ColumnGuess> time =
                table.time().filter(column -> column.guess().is(Kind.TIMESTAMP));
        Optional<ColumnGuess> lon = only(table, "lon|lng|long|longitude|x").filter(column -> isWithin(column, 180));
        Optional<ColumnGuess> lat = only(table, "lat|latitude|y").filter(column -> isWithin(column, 90));
        if (time.isEmpty() || lon.isEmpty() || lat.isEmpty()) return Map.of();
        Map<String, String> roles = new LinkedHashMap<>();
        table.sort().reversed().stream()
                .filter(name -> !name.equals(time.get().name()))
                .findFirst()
                .ifPresent(id -> roles.put("id", id));
        roles.put("time", time.get().name());
        roles.put("lon", lon.get().name());
        roles.put("lat", lat.get().name());
        only(table, "speed|velocity|sog").ifPresent(column -> roles.put("speed", column.name()));
        only(table, "heading|bearing|course|cog").ifPresent(column -> roles.put("heading", column.name()));
        // Many things that are no degrees are called x and y.
        boolean named = only(table, "lat|latitude").isPresent();
        return named || roles.containsKey("heading") ? roles : Map.of();
    }

    /// With two, such as a pickup's and a drop-off's, a row is no point of a trace.
    private static Optional<ColumnGuess> only(TableGuess table, String words) {
        Pattern word = Pattern.compile(words);
        List<ColumnGuess> named = table.columns().stream()
                .filter(column -> column.guess().type().isNumber() && new NameHints(column.name()).has(word))
                .toList();
        return named.size() == 1 ? Optional.of(named.getFirst()) : Optional.empty();
    }

    private static boolean isWithin(ColumnGuess column, int degrees) {
        return column.guess().type().hasFraction()
                && column.field().values.stream().allMatch(value -> wholePart(value) <= degrees);
    }

    /// Whatever the decimal mark.
    private static double wholePart(String number) {
        String digits = number.strip().replaceFirst("^[-+]?(\\d*).*", "0$1");
        return digits.matches("\\d+") ? Double.parseDouble(digits) : 0;
    }
}
