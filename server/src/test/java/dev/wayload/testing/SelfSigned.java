package dev.wayload.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/// A certificate that is its own authority.
///
/// @param pem the file for `ca_file`
public record SelfSigned(Path pem, SSLContext context) {
    private static final String ALIAS = "server";
    private static final String STORE_PASSWORD = "throwaway";

    /// Makes one that is valid for one host, given as `ip:127.0.0.1` or `dns:name`.
    public static SelfSigned forHost(String host, Path temp) {
        try {
            Path folder = Files.createTempDirectory(temp, "certificate");
            Path file = folder.resolve("keys.p12");
            Program.run(
                            folder,
                            Path.of(System.getProperty("java.home"), "bin", "keytool"),
                            "-genkeypair",
                            "-keyalg",
                            "EC",
                            "-dname",
                            "CN=Wayload test",
                            "-ext",
                            "san=" + host,
                            "-alias",
                            ALIAS,
                            "-keystore",
                            file,
                            "-storepass",
                            STORE_PASSWORD)
                    .expect(0);
            KeyStore keys = KeyStore.getInstance(file.toFile(), STORE_PASSWORD.toCharArray());
            KeyManagerFactory managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            managers.init(keys, STORE_PASSWORD.toCharArray());
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(managers.getKeyManagers(), null, null);
            String text = Base64.getMimeEncoder()
                    .encodeToString(keys.getCertificate(ALIAS).getEncoded());
            String pem = "-----BEGIN CERTIFICATE-----\n" + text + "\n-----END CERTIFICATE-----\n";
            return new SelfSigned(Dump.write(folder.resolve("ca.pem"), pem), context);
        } catch (IOException | GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
