package dev.wayload.internal.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.Bytes;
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

    /// What was read.
    ///
    /// @param values those at the top of the file
    /// @param brokenLine the first line that is not JSON, or 0. Where the bytes are cut off does not count.
    public record Top(List<Node> values, int brokenLine) {}

    /// A cut can leave this much of a word or an escape, which then looks broken.
    private static final int MAX_CUT_TOKEN_BYTES = 5;

    private final byte[] bytes;
    private final int end;
    private final JsonText unescaped = new JsonText();

    private JsonTree(byte[] bytes, int end) {
        this.bytes = bytes;
        this.end = end;
    }

    /// Reads `bytes[0, end)`, which is padded like a [dev.wayload.internal.format.Document].
    public static Top read(byte[] bytes, int end) {
        JsonTree tree = new JsonTree(bytes, end);
        List<Node> values = new ArrayList<>();
        int brokenLine = 0;
        for (int at = JsonScanner.skipSpace(bytes, 0); at < end; at = JsonScanner.skipSpace(bytes, at)) {
            try {
                at = tree.value(at, 1, values::add);
            } catch (MalformedJsonException e) {
                if (brokenLine == 0 && e.position < end - MAX_CUT_TOKEN_BYTES)
                    brokenLine = 1 + Bytes.count(bytes, 0, e.position, '\n');
                at = JsonScanner.nextOpeningLine(bytes, Math.max(at + 1, e.position), end);
            }
        }
        return new Top(values, brokenLine);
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
