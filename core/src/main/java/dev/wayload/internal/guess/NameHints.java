package dev.wayload.internal.guess;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/// What the words of a field's name suggest about its values.
final class NameHints {
    private static final Pattern WORD_BREAK =
            Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");
    /// The last word of the name of something that records are about, such as a vehicle.
    private static final Pattern SUBJECT = Pattern.compile("id|[vu]id|[ug]uid|mmsi|imei|vin|icao|vehicle|device|"
            + "(vehicle|device|station|stop|trip|route|user|order|bike|session|location|vendor|object|driver)id");
    /// The last word of the name of any other number that is only a label.
    private static final Pattern LABEL = Pattern.compile("imo|key|ref|no|nr|number|serial|version|zip|plz|phone|tel|"
            + "telefon|account|iban|ean|isbn|sku|fips|line|linie|route|label|postleitzahl|.*(code|nummer)");

    private static final Pattern TIME = Pattern.compile(
            "t|ts|at|epoch|updated?|reported|created|modified|fetched|received|sent|seen|.*(time|stamp|date|zeit).*");
    private static final Pattern DAY = Pattern.compile("day|tag|dt|.*(date|datum).*");
    private static final Pattern MEASURE = Pattern.compile("lat|latitude|lon|lng|longitude|alt|altitude|elevation|"
            + "speed|velocity|heading|bearing|course|[hvp]?dop|accuracy|dist|distance|km|miles|length|width|height|"
            + "weight|temp|temperature|price|amount|amt|fare|fee|tip|tolls?|tax|surcharge|extra|cost|preis|betrag");

    private final List<String> words;

    NameHints(String name) {
        words = WORD_BREAK
                .splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    boolean isSubject() {
        return endsIn(SUBJECT) || (!words.isEmpty() && words.getFirst().equals("id"));
    }

    boolean isId() {
        return isSubject() || endsIn(LABEL);
    }

    /// A count "since" something has an epoch of its own, as GPS time does.
    boolean isTime() {
        return has(TIME) && !words.contains("since");
    }

    boolean isDay() {
        return has(DAY);
    }

    boolean isMeasure() {
        return has(MEASURE);
    }

    private boolean endsIn(Pattern word) {
        return !words.isEmpty() && word.matcher(words.getLast()).matches();
    }

    boolean has(Pattern word) {
        return words.stream().anyMatch(word.asMatchPredicate());
    }
}
