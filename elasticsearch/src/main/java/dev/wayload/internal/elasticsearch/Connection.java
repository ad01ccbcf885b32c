package dev.wayload.internal.elasticsearch;

import dev.wayload.internal.server.Address;
import dev.wayload.internal.server.Retries;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/// Sends requests, with time-outs and retries. Any request may be carried out twice, so each must be safe to repeat.
final class Connection implements Closeable {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);

    private final Address address;
    private final Duration timeout;
    private final Credentials credentials;
    private final Retries retries;
    private final HttpClient client;

    interface Reader<T> {
        /// Throws [Retries.Passing] to have the request repeated.
        T read(Reply reply) throws IOException;
    }

    Connection(Address address) {
        this.address = address;
        timeout = address.timeout();
        credentials = new Credentials(address);
        retries = new Retries(address);
        HttpClient.Builder builder =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(CONNECT_TIMEOUT);
        credentials.trust(builder);
        client = builder.build();
    }

    Duration timeout() {
        return timeout;
    }

    /// The body of the reply, which must be a success.
    JsonNode call(Request request) throws IOException {
        return call(request, Reply::ok);
    }

    <T> T call(Request request, Reader<T> reader) throws IOException {
        return retrying(_ -> reader.read(once(request)));
    }

    /// Makes a change to the cluster's state, and returns once every node knows it.
    ///
    /// @param done whether a failure says that there is nothing left to do
    void change(Request request, Predicate<Reply> done) throws IOException {
        call(request, reply -> {
            if (done.test(reply) || reply.ok().path("acknowledged").asBoolean(false)) return true;
            throw new Retries.Passing("not all of its nodes confirm a change", null);
        });
    }

    void change(Request request) throws IOException {
        change(request, _ -> false);
    }

    <T> T retrying(Retries.Attempt<T> attempt) throws IOException {
        return retries.call(attempt);
    }

    /// One attempt, for use within [#retrying].
    Reply once(Request request) throws IOException {
        Reply reply = reply(send(request));
        if (reply.isPassing()) throw reply.failure();
        return reply;
    }

    /// As [#once], for a success that is not to be parsed.
    byte[] onceUnparsed(Request request) throws IOException {
        HttpResponse<byte[]> response = send(request);
        if (response.statusCode() != 200) throw reply(response).failure();
        return response.body();
    }

    private static Reply reply(HttpResponse<byte[]> response) {
        return new Reply(response.statusCode(), parse(response.body()));
    }

    private HttpResponse<byte[]> send(Request request) throws IOException {
        HttpRequest.Builder builder = HttpRequest.newBuilder(URI.create(address.endpoint() + request.path()))
                .method(request.method(), body(request))
                .header("Content-Type", request.contentType());
        credentials.sign(builder);
        HttpResponse<byte[]> response =
                await(client.sendAsync(builder.build(), HttpResponse.BodyHandlers.ofByteArray()));
        if (response.statusCode() == 401) throw credentials.refused();
        return response;
    }

    /// The JDK's publisher of arrays would first copy the whole body.
    private static HttpRequest.BodyPublisher body(Request request) {
        if (request.length() == 0) return HttpRequest.BodyPublishers.noBody();
        return HttpRequest.BodyPublishers.fromPublisher(
                HttpRequest.BodyPublishers.ofInputStream(
                        () -> new ByteArrayInputStream(request.body(), 0, request.length())),
                request.length());
    }

    /// The client's own time-out would not cover a reply that stalls after its headers.
    private HttpResponse<byte[]> await(Future<HttpResponse<byte[]>> response) throws IOException {
        try {
            return response.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw retries.unanswered(e);
        } catch (TimeoutException _) {
            throw retries.unanswered(new HttpTimeoutException("no reply within " + timeout.toSeconds() + " s"));
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } finally {
            response.cancel(true);
        }
    }

    private static JsonNode parse(byte[] body) {
        try {
            return Json.MAPPER.readTree(body);
        } catch (JacksonException _) {
            return Json.MAPPER.missingNode();
        }
    }

    @Override
    public void close() {
        client.shutdownNow();
    }
}
