package dev.wayload.internal.format.json;

import dev.wayload.internal.batch.Draws;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/// Writes valid JSON in every style that a source might: keys in any order, any spacing, any escapes.
final class RandomJson {
    static final String COLUMNS = "id: int64, name: string, live: bool, speed: float64,"
            + " lat: {type: float64, from: position/lat}, tags: json";

    private final Random random;
    private final List<String> spaces;
    private final boolean shuffles;
    private final int escapePercent;

    RandomJson(Random random, boolean lineBreaks) {
        this.random = random;
        List<String> wide = List.of("", " ", "\t", " ".repeat(11), lineBreaks ? "\n" : "", lineBreaks ? "\r\n  " : "");
        spaces = Draws.pick(random, List.of(List.of(""), List.of(" "), wide));
        shuffles = random.nextBoolean();
        escapePercent = Draws.pick(random, List.of(0, 0, 10));
    }

    /// Records for [#COLUMNS], of which many repeat an earlier one wholly or all but its end.
    List<String> records(int count) {
        List<String> records = new ArrayList<>();
        while (records.size() < count) {
            String earlier = records.isEmpty() ? record() : Draws.pick(random, records);
            records.add(
                    switch (random.nextInt(5)) {
                        case 0, 1 -> earlier;
                        case 2 ->
                            earlier.contains("\"speed\"") || earlier.contains("\\u")
                                    ? earlier
                                    : earlier.substring(0, earlier.length() - 1) + ",\"speed\":" + number() + "}";
                        default -> record();
                    });
        }
        return records;
    }

    String array(List<String> values) {
        return join("[", values, "]");
    }

    String object(List<String> fields, boolean anyOrder) {
        List<String> ordered = new ArrayList<>(fields);
        if (anyOrder) Collections.shuffle(ordered, random);
        return join("{", ordered, "}");
    }

    String field(String key, String value) {
        return string(key) + space() + ":" + space() + value;
    }

    String string(String text) {
        StringBuilder json = new StringBuilder("\"");
        text.codePoints().forEach(point -> {
            int named = "\"\\/\n\t".indexOf(point);
            boolean escape = (named >= 0 && point != '/') || point < ' ' || random.nextInt(100) < escapePercent;
            if (!escape) json.appendCodePoint(point);
            else if (named >= 0 && random.nextInt(4) > 0) json.append('\\').append("\"\\/nt".charAt(named));
            else
                for (char unit : Character.toChars(point))
                    json.append("\\u").append(HexFormat.of().toHexDigits(unit));
        });
        return json.append('"').toString();
    }

    private String record() {
        List<String> fields = new ArrayList<>(List.of(field("id", Long.toString(Draws.signed(random, 64)))));
        perhaps(fields, "name", string(Draws.text(random)));
        perhaps(fields, "live", Boolean.toString(random.nextBoolean()));
        perhaps(fields, "speed", number());
        perhaps(fields, "position", object(List.of(field("lat", number()), field("name", value(1))), shuffles));
        perhaps(fields, "tags", value(3));
        perhaps(fields, "a key that is longer than four words of eight bytes " + random.nextInt(3), value(2));
        perhaps(fields, "names", value(2));
        return object(fields, shuffles);
    }

    private void perhaps(List<String> fields, String key, String value) {
        int choice = random.nextInt(8);
        if (choice > 1) fields.add(field(key, choice == 2 ? "null" : value));
    }

    private String value(int depth) {
        return switch (random.nextInt(depth == 0 ? 3 : 5)) {
            case 0 -> Draws.pick(random, List.of("true", "false", "null"));
            case 1 -> number();
            case 2 -> string(Draws.text(random));
            case 3 -> array(Draws.listOf(random.nextInt(3), () -> value(depth - 1)));
            default ->
                object(
                        List.of("k", "", "other").subList(0, random.nextInt(4)).stream()
                                .map(key -> field(key, value(depth - 1)))
                                .toList(),
                        shuffles);
        };
    }

    private String number() {
        return Draws.signed(random, 40)
                + Draws.pick(random, List.of("", ".0", ".125", ".30000000000000004"))
                + Draws.pick(random, List.of("", "", "e2", "E-07", "e+1"));
    }

    private String join(String opener, List<String> parts, String closer) {
        return parts.stream()
                .map(part -> space() + part + space())
                .collect(Collectors.joining(",", opener + space(), closer));
    }

    private String space() {
        return Draws.pick(random, spaces);
    }
}
