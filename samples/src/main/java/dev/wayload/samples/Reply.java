package dev.wayload.samples;

import java.util.List;

/// What the API answered to one poll. The crawler saves `body` whatever the status.
record Reply(int status, String contentType, String body, List<Departure> departures) {
    private static final int OK = 200;
    private static final String JSON = "application/json";

    /// The proxy fails with HTML; the application behind it with a JSON object that is no departure.
    static final List<Reply> FAILURES = List.of(
            errorPage(502, "Bad Gateway"),
            errorPage(503, "Service Temporarily Unavailable"),
            errorObject(429, "Too Many Requests"),
            errorObject(500, "Internal Server Error"));

    static Reply success(String body, List<Departure> departures) {
        return new Reply(OK, JSON, body, departures);
    }

    boolean failed() {
        return status != OK;
    }

    private static Reply errorPage(int status, String reason) {
        String title = status + " " + reason;
        String page = "<html>\r\n<head><title>%s</title></head>\r\n<body>\r\n<h1>%s</h1>\r\n</body>\r\n</html>\r\n";
        return new Reply(status, "text/html", page.replace("%s", title), List.of());
    }

    private static Reply errorObject(int status, String reason) {
        var error = new JsonObject().put("status", status).put("error", reason).put("path", "/v2/departure");
        return new Reply(status, JSON, error.toLine(), List.of());
    }
}
