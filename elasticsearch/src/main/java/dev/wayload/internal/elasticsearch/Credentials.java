package dev.wayload.internal.elasticsearch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayload.UsageException;
import dev.wayload.WayloadException;
import dev.wayload.internal.server.Address;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Base64;
import java.util.Objects;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/// Who Wayload is to the server, and whom it trusts to be the server.
final class Credentials {
    private final Address address;
    private final @Nullable String header;
    private final String refusal;

    Credentials(Address address) {
        this.address = address;
        String user = address.user();
        // What the address says goes before what the environment says.
        boolean prefersUser = address.options().containsKey("user") && address.file("api_key_file") == null;
        String key = prefersUser ? null : address.secret("api_key");
        if (key != null && !key.isEmpty()) {
            header = "ApiKey " + encodedKey(key.strip());
            refusal = "refuses the API key; check WAYLOAD_API_KEY or ?api_key_file=.";
        } else if (user != null) {
            header = "Basic " + base64(user + ":" + Objects.requireNonNullElse(address.secret("password"), ""));
            refusal = "refuses the password of the user " + user + "; check WAYLOAD_PASSWORD or ?password_file=.";
        } else {
            header = null;
            refusal = "wants a user and password, or an API key; name the user in the address and set"
                    + " WAYLOAD_PASSWORD, or set WAYLOAD_API_KEY.";
        }
    }

    /// The JDK would quote a header that it cannot send.
    private static String encodedKey(String key) {
        if (key.contains(":")) return base64(key);
        if (key.matches("[\\w+/=-]+")) return key;
        throw new UsageException("The API key is neither in its encoded form nor written as id:key.");
    }

    private static String base64(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    }

    void sign(HttpRequest.Builder request) {
        if (header != null) request.header("Authorization", header);
    }

    WayloadException refused() {
        return new WayloadException("The server at " + address.endpoint() + " " + refusal);
    }

    /// With a `ca_file`, only its authorities are trusted. The host's name is checked in any case.
    void trust(HttpClient.Builder client) {
        Path file = address.file("ca_file");
        if (file == null) return;
        try (InputStream in = Files.newInputStream(file)) {
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (Certificate authority : CertificateFactory.getInstance("X.509").generateCertificates(in))
                store.setCertificateEntry(Integer.toString(store.size()), authority);
            if (store.size() == 0) throw new GeneralSecurityException();
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(store);
            SSLContext tls = SSLContext.getInstance("TLS");
            tls.init(null, trust.getTrustManagers(), null);
            client.sslContext(tls);
        } catch (IOException | GeneralSecurityException _) {
            throw new UsageException("The address's ca_file holds no certificate in PEM or DER form.");
        }
    }
}
