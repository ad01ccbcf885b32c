package dev.wayload.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.internal.recipe.Format;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;

/// Fetches a small file from an http(s) address. `$WAYLOAD_NAME` in the address stands for that environment variable,
/// whose value no message repeats.
public final class Download {
    private static final Duration CONNECT_LIMIT = Duration.ofSeconds(20);
    private static final Duration TIME_LIMIT = Duration.ofMinutes(5);
    private static final Pattern VARIABLE = Pattern.compile("\\$(WAYLOAD_[A-Z0-9_]+)");

    private Download() {}

    /// Returns the file, which is named for its format: by the address, else by the server's word, else as CSV.
    ///
    /// @throws IOException with a sentence for the user, without its full stop
    public static Path into(Path folder, String address, long maxBytes) throws IOException {
        HttpRequest request = request(address);
        Path file = folder.resolve("download");
        HttpClient client = HttpClient.newBuilder()
                .followRedirects(HttpClient.Redirect.NORMAL)
                .connectTimeout(CONNECT_LIMIT)
                .build();
        try {
            HttpResponse<Path> response = client.sendAsync(
                            request,
                            HttpResponse.BodyHandlers.limiting(HttpResponse.BodyHandlers.ofFile(file), maxBytes))
                    .get(TIME_LIMIT.toSeconds(), TimeUnit.SECONDS);
            if (response.statusCode() != 200)
                throw new IOException("The server answers with status " + response.statusCode());
            String type =
                    response.headers().firstValue("Content-Type").orElse("").toLowerCase(Locale.ROOT);
            return Files.move(
                    file,
                    folder.resolve("download." + format(request.uri(), type).word()));
        } catch (ExecutionException e) {
            throw new IOException(explain(Objects.requireNonNullElse(e.getCause(), e), maxBytes));
        } catch (TimeoutException e) {
            throw new IOException("It has not arrived after " + TIME_LIMIT.toMinutes() + " minutes", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted");
        } finally {
            client.shutdownNow();
        }
    }

    private static HttpRequest request(String address) throws IOException {
        for (MatchResult variable : VARIABLE.matcher(address).results().toList()) {
            if (System.getenv(variable.group(1)) == null) throw new IOException(variable.group(1) + " is not set");
        }
        String filled = VARIABLE.matcher(address)
                .replaceAll(variable -> URLEncoder.encode(System.getenv(variable.group(1)), UTF_8));
        try {
            return HttpRequest.newBuilder(URI.create(filled)).build();
        } catch (IllegalArgumentException _) {
            throw new IOException("This is not a valid address. Write a space as %20");
        }
    }

    private static Format format(URI address, String contentType) {
        byte[] path = String.valueOf(address.getPath()).getBytes(UTF_8);
        Format named = Format.named(path, Compression.endWithoutSuffix(path));
        if (named != null) return named;
        return contentType.contains("json")
                ? Format.JSON
                : contentType.contains("parquet") ? Format.PARQUET : Format.CSV;
    }

    /// The client's own messages may hold the address, and so a secret.
    private static String explain(Throwable failure, long maxBytes) {
        if (failure instanceof SSLException) return "The server's TLS certificate or handshake is not accepted";
        if (failure instanceof ConnectException || failure instanceof HttpTimeoutException)
            return "The server cannot be reached";
        if (String.valueOf(failure.getMessage()).contains("capacity"))
            return "It is larger than " + (maxBytes >> 20) + " MiB";
        return "The server's answer broke off or is not HTTP";
    }
}
