package dev.wayload.internal.elasticsearch;

import dev.wayload.internal.server.Retries;
import java.io.IOException;
import tools.jackson.databind.JsonNode;

/// The server's answer to a request, or to one item of it.
///
/// @param json missing if the body is not JSON
record Reply(int status, JsonNode json) {
    private static final int MAX_REASON_LENGTH = 400;

    boolean isOk() {
        return status / 100 == 2;
    }

    /// Whether the server is overloaded, starting, stopping or out of a proxy's reach.
    boolean isPassing() {
        return status == 408 || status == 429 || status >= 500;
    }

    String errorType() {
        return json.path("error").path("type").asString("");
    }

    boolean lacksIndex() {
        return errorType().equals("index_not_found_exception");
    }

    /// The body of a success.
    JsonNode ok() throws IOException {
        if (!isOk()) throw failure();
        if (json.isObject()) return json;
        throw notElasticsearch();
    }

    static IOException notElasticsearch() {
        return new IOException("it does not answer as Elasticsearch or OpenSearch does");
    }

    IOException failure() {
        String answer = "it answers " + status + (reason().isEmpty() ? "" : " (" + reason() + ")");
        return isPassing() ? new Retries.Passing(answer, null) : new IOException(answer);
    }

    /// The server's own words on one line, with no full stop.
    String reason() {
        JsonNode error = json.path("error");
        String reason =
                error.isString() ? error.asString() : error.path("reason").asString("");
        String cause = error.path("caused_by").path("reason").asString("");
        String all = reason.contains(cause) ? brief(reason) : brief(reason) + ": " + brief(cause);
        return all.replaceAll("\\s+", " ");
    }

    /// A reason may quote a whole value.
    private static String brief(String reason) {
        if (reason.codePointCount(0, reason.length()) <= MAX_REASON_LENGTH) return reason.replaceAll("[.;\\s]+$", "");
        return reason.substring(0, reason.offsetByCodePoints(0, MAX_REASON_LENGTH)) + "…";
    }
}
