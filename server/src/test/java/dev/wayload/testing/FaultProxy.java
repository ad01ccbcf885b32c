package dev.wayload.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/// Stands on a loopback port in front of a [TestServer], and passes each request through a [Fault].
public final class FaultProxy implements AutoCloseable {
    /// These describe one connection, so they are not passed on.
    private static final List<String> HOP_HEADERS =
            List.of("Connection", "Content-Length", "Expect", "Host", "Keep-Alive", "Transfer-Encoding", "Upgrade");

    static {
        // Otherwise each small reply waits for a delayed acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private final TestServer server;
    private final HttpServer listener;
    private final ExecutorService threads =
            Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());
    private final AtomicInteger requests = new AtomicInteger();
    private volatile Fault fault = Fault.NONE;

    /// A request, read to its end.
    ///
    /// @param number counts from 1, since the last [#inject]
    /// @param path with its query
    /// @param headers in any case of letters; a fault may change them
    public record Request(int number, String method, String path, Map<String, List<String>> headers, byte[] body) {
        /// The method, the path and the body as it was sent, which may be compressed.
        public String text() {
            return method + " " + path + "\n" + new String(body, UTF_8);
        }
    }

    private FaultProxy(TestServer server, HttpServer listener) throws IOException {
        this.server = server;
        this.listener = listener;
        listener.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        listener.createContext("/", this::handle);
        listener.setExecutor(threads);
        listener.start();
    }

    public static FaultProxy before(TestServer server) {
        try {
            return new FaultProxy(server, HttpServer.create());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static FaultProxy withTls(TestServer server, SelfSigned certificate) {
        try {
            HttpsServer listener = HttpsServer.create();
            listener.setHttpsConfigurator(new HttpsConfigurator(certificate.context()));
            return new FaultProxy(server, listener);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /// As [TestServer#address], but by way of this proxy.
    public String address(String name) {
        String scheme = listener instanceof HttpsServer ? "https" : "http";
        return server.kind().word() + "+" + scheme + "://127.0.0.1:"
                + listener.getAddress().getPort() + "/" + name;
    }

    /// Replaces the earlier fault, and counts requests afresh.
    public void inject(Fault next) {
        requests.set(0);
        fault = next;
    }

    /// Since the last [#inject].
    public int requests() {
        return requests.get();
    }

    /// An exception makes the listener close the connection without an answer.
    private void handle(HttpExchange exchange) throws IOException {
        byte[] body = exchange.getRequestBody().readAllBytes();
        Request request = new Request(
                requests.incrementAndGet(),
                exchange.getRequestMethod(),
                exchange.getRequestURI().toString(),
                endToEnd(exchange.getRequestHeaders()),
                body);
        Http.Reply reply = fault.answer(
                request,
                () -> Http.send(
                        request.method(), URI.create(server.endpoint() + request.path()), request.headers(), body));
        exchange.getResponseHeaders().putAll(endToEnd(reply.headers()));
        boolean empty = reply.body().length == 0 || request.method().equals("HEAD");
        exchange.sendResponseHeaders(reply.status(), empty ? -1 : reply.body().length);
        if (!empty) exchange.getResponseBody().write(reply.body());
        exchange.close();
    }

    private static Map<String, List<String>> endToEnd(Map<String, List<String>> headers) {
        Map<String, List<String>> kept = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        kept.putAll(headers);
        HOP_HEADERS.forEach(kept::remove);
        return kept;
    }

    @Override
    public void close() {
        listener.stop(0);
        threads.shutdownNow();
    }
}
