package dev.wayload.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

/// A request to a [SearchServer].
record SearchCall(String method, String path, byte[] body) {
    SearchCall(String method, String path, String body) {
        this(method, path, body.getBytes(UTF_8));
    }

    boolean isBulk() {
        return path.startsWith("/_bulk");
    }

    String text() {
        return new String(body, UTF_8);
    }
}
