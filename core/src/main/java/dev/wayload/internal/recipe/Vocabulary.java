package dev.wayload.internal.recipe;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// What a recipe says under a column's `values:`: the texts that the column holds, each with its spellings.
///
/// @param valueOfSpelling by spellings as [#fold] gives them
/// @param otherwise what any other text becomes; null if it is refused
public record Vocabulary(
        Map<String, String> valueOfSpelling, @Nullable String otherwise) {
    static Vocabulary parse(YamlNode values, @Nullable YamlNode otherwise) {
        Map<String, String> valueOfSpelling = new TreeMap<>();
        for (YamlNode value : values.entries().values()) {
            add(valueOfSpelling, value, value.key(), value.key());
            for (YamlNode spelling : values.items(value.key())) {
                if (!spelling.isBlank()) add(valueOfSpelling, spelling, spelling.text(), value.key());
            }
        }
        return new Vocabulary(valueOfSpelling, otherwise == null ? null : otherwise.text());
    }

    private static void add(Map<String, String> valueOfSpelling, YamlNode place, String spelling, String value) {
        String other = valueOfSpelling.put(fold(spelling), value);
        if (other != null && !other.equals(value))
            throw place.error("'" + spelling + "' stands for " + other + " already.");
    }

    public @Nullable String valueOf(String spelling) {
        return valueOfSpelling.getOrDefault(fold(spelling), otherwise);
    }

    /// Case and space around a text do not matter, nor whether a code was saved as `1` or `1.0`.
    private static String fold(String text) {
        return text.strip().toLowerCase(Locale.ROOT).replaceFirst("^(-?\\d+)[.,]0+$", "$1");
    }
}
