package dev.wayload.internal.recipe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// A pattern for the end of a path, such as `{day}/{station}/*_body.json`. `*` and `{name}` stand for any part of one
/// folder or file name, and `**/` for any number of folders. `{csv,parquet}` is one of these texts, and `{name:a,b}`
/// captures it. ASCII letters match in either case.
///
/// It works on bytes, from the end, because it runs once for each of an archive's many members.
public final class PathPattern {
    private static final Pattern TOKEN =
            Pattern.compile("\\{([A-Za-z_]\\w*)(?::([^{}*/]+))?}|\\{([^{}*/]*,[^{}*/]*)}|\\*\\*/|\\*+|[^{}*]+");
    private static final int LITERAL = -1;
    private static final int ANY_TEXT = -2;
    private static final int ANY_FOLDERS = -3;

    /// @param role the number of a capture, or one of the constants above
    /// @param choices the texts that it is limited to, if any
    private record Token(int role, byte[] literal, byte[][] choices) {}

    private final String text;
    private final Token[] tokens;
    private final List<String> captures = new ArrayList<>();

    /// @throws IllegalArgumentException with what is wrong, if `pattern` is not a pattern
    public PathPattern(String pattern) {
        text = pattern.replaceFirst("^(\\./|/|\\*\\*/)+", "");
        List<Token> parsed = new ArrayList<>();
        Matcher token = TOKEN.matcher(text);
        for (int at = 0; at < text.length(); at = token.end()) {
            if (!token.region(at, text.length()).lookingAt()) {
                throw new IllegalArgumentException(
                        "braces must hold one name, as in {station}, or a choice, as in {csv,parquet}");
            }
            parsed.add(new Token(roleOf(token), token.group().getBytes(UTF_8), choices(token)));
            if (parsed.size() > 1 && isWildcard(parsed.getLast()) && isWildcard(parsed.get(parsed.size() - 2))) {
                throw new IllegalArgumentException("two wildcards in a row need some fixed text between them");
            }
        }
        if (parsed.isEmpty()) throw new IllegalArgumentException("it is empty");
        tokens = parsed.toArray(new Token[0]);
    }

    private static byte[][] choices(Matcher token) {
        String list = token.group(2) != null ? token.group(2) : token.group(3);
        if (list == null) return new byte[0][];
        return Arrays.stream(list.split(",", -1))
                .map(text -> text.strip().getBytes(UTF_8))
                .toArray(byte[][]::new);
    }

    private int roleOf(Matcher token) {
        if (token.group(3) != null) return ANY_TEXT;
        String capture = token.group(1);
        if (capture == null)
            return token.group().equals("**/") ? ANY_FOLDERS : token.group().startsWith("*") ? ANY_TEXT : LITERAL;
        if (captures.contains(capture)) throw new IllegalArgumentException("{" + capture + "} stands twice");
        captures.add(capture);
        return captures.size() - 1;
    }

    private static boolean isWildcard(Token token) {
        return (token.role >= 0 || token.role == ANY_TEXT) && token.choices.length == 0;
    }

    public List<String> captures() {
        return captures;
    }

    /// Matches the end of `path[0, end)`. The result holds each capture's start and end, then the start of the match.
    public int @Nullable [] match(byte[] path, int end) {
        Token last = tokens[tokens.length - 1];
        if (last.role == LITERAL && !endsWith(path, end, last.literal)) return null;
        int[] spans = new int[captures.size() * 2 + 1];
        return match(tokens.length - 1, path, end, spans) ? spans : null;
    }

    private boolean match(int index, byte[] path, int end, int[] spans) {
        if (index >= 0 && tokens[index].role == LITERAL) {
            if (!endsWith(path, end, tokens[index].literal)) return false;
            end -= tokens[index--].literal.length;
        }
        if (index < 0) {
            spans[spans.length - 1] = end;
            return startsName(path, end);
        }
        int role = tokens[index].role;
        if (role == ANY_FOLDERS) return matchFolders(index, path, end, spans);
        if (tokens[index].choices.length > 0) return matchChoice(index, path, end, spans);
        boolean afterChoice = index > 0 && tokens[index - 1].choices.length > 0;
        byte[] before = index > 0 && tokens[index - 1].role == LITERAL ? tokens[index - 1].literal : null;
        byte stop = before == null ? (byte) '/' : before[before.length - 1];
        for (int start = end; ; start--) {
            boolean nameStart = startsName(path, start);
            boolean candidate = nameStart || afterChoice || ((path[start - 1] ^ stop) & ~0x20) == 0;
            if (candidate && (start < end || role == ANY_TEXT) && match(index - 1, path, start, spans)) {
                return capture(role, start, end, spans);
            }
            if (nameStart) return false;
        }
    }

    private boolean matchChoice(int index, byte[] path, int end, int[] spans) {
        for (byte[] choice : tokens[index].choices) {
            int start = end - choice.length;
            if ((start == end || endsWith(path, end, choice)) && match(index - 1, path, start, spans)) {
                return capture(tokens[index].role, start, end, spans);
            }
        }
        return false;
    }

    private static boolean capture(int role, int start, int end, int[] spans) {
        if (role >= 0) {
            spans[role * 2] = start;
            spans[role * 2 + 1] = end;
        }
        return true;
    }

    private boolean matchFolders(int index, byte[] path, int end, int[] spans) {
        if (!startsName(path, end)) return false;
        for (int start = end; start >= 0; start--) {
            if (startsName(path, start) && match(index - 1, path, start, spans)) return true;
        }
        return false;
    }

    private static boolean startsName(byte[] path, int at) {
        return at == 0 || path[at - 1] == '/';
    }

    /// Whether `path[0, end)` ends in `suffix`, whatever the case of ASCII letters.
    public static boolean endsWith(byte[] path, int end, byte[] suffix) {
        // Most calls end here, in code small enough to be inlined.
        return end >= suffix.length
                && ((path[end - 1] ^ suffix[suffix.length - 1]) & ~0x20) == 0
                && allMatch(path, end - suffix.length, suffix);
    }

    private static boolean allMatch(byte[] path, int start, byte[] suffix) {
        for (int i = suffix.length - 1; i >= 0; i--) {
            int difference = path[start + i] ^ suffix[i];
            if (difference != 0 && (difference != 0x20 || (char) ((suffix[i] | 0x20) - 'a') >= 26)) return false;
        }
        return true;
    }

    @Override
    public String toString() {
        return text;
    }
}
