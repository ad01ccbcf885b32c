package dev.wayload.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Objects;

/// What the peers' SQL has in common.
final class Scripts {
    private Scripts() {}

    static String resource(String name) throws IOException {
        try (var script = Objects.requireNonNull(Scripts.class.getResourceAsStream(name))) {
            return new String(script.readAllBytes(), UTF_8);
        }
    }

    /// Every core inserts, and none merges parts: that is left for after the clock has stopped.
    static String clickHouseInsertSettings() {
        return "SYSTEM STOP MERGES; SET max_insert_threads = "
                + Runtime.getRuntime().availableProcessors() + ";\n";
    }

    static String clickHouseLiteral(String text) {
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
    }
}
