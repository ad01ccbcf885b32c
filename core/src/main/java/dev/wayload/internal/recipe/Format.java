package dev.wayload.internal.recipe;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// How a file is written.
public enum Format {
    JSON(".json", ".jsonl", ".ndjson"),
    CSV(".csv", ".tsv", ".tab", ".psv", ".txt"),
    PARQUET(".parquet", ".parq", ".pq"),
    ORC(".orc");

    @SuppressWarnings("ImmutableEnumChecker") // never written to, and never handed out
    private final byte[][] suffixes;

    Format(String... suffixes) {
        this.suffixes = new byte[suffixes.length][];
        for (int i = 0; i < suffixes.length; i++) this.suffixes[i] = suffixes[i].getBytes(US_ASCII);
    }

    /// The format that the end of `path[0, end)` names, if any.
    public static @Nullable Format named(byte[] path, int end) {
        for (Format format : values()) {
            for (byte[] suffix : format.suffixes) if (PathPattern.endsWith(path, end, suffix)) return format;
        }
        return null;
    }

    /// The ends of names that stand for this format, such as `.csv`.
    public List<String> suffixes() {
        return Arrays.stream(suffixes)
                .map(suffix -> new String(suffix, US_ASCII))
                .toList();
    }

    /// Whether a file has typed columns, and is read from its end.
    public boolean isColumnar() {
        return this == PARQUET || this == ORC;
    }

    /// The name in recipes.
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
