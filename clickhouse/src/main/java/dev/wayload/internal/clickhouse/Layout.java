package dev.wayload.internal.clickhouse;

import static java.util.stream.Collectors.joining;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// What a staging table must share with its table, so that partitions can move between them.
///
/// @param keys the PARTITION BY, ORDER BY and like clauses, as the table has them written
/// @param settings those that shape a part or permit the keys, each followed by a comma
record Layout(String keys, String settings) {
    private static final Pattern QUOTED = Pattern.compile("`(?:[^`\\\\]++|\\\\.)*+`|'(?:[^'\\\\]++|\\\\.)*+'");
    private static final Pattern KEYS =
            Pattern.compile(" (?:PARTITION BY|PRIMARY KEY|ORDER BY) .*?(?= TTL | SETTINGS |$)", Pattern.DOTALL);
    private static final Pattern SETTING = Pattern.compile(
            "\\b(index_granularity|allow_|add_minmax_index|enable_mixed_granularity|enable_block_)\\w* = (\\d+|true|false)");

    /// @param engine all of a table's definition from its engine's name on
    static Layout parse(String engine) {
        // A name or a text may hold any keyword.
        String bare = QUOTED.matcher(engine)
                .replaceAll(quoted -> "?".repeat(quoted.group().length()));
        Matcher keys = KEYS.matcher(bare);
        if (!keys.find()) return new Layout("", "");
        return new Layout(
                engine.substring(keys.start(), keys.end()),
                SETTING.matcher(bare.substring(Math.max(keys.end(), bare.lastIndexOf(" SETTINGS "))))
                        .results()
                        .map(setting -> setting.group() + ", ")
                        .collect(joining()));
    }
}
