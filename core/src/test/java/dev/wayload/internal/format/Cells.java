package dev.wayload.internal.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayload.internal.batch.Internals;

/// Reads single values into a column.
final class Cells {
    record Refusal(String reason) {}

    private Cells() {}

    /// What a column with these keys holds for a JSON value, or its [Refusal].
    static Object read(String columnKeys, String json) {
        Internals.Decoded decoded =
                Internals.decode("columns: {v: {type: " + columnKeys + "}}", "{\"v\":" + json + "}");
        assertThat(decoded.rows().size() + decoded.rejects().size()).isOne();
        return decoded.rows().isEmpty()
                ? new Refusal(decoded.rejects().getFirst().reason())
                : decoded.rows().getFirst().getFirst();
    }

    static void assertRefused(String columnKeys, String json, String reason) {
        assertThat(read(columnKeys, json))
                .as("%s as %s", json, columnKeys)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).contains(reason));
    }

    static String quoted(Object value) {
        return "\"" + value + "\"";
    }
}
