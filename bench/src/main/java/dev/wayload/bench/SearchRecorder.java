package dev.wayload.bench;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/// Passes requests on to a server, and keeps them in memory, so that peers can send the same documents.
final class SearchRecorder implements Closeable {
    private final HttpServer listener =
            HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Queue<SearchCall> calls = new ConcurrentLinkedQueue<>();

    SearchRecorder(SearchServer server) throws IOException {
        listener.createContext("/", exchange -> pass(exchange, server));
        listener.setExecutor(threads);
        listener.start();
    }

    URI endpoint() {
        return URI.create("http://127.0.0.1:" + listener.getAddress().getPort());
    }

    List<SearchCall> calls() {
        return List.copyOf(calls);
    }

    private void pass(HttpExchange exchange, SearchServer server) throws IOException {
        var call = new SearchCall(
                exchange.getRequestMethod(),
                exchange.getRequestURI().toString(),
                exchange.getRequestBody().readAllBytes());
        calls.add(call);
        try (exchange) {
            HttpResponse<byte[]> reply = server.send(call);
            exchange.sendResponseHeaders(reply.statusCode(), reply.body().length);
            exchange.getResponseBody().write(reply.body());
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        listener.stop(0);
        threads.shutdownNow();
    }
}
