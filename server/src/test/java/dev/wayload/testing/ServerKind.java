package dev.wayload.testing;

import java.util.Locale;

/// The servers that the tests run against.
public enum ServerKind {
    CLICKHOUSE,
    ELASTICSEARCH,
    OPENSEARCH;

    private TestServer server;

    /// This JVM's one server of the kind, running. If it is not installed the test is skipped, and in CI fails.
    public synchronized TestServer server() {
        if (server == null) server = new TestServer(this);
        server.start();
        return server;
    }

    /// As it stands in an address.
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
