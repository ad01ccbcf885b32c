package dev.wayload.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.testing.FaultProxy.Request;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/// What a [FaultProxy] does with a request. It is called on several threads at once.
public interface Fault {
    Fault NONE = (_, server) -> server.answer();

    /// Passes the request on.
    interface Server {
        Http.Reply answer() throws IOException;
    }

    /// What the client gets.
    ///
    /// @throws IOException to cut the connection
    Http.Reply answer(Request request, Server server) throws IOException;

    /// Strikes only the first request that matches.
    default Fault onceAt(Predicate<Request> chosen) {
        AtomicBoolean struck = new AtomicBoolean();
        return (request, server) ->
                (chosen.test(request) && !struck.getAndSet(true) ? this : NONE).answer(request, server);
    }

    /// Strikes `count` requests in a row, from the first that matches.
    default Fault burstFrom(Predicate<Request> first, int count) {
        AtomicInteger struck = new AtomicInteger();
        return (request, server) -> {
            boolean begun = struck.get() > 0 || first.test(request);
            return (begun && struck.incrementAndGet() <= count ? this : NONE).answer(request, server);
        };
    }

    /// The server carries the request out, and the client never hears of it.
    static Fault loseReply() {
        return loseReply(() -> {});
    }

    /// The same, with `meanwhile` run while the client still waits.
    static Fault loseReply(Runnable meanwhile) {
        return (_, server) -> {
            server.answer();
            meanwhile.run();
            throw new IOException("The reply is lost.");
        };
    }

    /// The server carries the request out, and a gateway says that it is unavailable.
    static Fault denyReply() {
        return (_, server) -> {
            server.answer();
            return Http.Reply.of(503, "text/plain", "Service unavailable");
        };
    }

    /// The request reaches the server only after `meanwhile`, even if the client has given up or died by then.
    static Fault delay(Runnable meanwhile) {
        return (_, server) -> {
            meanwhile.run();
            return server.answer();
        };
    }

    /// Kills the server while it works on the request, or just after, and starts it again.
    static Fault crash(TestServer victim) {
        return (request, server) -> {
            long headStartMillis = request.number() % 4 * 5L;
            CompletableFuture<Void> kill = CompletableFuture.runAsync(
                    victim::kill, CompletableFuture.delayedExecutor(headStartMillis, TimeUnit.MILLISECONDS));
            try {
                return server.answer();
            } finally {
                kill.join();
                victim.start();
            }
        };
    }

    static Fault tooManyRequests() {
        return (_, _) -> Http.Reply.of(429, "text/plain", "Too many requests");
    }

    /// Stands in for users, which none of the test servers has, and refuses with that kind's status and error code.
    static Fault demandPassword(ServerKind kind, String user, String password) {
        String basic = "Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
        return (request, server) -> {
            boolean byBasic = List.of(basic).equals(request.headers().remove("Authorization"));
            boolean byName = List.of(user).equals(request.headers().remove("X-ClickHouse-User"));
            boolean byKey = List.of(password).equals(request.headers().remove("X-ClickHouse-Key"));
            return byBasic || (byName && byKey) ? server.answer() : refusal(kind);
        };
    }

    private static Http.Reply refusal(ServerKind kind) {
        if (kind != ServerKind.CLICKHOUSE) {
            return Http.Reply.of(401, "application/json", """
                    {"error": {"type": "security_exception", "reason": "unknown user or password"}, "status": 401}""");
        }
        return new Http.Reply(
                403,
                Map.of("X-ClickHouse-Exception-Code", List.of("516")),
                "Code: 516. DB::Exception: Unknown user or password. (AUTHENTICATION_FAILED)\n".getBytes(UTF_8));
    }
}
