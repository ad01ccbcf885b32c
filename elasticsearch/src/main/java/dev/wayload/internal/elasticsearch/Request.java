package dev.wayload.internal.elasticsearch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.batch.ByteSink;
import java.net.URLEncoder;
import tools.jackson.databind.JsonNode;

/// One call of the REST API.
///
/// @param path with its query, and with every name in it encoded
/// @param body of which the first `length` bytes count
record Request(String method, String path, String contentType, byte[] body, int length) {
    private static final String JSON = "application/json";

    /// A request without a body.
    ///
    /// @param path has `{}` where `name` goes
    static Request of(String method, String path, String name) {
        return new Request(method, path.replace("{}", URLEncoder.encode(name, UTF_8)), JSON, new byte[0], 0);
    }

    static Request of(String method, String path) {
        return of(method, path, "");
    }

    Request with(JsonNode json) {
        byte[] bytes = Json.MAPPER.writeValueAsBytes(json);
        return new Request(method, path, JSON, bytes, bytes.length);
    }

    Request withLines(ByteSink lines) {
        return new Request(method, path, "application/x-ndjson", lines.array(), lines.size());
    }
}
