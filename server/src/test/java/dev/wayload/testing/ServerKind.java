package dev.wayload.testing;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/// The servers that the tests run against.
public enum ServerKind {
    CLICKHOUSE,
    ELASTICSEARCH,
    OPENSEARCH;

    private static final Map<ServerKind, TestServer> SERVERS = new ConcurrentHashMap<>();

    /// This JVM's one server of the kind, running. If it is not installed the test is skipped, and in CI fails.
    public TestServer server() {
        TestServer server = SERVERS.computeIfAbsent(this, TestServer::new);
        server.start();
        return server;
    }

    /// As it stands in an address.
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
