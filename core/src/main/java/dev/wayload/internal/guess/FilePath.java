package dev.wayload.internal.guess;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.input.Member;
import dev.wayload.internal.recipe.PathPattern;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// The path of a loose file, or of a member within its archive, without a suffix of compression.
record FilePath(String text, boolean archived) {
    /// A number, also a date or a time with its separators.
    static final Pattern DIGITS = Pattern.compile("\\d+(?:[-_:.T]\\d+)*");

    static FilePath of(Member member, boolean archived) {
        return new FilePath(new String(member.path(), 0, member.end(), UTF_8), archived);
    }

    String name() {
        return text.substring(text.lastIndexOf('/') + 1);
    }

    String stem() {
        int dot = name().lastIndexOf('.');
        return dot < 0 ? name() : name().substring(0, dot);
    }

    /// With its dot; empty if there is none.
    String suffix() {
        return name().substring(stem().length());
    }

    /// From the top down.
    List<String> folders() {
        List<String> parts = List.of(text.split("/", -1));
        return parts.subList(text.startsWith("/") ? 1 : 0, parts.size() - 1);
    }

    /// What the names of a series of files share: all but their numbers.
    String series() {
        return DIGITS.matcher(name()).replaceAll("0").toLowerCase(Locale.ROOT);
    }

    /// What each capture of `pattern` takes, or null if it does not match.
    @Nullable
    List<String> captured(PathPattern pattern) {
        byte[] bytes = text.getBytes(UTF_8);
        int[] spans = pattern.match(bytes, bytes.length);
        if (spans == null) return null;
        return IntStream.range(0, pattern.captures().size())
                .mapToObj(i -> new String(bytes, spans[2 * i], spans[2 * i + 1] - spans[2 * i], UTF_8))
                .toList();
    }
}
