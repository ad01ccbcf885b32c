package dev.wayload.internal.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.TextDictionary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/// The [Key]s met so far in the objects at one place.
final class KeyTable {
    /// Objects keyed by ids have no end of keys; past these limits they are worked out each time.
    private static final int MAX_KEYS = 8192;

    private static final int MAX_KEY_BYTES = 512;

    private final FieldNode owner;
    private final TextDictionary texts = new TextDictionary();
    private final List<Key> keys = new ArrayList<>();
    private final List<Key> positions = new ArrayList<>();

    /// Stands before an object's first key.
    final Key start = new Key(new byte[0], false, null, 0, "");

    KeyTable(FieldNode owner) {
        this.owner = owner;
    }

    /// The key at `at`, which is the opening brace if `previous` is [#start], and otherwise just after a value.
    Key keyAfter(Key previous, byte[] bytes, int at) throws MalformedJsonException {
        Key guess = previous.next;
        return guess != null && guess.standsAt(bytes, at) ? guess : secondGuess(previous, bytes, at);
    }

    /// Stands for a position in an array, as if that were a key.
    Key position(int position) {
        if (position < positions.size()) return positions.get(position);
        Key key = resolve(new byte[0], Integer.toString(position));
        if (position == positions.size() && position < MAX_KEYS) positions.add(key);
        return key;
    }

    private Key secondGuess(Key previous, byte[] bytes, int at) throws MalformedJsonException {
        Key key = previous.otherNext;
        if (key == null || !key.standsAt(bytes, at)) key = lookUp(previous.length == 0, bytes, at);
        previous.otherNext = previous.next;
        previous.next = key;
        return key;
    }

    private Key lookUp(boolean first, byte[] bytes, int at) throws MalformedJsonException {
        int quote = JsonScanner.skipSpace(bytes, first ? at + 1 : at);
        boolean closes = bytes[quote] == '}';
        if (!first && !closes) quote = JsonScanner.afterComma(bytes, quote, '}');
        int end = closes ? quote + 1 : JsonScanner.keyEnd(bytes, quote);
        int entry = texts.find(bytes, at, end);
        if (entry >= 0) return keys.get(entry);
        byte[] text = Arrays.copyOfRange(bytes, at, end);
        Key key = closes ? new Key(text, true, null, 0, "") : resolve(text, name(bytes, quote));
        if (keys.size() < MAX_KEYS && text.length <= MAX_KEY_BYTES) {
            texts.intern(text, 0, text.length);
            keys.add(key);
        }
        return key;
    }

    /// The text of the checked string whose quote is at `quote`.
    static String name(byte[] bytes, int quote) throws MalformedJsonException {
        int end = JsonScanner.stringEnd(bytes, quote + 1) - 1;
        if (JsonScanner.plainTextEnd(bytes, quote + 1) == end)
            return new String(bytes, quote + 1, end - quote - 1, UTF_8);
        JsonText text = new JsonText();
        text.unescape(bytes, quote + 1, end);
        return new String(text.bytes(), text.start(), text.end() - text.start(), UTF_8);
    }

    private Key resolve(byte[] text, String name) {
        FieldNode exact = owner.children.get(name);
        if (exact != null) return new Key(text, false, exact, 0, "");
        for (Map.Entry<String, FieldNode> child : owner.children.entrySet()) {
            if (child.getKey().equalsIgnoreCase(name)) return new Key(text, false, child.getValue(), 1, "");
        }
        // What lies inside a value that a column keeps whole is not lost, and needs no mention.
        return new Key(text, false, null, 0, owner.bindings.isEmpty() ? owner.path + name : "");
    }
}
