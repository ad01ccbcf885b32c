package dev.wayload.internal.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.UsageException;
import dev.wayload.internal.work.Failures;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A server's address, as in `clickhouse+https://loader@host:8443/mvg?ca_file=ca.pem`.
///
/// @param kind what stands before the `+`
/// @param endpoint the scheme, host and port
/// @param name the database or the prefix of indices
/// @param options never a secret, though some name a file that holds one
public record Address(String kind, URI endpoint, String name, Map<String, String> options) {
    private static final List<String> COMMON_OPTIONS =
            List.of("user", "password_file", "ca_file", "timeout", "retries");

    /// No message repeats the text, which may hold a password.
    ///
    /// @param ownOptions those that this kind of server takes beside the common ones
    public static Address parse(String text, List<String> ownOptions) {
        String kind = text.substring(0, text.indexOf('+')).toLowerCase(Locale.ROOT);
        String example = " Write it as in " + kind + "+https://host:port/name.";
        URI uri;
        try {
            uri = new URI(text.substring(kind.length() + 1));
        } catch (URISyntaxException _) {
            throw new UsageException("The target's address cannot be read." + example);
        }
        Map<String, String> options = options(uri);
        if (String.valueOf(uri.getRawAuthority()).matches(".*:.*@.*")
                || options.containsKey("password")
                || options.containsKey("api_key")) {
            throw new UsageException("A secret in the address would show in the list of processes. Put it into"
                    + " WAYLOAD_PASSWORD or WAYLOAD_API_KEY, or name its file with ?password_file= or ?api_key_file=.");
        }
        String name = uri.getPath() == null ? "" : uri.getPath().replaceAll("^/|/$", "");
        if (uri.getHost() == null || !name.matches("\\w[\\w.-]{0,99}")) {
            throw new UsageException(
                    "The target's address needs a host, and then one name of letters, digits, _, - or dots." + example);
        }
        if (uri.getPort() == 0 || uri.getPort() > 65_535)
            throw new UsageException("The target's address needs a port from 1 to 65535." + example);
        List<String> valid =
                Stream.concat(COMMON_OPTIONS.stream(), ownOptions.stream()).toList();
        if (!valid.containsAll(options.keySet())) {
            throw new UsageException(
                    "The target's address has an option that is none of " + String.join(", ", valid) + ".");
        }
        if (uri.getUserInfo() != null) options.put("user", uri.getUserInfo());
        String port = uri.getPort() < 0 ? "" : ":" + uri.getPort();
        return new Address(
                kind,
                URI.create(uri.getScheme().toLowerCase(Locale.ROOT) + "://" + uri.getHost() + port),
                name,
                options);
    }

    private static Map<String, String> options(URI uri) {
        Map<String, String> options = new HashMap<>();
        for (String option :
                uri.getRawQuery() == null ? new String[0] : uri.getRawQuery().split("&", 0)) {
            String[] parts = option.split("=", 2);
            options.put(parts[0], parts.length < 2 ? "" : URLDecoder.decode(parts[1].replace("+", "%2B"), UTF_8));
        }
        return options;
    }

    public @Nullable String user() {
        return options.getOrDefault("user", System.getenv("WAYLOAD_USER"));
    }

    /// From the file that `NAME_file` names, or else from the variable `WAYLOAD_NAME`.
    public @Nullable String secret(String name) {
        Path file = file(name + "_file");
        if (file == null) return System.getenv("WAYLOAD_" + name.toUpperCase(Locale.ROOT));
        try {
            return Files.readString(file).lines().findFirst().orElse("");
        } catch (IOException e) {
            throw new UsageException("Cannot read the address's " + name + "_file: " + Failures.reason(e) + ".");
        }
    }

    public @Nullable Path file(String option) {
        String path = options.get(option);
        if (path == null) return null;
        if (new File(path).canRead()) return Path.of(path);
        throw new UsageException("The address's " + option + " names no file that can be read.");
    }

    public int number(String option, int usual, int min, int max) {
        String text = options.get(option);
        if (text == null) return usual;
        int number = text.matches("\\d{1,9}") ? Integer.parseInt(text) : -1;
        if (number >= min && number <= max) return number;
        throw new UsageException("The address's " + option + " is a whole number from " + min + " to " + max + ".");
    }

    /// How long the server may stay silent in one request.
    public Duration timeout() {
        return Duration.ofSeconds(number("timeout", 300, 1, 86_400));
    }

    @Override
    public String toString() {
        return kind + "+" + endpoint + "/" + name;
    }
}
