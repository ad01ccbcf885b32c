package dev.wayload.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.TextDictionary;
import dev.wayload.internal.recipe.Vocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Applies a [Vocabulary] to bytes. It remembers the spellings that it has met, so that each is worked out once.
final class Translator {
    private static final int MAX_REMEMBERED = 1 << 12;
    private static final int MAX_REMEMBERED_BYTES = 256;

    private final Vocabulary vocabulary;
    private final TextDictionary spellings = new TextDictionary();
    private final List<byte @Nullable []> values = new ArrayList<>();

    Translator(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    byte @Nullable [] translate(byte[] text, int from, int to) {
        int entry = spellings.find(text, from, to);
        return entry >= 0 ? values.get(entry) : learn(Arrays.copyOfRange(text, from, to));
    }

    private byte @Nullable [] learn(byte[] spelling) {
        String value =
                Utf8.isValid(spelling, 0, spelling.length) ? vocabulary.valueOf(new String(spelling, UTF_8)) : null;
        byte[] bytes = value == null ? null : value.getBytes(UTF_8);
        if (values.size() < MAX_REMEMBERED && spelling.length <= MAX_REMEMBERED_BYTES) {
            spellings.addMissed(spelling, 0, spelling.length);
            values.add(bytes);
        }
        return bytes;
    }
}
