package dev.wayload.internal.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/// Reads the top of a file into objects, for a look at what it holds. A value that is cut off or broken keeps what
/// came before the break.
public final class JsonTree {
    public sealed interface Node {}

    public record Members(Map<String, Node> byKey) implements Node {}

    public record Items(List<Node> all) implements Node {}

    /// A string without its quotes and escapes, or a number or boolean as it is written.
    public record Scalar(String text, boolean quoted) implements Node {}

    public record Null() implements Node {}

    private final byte[] bytes;
    private final int end;
    private final JsonText unescaped = new JsonText();

    private JsonTree(byte[] bytes, int end) {
        this.bytes = bytes;
        this.end = end;
    }

    /// The values at the top of `bytes[0, end)`, which is padded like a [dev.wayload.internal.format.Document].
    public static List<Node> read(byte[] bytes, int end) {
        JsonTree tree = new JsonTree(bytes, end);
        List<Node> values = new ArrayList<>();
        for (int at = JsonScanner.skipSpace(bytes, 0); at < end; at = JsonScanner.skipSpace(bytes, at)) {
            try {
                at = tree.value(at, 1, values::add);
            } catch (MalformedJsonException e) {
                at = JsonScanner.nextOpeningLine(bytes, Math.max(at + 1, e.position), end);
            }
        }
        return values;
    }

    /// Hands a container to its `parent` before filling it, and returns the position after the value.
    private int value(int at, int depth, Consumer<Node> parent) throws MalformedJsonException {
        if (!JsonScanner.isOpener(bytes[at])) return scalar(at, parent);
        JsonScanner.checkDepth(depth, at);
        boolean object = bytes[at] == '{';
        Map<String, Node> members = new LinkedHashMap<>();
        List<Node> items = new ArrayList<>();
        parent.accept(object ? new Members(members) : new Items(items));
        char closer = object ? '}' : ']';
        at = JsonScanner.skipSpace(bytes, at + 1);
        if (bytes[at] == closer) return at + 1;
        while (true) {
            if (object) {
                int start = JsonScanner.keyEnd(bytes, at);
                String key = string(at, JsonScanner.stringEnd(bytes, at + 1));
                at = value(start, depth + 1, member -> members.put(key, member));
            } else {
                at = value(at, depth + 1, items::add);
            }
            at = JsonScanner.skipSpace(bytes, at);
            if (bytes[at] == closer) return at + 1;
            at = JsonScanner.afterComma(bytes, at, closer);
        }
    }

    private int scalar(int at, Consumer<Node> parent) throws MalformedJsonException {
        int after = JsonScanner.valueEnd(bytes, at);
        if (bytes[at] == '"') parent.accept(new Scalar(string(at, after), true));
        else if (bytes[at] == 'n') parent.accept(new Null());
        // A number at the very end may have lost digits.
        else if (after < end) parent.accept(new Scalar(new String(bytes, at, after - at, UTF_8), false));
        return after;
    }

    private String string(int quote, int after) {
        unescaped.unescape(bytes, quote + 1, after - 1);
        return new String(unescaped.bytes(), unescaped.start(), unescaped.end() - unescaped.start(), UTF_8);
    }
}
